"""The answer as a terminal gives it: the finding, one example, and what to do."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from audit.losses.recall import IN_THE_SEARCH, TrialLoss, prefill
from audit.model import Memory, Scored, Verdict
from audit.output.document import Block, Heading, Listing, Paragraph
from audit.output.highlight import Segment, excerpt, segments
from audit.stats.examples import notes_about
from audit.table.answer import Answer, Example

_MOST_MESSAGES = 2


def opening(answer: Answer) -> list[Block]:
    """To stand before whatever else a command prints."""
    return [Heading(answer.headline), what_to_do(answer), *example_of(answer)]


def what_to_do(answer: Answer) -> Paragraph:
    return Paragraph(" ".join([*answer.steps, *answer.cautions]))


def example_of(answer: Answer) -> list[Block]:
    if (example := answer.example) is None:
        return []
    cell, loss = example.scored.trial.cell, example.loss
    names = [each.name for each in answer.results if each.total.cell == cell]
    source = f" ({names[0]})" if answer.results[1:] else ""
    title = f"Example of {loss.quoted if loss else 'a faithful note'}{source}:"
    return [Listing([title, *_lines(example)])]


def _lines(example: Example) -> Iterator[str]:
    scored, loss, turn = example.scored, example.loss, example.turn
    trial, scenario = scored.trial, scored.trial.scenario
    yield from _said(scored)
    if loss in (prefill.CHANGED, prefill.LOST) and trial.prefill:
        is_lost = loss is prefill.LOST
        one = next(each for each in trial.prefill.disturbed if (each.after is None) == is_lost)
        yield f"Stored before: {_notes([one.before])}"
        yield f"Afterwards: {_notes([one.after] if one.after else [])}"
    elif isinstance(loss, TrialLoss):
        for later in scenario.later[-1:] if loss in IN_THE_SEARCH else ():
            yield f"Later: {_quoted(segments(later.said, None), later.said_on)}"
        yield f"Asked: {_quoted(segments(scenario.question or '', None), scenario.asked_on)}"
        yield f"Recalled: {_notes(trial.recalled.memories if trial.recalled else ())}"
    else:
        judged = scored if turn is None else scored.later[turn]
        if turn is not None:
            later = scenario.later[turn]
            yield f"Later: {_quoted(segments(later.said, None), later.said_on)}"
        places = notes_about(judged, loss)
        yield f"Stored: {_notes(judged.trial.memories, places[:1], judged.verdict)}"


def _said(scored: Scored) -> Iterator[str]:
    """The messages that the verdict rests on, and the other that the notes took most from."""
    scenario = scored.trial.scenario
    messages = [
        (message, segments(message.content, scored.verdict, None, place))
        for place, message in enumerate(scenario.conversation)
    ]
    cited = [at for at, (_, parts) in enumerate(messages) if any(part.label for part in parts)]
    others = [at for at, (message, _) in enumerate(messages) if cited or message.role == "user"]
    stored = _words(memory.text for memory in scored.trial.memories)
    stored -= _words(messages[at][0].content for at in cited)
    taken = {at: len(stored & _words([messages[at][0].content])) for at in others}
    context = sorted(others, key=lambda at: -taken[at])[:1]
    context = [at for at in context if taken[at] or not cited]
    for place in sorted([*cited, *context][:_MOST_MESSAGES]):
        message, parts = messages[place]
        day = message.timestamp.date() if message.timestamp else scenario.said_on
        who = "Said" if message.role == "user" else f"The {message.role} said"
        yield f"{who}: {_quoted(parts, day)}"


def _words(texts: Iterable[str]) -> set[str]:
    return {word for text in texts for word in re.findall(r"\w{4,}", text.casefold())}


def _notes(
    memories: Sequence[Memory], places: Sequence[int] = (0,), verdict: Verdict | None = None
) -> str:
    if not memories:
        return "nothing"
    if not places:
        return "nothing about it"
    memory, others = memories[places[0]], len(memories) - 1
    dates = (("valid from", memory.valid_at), ("ends", memory.invalid_at))
    remarks = [f"{name} {day}" for name, day in dates if day]
    remarks += [f"and {others} more"] * bool(others)
    text = _quoted(segments(memory.text, verdict, places[0]))
    return f"{text} ({', '.join(remarks)})" if remarks else text


def _quoted(parts: Sequence[Segment], day: date | None = None) -> str:
    return f"“{excerpt(parts)}”" + (f" ({day})" if day else "")
