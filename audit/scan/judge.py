"""Asks a model about the memories that the rules left unclear. Only these leave the machine."""

from collections.abc import Callable

from audit.llm.answers import chosen
from audit.llm.calls import Json
from audit.llm.judge_prompt import messages_for
from audit.llm.questions import ask_all
from audit.llm.spec import WriterSpec
from audit.losses import KINDS
from audit.model import Label, Progress, Scenario, Snapshot, Trial
from audit.scan.fixes import propose
from audit.scan.results import Scan, Scanned, State
from audit.scan.wording import MEANINGS, counted

_OPTIONS = (*(loss.label for loss in KINDS), Label.UNCLEAR, Label.PRESERVED)


def settle(
    scan: Scan,
    judge: WriterSpec,
    budget: float | None,
    on_progress: Callable[[Progress], None] | None,
) -> None:
    """A judge cannot know what the logs do not hold, so it is not asked about those."""
    places = [
        place
        for place, one in enumerate(scan.memories)
        if one.label == Label.UNCLEAR
        and one.state is not State.RETIRED
        and one.is_covered
        and one.conversation
    ]
    answers = ask_all(
        [_question(scan.memories[place]) for place in places],
        judge,
        lambda reply: chosen(reply, _OPTIONS),
        budget=budget,
        on_progress=on_progress,
    )
    settled = unanswered = 0
    for place, outcome in zip(places, answers.outcomes, strict=True):
        if outcome.value is None:
            unanswered += 1
        elif outcome.value != Label.UNCLEAR:
            settled += 1
            reason = f"{MEANINGS[outcome.value].removesuffix('.')}, in the judge's opinion."
            one = scan.memories[place]._replace(
                findings=((outcome.value, reason),), judge=judge.name
            )
            scan.memories[place] = one._replace(fix=propose(one, scan.terms))
    asked = counted(len(places), "unclear memory", "unclear memories")
    scan.notices.append(
        f"The judge {judge.name} settled {settled:,} of {asked}, marked as its own."
    )
    if unanswered:
        scan.is_complete = False
        scan.notices.append(
            f"{unanswered:,} got no answer that could be read. {answers.halt or ''}".strip()
        )


def _question(one: Scanned) -> list[Json]:
    messages = tuple(line.message() for line in one.conversation)
    stored = Snapshot(memories=(one.note.memory(),))
    trial = Trial(scenario=Scenario(id="", said="", messages=messages), snapshots=(stored,))
    return messages_for(trial) or []
