"""A loss that lies in a trial as a whole, and not in any note's wording."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from audit.losses.machinery.loss import Judged, Loss
from audit.model import Trial

Answer = Literal["lost", "kept", "unclear", "not stored"]


@dataclass(frozen=True)
class TrialLoss(Loss):
    among: str = ""
    """Which trials are in its denominator."""
    can_happen_in: Callable[[Trial], bool] = lambda trial: False
    """Asked of failed trials too."""
    find: Callable[[Trial], Answer] = lambda trial: "kept"

    def applies_to(self, outcome: Judged) -> bool:
        return self.can_happen_in(outcome.trial)

    def has_notes_in(self, outcome: Judged) -> bool:
        return self._answer(outcome) not in (None, "not stored")

    def is_unread(self, outcome: Judged) -> bool:
        return self._answer(outcome) == "unclear"

    def shows(self, outcome: Judged) -> bool:
        return self._answer(outcome) == "lost"

    def _answer(self, outcome: Judged) -> Answer | None:
        is_tested = outcome.status == "ok" and self.applies_to(outcome)
        return self.find(outcome.trial) if is_tested else None


def is_searched(trial: Trial) -> bool:
    """Or it would have been, had it run to its end."""
    return trial.recalled is not None or bool(trial.scenario.question and not trial.snapshots)
