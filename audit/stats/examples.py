"""Picks the trials that best show what happened."""

from collections import Counter
from collections.abc import Iterable

from audit.model import Label, Scored

_LAST = {Label.NOT_STORED: 1, Label.UNCLEAR: 1, None: 2, Label.PRESERVED: 3}


def telling_first(scored: Iterable[Scored]) -> list[Scored]:
    """Losses, then trials that gave no answer, then faithful ones; labels and frames take turns."""
    seen: Counter[object] = Counter()

    def rank(one: Scored) -> tuple[int, int, int]:
        label = one.verdict.label if one.verdict else None
        alike = (label, one.trial.scenario.frame, one.trial.cell)
        seen[alike] += 1
        seen[label, seen[alike]] += 1
        return _LAST.get(label, 0), seen[alike], seen[label, seen[alike]]

    return sorted(scored, key=rank)
