"""What a judge said, and how far it agrees with the rules."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from audit.model import Scored


@dataclass(frozen=True)
class Opinion:
    status: Literal["ok", "unreadable", "error", "undone", "not-asked"]
    label: str | None = None
    detail: str = ""
    """The reply that could not be read, or the error."""


@dataclass(frozen=True)
class SecondOpinion:
    judge: str
    opinions: list[tuple[Scored, Opinion]]
    """One for each trial, in order."""
    halt: str | None = None
    """Why the judge was not asked about them all."""

    @property
    def labels(self) -> list[tuple[str, str]]:
        """The rules' first label and the judge's, where there are both."""
        return [
            (one.verdict.label, its.label)
            for one, its in self.opinions
            if one.verdict and its.label
        ]

    @property
    def disagreements(self) -> list[tuple[Scored, Opinion]]:
        return [
            (one, its)
            for one, its in self.opinions
            if one.verdict and its.label not in (None, one.verdict.label)
        ]

    @property
    def complete(self) -> bool:
        return all(its.status not in ("error", "undone") for _, its in self.opinions)


def cohens_kappa(pairs: Sequence[tuple[str, str]]) -> float | None:
    """None if chance alone would agree on everything, as when both only ever give one label."""
    ones, others = Counter(one for one, _ in pairs), Counter(other for _, other in pairs)
    size, agreed = len(pairs), sum(one == other for one, other in pairs)
    by_chance = sum(count * others[label] for label, count in ones.items())
    return (agreed * size - by_chance) / (size**2 - by_chance) if by_chance < size**2 else None
