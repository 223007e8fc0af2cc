"""Every trial, as the data from which the page's script builds its list."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any

from audit.losses import Loss, changed_later
from audit.model import HEADLINE_KINDS, Memory, Scored, Trial, Verdict
from audit.output.highlight import Segment, date_label, said_segments, segments
from audit.output.redact import impersonal, public_title
from audit.output.text import printable
from audit.report.heat_map import frame_key
from audit.stats.loss_table import LossTable
from audit.stats.outcomes import Outcome, outcome_of

Json = dict[str, Any]


def trial_list(table: LossTable, scored: Sequence[Scored], undone: Iterable[Trial]) -> Json:
    numbers = {cell.cell: number for number, cell in enumerate(table.cells)}
    losses = table.losses
    judged = [(outcome_of(one), one) for one in scored]
    owed = [(Outcome(trial, "undone"), Scored(trial=trial, verdict=None)) for trial in undone]
    trials = [
        _trial(outcome, one)
        | {
            "setup": numbers[outcome.trial.cell],
            "roles": "".join(_role(loss, outcome) for loss in losses),
        }
        for outcome, one in judged + owed
    ]
    return {
        "setups": [printable(public_title(cell)) for cell in numbers],
        "losses": [loss.name for loss in losses],
        "frames": {
            frame_key(group.where["frame"]): printable(group.where["frame"])
            for cell in table.cells
            for group in cell.groups
        },
        "trials": trials,
    }


def _role(loss: Loss, outcome: Outcome) -> str:
    """In this loss's rate: Lost, Not lost, left Out, or of a form that cannot suffer it."""
    if loss.counts(outcome):
        return "L" if loss.shows(outcome) else "N"
    return "O" if loss.applies_to(outcome) else "-"


def _trial(outcome: Outcome, scored: Scored) -> Json:
    later = [f"later: {label}" for label in changed_later(scored)]
    trial, scenario = outcome.trial, outcome.trial.scenario
    return {
        "id": printable(scenario.id) + (f" (repeat {trial.repeat})" if trial.repeat > 1 else ""),
        "frame": frame_key(scenario.frame),
        "form": "+".join(outcome.form_names),
        "labels": [*scored.verdict.labels, *later] if scored.verdict else [outcome.status],
        "steps": steps_of(scored),
    } | ({"error": printable(impersonal(trial.error))} if trial.error else {})


def steps_of(scored: Scored) -> list[Json]:
    """The statement, any later turns and the question, each with the notes that it led to."""
    trial, verdict = scored.trial, scored.verdict
    scenario = trial.scenario
    steps = [_step("Said", said_segments(scenario, verdict), scenario.said_on, trial.seen_on)]
    if trial.snapshots:
        steps[0]["notes"] = _notes(trial.memories, verdict)
    for turn, snapshot, judged in zip(
        scenario.later, trial.snapshots[1:], scored.later, strict=False
    ):
        step = _step("Then", segments(turn.said, None), turn.said_on, snapshot.seen_on)
        steps.append(step | {"notes": _notes(snapshot.memories, judged.verdict)})
    if trial.recalled is not None:
        step = _step(
            "Asked",
            segments(scenario.question or "", None),
            scenario.asked_on,
            trial.recalled.seen_on,
        )
        steps.append(step | {"notes": _notes(trial.recalled.memories)})
    return steps


def _step(verb: str, text: list[Segment], day: date | None, seen_on: date | None) -> Json:
    when = f"{day or ''}"
    if seen_on and seen_on != day:
        when += f" (the framework saw {seen_on})"
    return {"verb": verb, "when": when.strip(), "text": _marked(text)}


def _notes(memories: Sequence[Memory], verdict: Verdict | None = None) -> list[Json]:
    return [
        {
            "text": _marked(segments(memory.text, verdict, place)),
            "about": _about(memory, verdict, place),
        }
        for place, memory in enumerate(memories)
    ]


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


def _marked(parts: list[Segment]) -> list[list[str]]:
    """Each piece is `[text]` or `[text, label]`. JavaScript would count offsets in UTF-16."""
    return [
        [printable(part.text), part.label] if part.label else [printable(part.text)]
        for part in parts
    ]
