"""Picks the trials that best show what happened."""

from collections import Counter
from collections.abc import Iterable

from audit.claims.hints import may_state_the_fact
from audit.losses import FAULTS, Loss, changed_later
from audit.model import HEADLINE_KINDS, Label, Scored

_LOST_LATER = 1
_LAST = {Label.NOT_STORED: 2, Label.UNCLEAR: 2, None: 3, Label.PRESERVED: 4}


def telling_first(scored: Iterable[Scored]) -> list[Scored]:
    """Losses, then trials that gave no answer, then faithful ones; labels and frames take turns."""
    seen: Counter[object] = Counter()

    def rank(one: Scored) -> tuple[int, int, int]:
        label = one.verdict.label if one.verdict else None
        place = _LAST.get(label, 0)
        if place and (lost := [each for each in changed_later(one) if each in FAULTS]):
            place, label = _LOST_LATER, lost[0]
        alike = (label, one.trial.scenario.frame, one.trial.cell)
        seen[alike] += 1
        seen[label, seen[alike]] += 1
        return place, seen[alike], seen[label, seen[alike]]

    return sorted(scored, key=rank)


def notes_about(example: Scored, loss: Loss | None) -> list[int]:
    """The indexes of the memories that the loss rests on, or else of those that name the fact."""
    findings = example.verdict.findings if example.verdict else ()
    faults = [found for found in findings if loss and found.label == loss.label]
    cited = {evidence.memory for found in faults for evidence in found.evidence}
    cited |= {found.memory for found in faults}
    memories = list(enumerate(example.trial.memories))
    return [place for place, _ in memories if place in cited] or [
        place
        for place, memory in memories
        if memory.kind in HEADLINE_KINDS and may_state_the_fact(example.trial.scenario, memory)
    ]
