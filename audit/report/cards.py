"""One trial as the page shows it: what was said beside what was stored, with the evidence."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from audit.losses import Loss, changed_later
from audit.losses.recall import IN_THE_SEARCH, TrialLoss, prefill
from audit.model import HEADLINE_KINDS, Disturbance, Label, Memory, Scored, Verdict
from audit.output.highlight import Segment, date_label, said_segments, segments
from audit.output.names import LABEL_TITLES
from audit.output.redact import impersonal
from audit.output.text import printable
from audit.stats.examples import notes_about
from audit.stats.outcomes import Outcome

Json = dict[str, Any]

LONGEST_PIECE = 4_000
"""Of a text, between two of its marks."""
MOST_NOTES = 200
_LONGEST_IN_EXAMPLE = 240


def card_of(outcome: Outcome, scored: Scored, losses: Sequence[Loss]) -> Json:
    trial, scenario = outcome.trial, outcome.trial.scenario
    card: Json = {
        "id": _text(scenario.id) + (f" (repeat {trial.repeat})" if trial.repeat > 1 else ""),
        "form": "+".join(outcome.form_names),
        "tags": _tags(outcome, scored, losses),
        "steps": steps_of(scored),
    }
    if scenario.kind:
        card["kind"] = _text(scenario.kind)
    if trial.prefill and trial.prefill.disturbed:
        card["steps"] += [_disturbance(each) for each in trial.prefill.disturbed[:MOST_NOTES]]
    if trial.error is not None:
        card["error"] = _text(impersonal(trial.error))
    return card


def _tags(outcome: Outcome, scored: Scored, losses: Sequence[Loss]) -> list[tuple[str, str]]:
    """Each label, with the title under which the tables count it."""
    counted = [loss for loss in losses if loss.shows(outcome)]
    later = changed_later(scored)
    tags = [(loss.label, loss.title) for loss in counted]
    named = {label for label, _ in tags}
    for label in scored.verdict.labels if scored.verdict else [outcome.status]:
        if label not in named and not (label == Label.PRESERVED and (counted or later)):
            tags.append((label, LABEL_TITLES[label]))
    return tags + [(label, f"{LABEL_TITLES[label]} later") for label in later if label not in named]


def steps_of(scored: Scored, longest: int = LONGEST_PIECE) -> list[Json]:
    """The statement, any later turns and the question, each with the notes that it led to."""
    trial, verdict = scored.trial, scored.verdict
    scenario = trial.scenario

    def step(verb: str, text: list[Segment], day: date | None, seen_on: date | None) -> Json:
        when = f"{day or ''}"
        if seen_on and seen_on != day:
            when += f" (the framework saw {seen_on})"
        return {"title": f"{verb} {when.strip()}".strip(), "text": _marked(text, longest)}

    words = said_segments(scenario, verdict)
    if all(piece.label for piece in words):  # a mark on everything points at nothing
        words = [Segment(piece.text, None) for piece in words]
    steps = [step("Said", words, scenario.said_on, trial.seen_on)]
    if trial.snapshots:
        steps[0] |= _store("Stored", trial.memories, verdict, longest)
    for turn, store, judged in zip(scenario.later, trial.snapshots[1:], scored.later, strict=False):
        said = step("Then", segments(turn.said, None), turn.said_on, store.seen_on)
        steps.append(said | _store("Stored", store.memories, judged.verdict, longest))
    if (found := trial.recalled) is not None:
        question = segments(scenario.question or "", None)
        asked = step("Asked", question, scenario.asked_on, found.seen_on)
        steps.append(asked | _store("Recalled", found.memories, None, longest))
    return steps


def illustration(scored: Scored, loss: Loss | None, turn: int | None) -> Json:
    """The least of a trial that shows this loss: titled texts, and how many notes are left out."""
    judged = scored if turn is None else scored.later[turn]
    steps = steps_of(scored, _LONGEST_IN_EXAMPLE)
    said = [
        ("In the chat" if scored.trial.scenario.messages else "The user said", steps[0]["text"])
    ]
    if isinstance(loss, TrialLoss) and loss not in IN_THE_SEARCH:
        return _in_a_full_store(scored, said, loss)
    if isinstance(loss, TrialLoss):
        said += [("And later", step["text"]) for step in steps[1:-1][-1:]]
        said.append((steps[-1]["title"], steps[-1]["text"]))
        title, notes = "The search returned", steps[-1]["notes"]
        shown = notes[:2]
    else:
        step = steps[0] if turn is None else steps[turn + 1]
        said += [] if turn is None else [("And later", step["text"])]
        title, notes = "It was stored as" if turn is None else "The store then held", step["notes"]
        shown = [notes[place] for place in notes_about(judged, loss) if place < len(notes)][:2]
    return {"said": said, "title": title, "notes": shown, "others": len(notes) - len(shown)}


def _in_a_full_store(scored: Scored, said: list[Any], loss: Loss) -> Json:
    trial = scored.trial
    if loss is prefill.NOT_RECALLED:
        title, memories = "The search returned", trial.recalled.memories if trial.recalled else ()
    else:
        disturbed = trial.prefill.disturbed if trial.prefill else ()
        one = next(each for each in disturbed if (each.after is None) == (loss is prefill.LOST))
        said.append(("The store held", [[_text(one.before.text, _LONGEST_IN_EXAMPLE)]]))
        title, memories = "Afterwards it held", (one.after,) if one.after else ()
    notes = _store(title, memories, None, _LONGEST_IN_EXAMPLE)["notes"]
    return {"said": said, "title": title, "notes": notes[:2], "others": len(notes[2:])}


def _disturbance(one: Disturbance) -> Json:
    after = _store("Afterwards", [one.after] if one.after else [], None, LONGEST_PIECE)
    return {"title": "Already in the store", "text": [[_text(one.before.text)]], **after}


def _store(title: str, memories: Sequence[Memory], verdict: Verdict | None, longest: int) -> Json:
    notes = [
        {
            "text": _marked(segments(memory.text, verdict, place), longest),
            "about": _about(memory, verdict, place),
        }
        for place, memory in enumerate(memories[:MOST_NOTES])
    ]
    findings = verdict.findings if verdict else ()
    remarks = [found.reason for found in findings if found.label != Label.PRESERVED]
    if len(memories) > MOST_NOTES:
        remarks.append(f"Not shown: {len(memories) - MOST_NOTES:,} more notes.")
    return {"result": title, "notes": notes, "why": _text(" ".join(dict.fromkeys(remarks)).strip())}


def _about(memory: Memory, verdict: Verdict | None, place: int) -> list[list[str]]:
    facts: list[str] = [] if memory.kind == "fact" else [memory.kind]
    facts += [] if memory.kind in HEADLINE_KINDS else ["not scored"]
    parts = [Segment(fact, None) for fact in facts]
    if memory.valid_at:
        parts.append(
            Segment(f"valid from {memory.valid_at}", date_label(verdict, place, "valid_at"))
        )
    if memory.invalid_at:
        parts.append(Segment(f"ends {memory.invalid_at}", date_label(verdict, place, "invalid_at")))
    return _marked([piece for part in parts for piece in (Segment(" · ", None), part)][1:])


def _marked(parts: list[Segment], longest: int = LONGEST_PIECE) -> list[list[str]]:
    """Each piece is `[text]` or `[text, label]`. JavaScript would count offsets in UTF-16."""
    joined: list[Segment] = []
    for part in parts:
        if joined and joined[-1].label == part.label:
            part = Segment(joined.pop().text + part.text, part.label)
        joined.append(part)
    return [[_text(text, longest), *([label] if label else [])] for text, label in joined]


def _text(text: str, longest: int = LONGEST_PIECE) -> str:
    if len(text) <= longest:
        return printable(text)
    start, end = text[: longest // 2], text[-longest // 2 :]
    return printable(f"{start.rsplit(' ', 1)[0]} […] {end.split(' ', 1)[-1]}")
