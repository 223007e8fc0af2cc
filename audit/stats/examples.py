"""Picks the trials that best show what happened."""

from collections import Counter
from collections.abc import Iterable

from audit.losses import FAULTS, changed_later
from audit.model import Label, Scored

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
