"""What is counted from the losses: any of them, and each over a trial's later turns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from audit.losses.machinery.catalogue import KINDS, NOT_STORED
from audit.losses.machinery.loss import Complaint, Judged, Loss
from audit.model import Form, Label

FAULTS = frozenset({Label.NOT_STORED, *(loss.label for loss in KINDS)})


class _AnyLoss(Loss):
    def shows(self, outcome: Judged) -> bool:
        return not FAULTS.isdisjoint(outcome.labels)


ANY_LOSS = _AnyLoss("any", "any loss", Label.NOT_STORED, tuple(Form))


@dataclass(frozen=True)
class AtAnyTurn(Loss):
    """A trial has it if any turn left it, and is free of it only if every turn could be judged."""

    loss: Loss = NOT_STORED

    @classmethod
    def of(cls, loss: Loss) -> Self:
        return cls(**vars(loss), loss=loss)

    def turns(self, outcome: Judged) -> Sequence[Judged]:
        return (outcome, *outcome.later)

    def shows(self, outcome: Judged) -> bool:
        return any(map(self.loss.shows, self.turns(outcome)))

    def applies_to(self, outcome: Judged) -> bool:
        return any(map(self.loss.applies_to, (outcome, *outcome.later)))

    def has_notes_in(self, outcome: Judged) -> bool:
        return self.shows(outcome) or all(map(self.loss.has_notes_in, self.turns(outcome)))

    def is_unread(self, outcome: Judged) -> bool:
        return any(map(self.loss.is_unread, self.turns(outcome))) and not self.shows(outcome)


class Later(AtAnyTurn):
    """A later turn is blamed only for a loss that the first note did not have."""

    def turns(self, outcome: Judged) -> Sequence[Judged]:
        return () if self.loss.shows(outcome) else outcome.later

    def applies_to(self, outcome: Judged) -> bool:
        is_open = bool(outcome.trial.scenario.later) and not self.loss.shows(outcome)
        return is_open and super().applies_to(outcome)

    def has_notes_in(self, outcome: Judged) -> bool:
        return bool(self.turns(outcome)) and super().has_notes_in(outcome)

    def is_unread(self, outcome: Judged) -> bool:
        return not outcome.later or super().is_unread(outcome)


_MISSING = replace(
    NOT_STORED,
    title="missing",
    headline="The fact was missing from the store",
    meaning="No note names the fact that the user last stated.",
    complaint=Complaint(
        fault="loses a fact",
        expected="is still there",
        harm="The user never took the fact back, and an application can no longer recall it.",
    ),
)


def later(loss: Loss) -> Later:
    told = _MISSING if loss is NOT_STORED else loss
    complaint = told.complaint
    return replace(
        Later.of(loss),
        name=f"{loss.name}-later",
        title=f"{told.title} later",
        control=None,
        headline=f"After a later turn, {told.headline[:1].lower()}{told.headline[1:]}",
        meaning=f"{told.meaning} The first note did not have this loss.",
        complaint=complaint
        and complaint._replace(fault=f"{complaint.fault} after a later message"),
    )


def seen_later(losses: Iterable[Loss], outcomes: Iterable[Judged]) -> list[Later]:
    """Those of the losses, and of facts that go missing, that a later turn caused in any trial."""
    followed = [outcome for outcome in outcomes if outcome.later]
    return [loss for loss in map(later, (*losses, NOT_STORED)) if any(map(loss.shows, followed))]
