"""The answer as a terminal gives it: the finding, one example, and what to do."""

from collections.abc import Iterator, Sequence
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
    source = f", from {names[0]}" if answer.results[1:] else ""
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
    """The messages that the verdict rests on, or else the user's."""
    scenario = scored.trial.scenario
    messages = [
        (message, segments(message.content, scored.verdict, None, place))
        for place, message in enumerate(scenario.conversation)
    ]
    cited = [each for each in messages if any(part.label for part in each[1])]
    shown = cited or [each for each in messages if each[0].role == "user"]
    for message, parts in shown[:_MOST_MESSAGES]:
        day = message.timestamp.date() if message.timestamp else scenario.said_on
        who = "Said" if message.role == "user" else f"The {message.role} said"
        yield f"{who}: {_quoted(parts, day)}"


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
