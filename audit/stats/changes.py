"""How one loss changed between two sides."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from audit.losses import Loss
from audit.stats.methods import (
    ALPHA,
    Interval,
    change_interval,
    detectable_change,
    effective_size,
    holm,
    paired_p,
)
from audit.stats.outcomes import Outcome
from audit.stats.pairing import PairedScenario

MATERIAL_CHANGE = 0.2
"""Trials that could not have shown a change this large are too few to say that there was none."""


@dataclass(frozen=True)
class Counts:
    loss: Loss
    frame: str | None
    """None for all frames together."""
    pairs: int
    before: int
    after: int
    interval: Interval
    scenarios: int
    fixed: int
    """Scenarios, not trials, as is `newly_lost`: repeats add nothing to the test."""
    newly_lost: int

    @property
    def change(self) -> float:
        return (self.after - self.before) / self.pairs

    @property
    def p(self) -> float:
        return paired_p(self.fixed, self.newly_lost)


@dataclass(frozen=True)
class Change(Counts):
    corrected_p: float
    detectable: float | None
    """The least change that these scenarios could have shown. None if not even a total one."""

    @property
    def verdict(self) -> Literal["worse", "better", "no change", "too few to tell"]:
        if self.corrected_p <= ALPHA:
            return "worse" if self.newly_lost > self.fixed else "better"
        enough = self.detectable is not None and self.detectable <= MATERIAL_CHANGE
        # A change that only the correction holds back has not been ruled out.
        return "no change" if enough and self.p > ALPHA else "too few to tell"


def usable_pairs(loss: Loss, match: PairedScenario) -> list[tuple[Outcome, Outcome]]:
    def usable(outcome: Outcome) -> bool:
        # A note that became unreadable has not been fixed.
        return loss.has_notes_in(outcome) and not loss.is_unread(outcome)

    return match.pairs(usable) if match.can_suffer(loss) else []


def count_change(
    loss: Loss, matches: Sequence[PairedScenario], frame: str | None = None
) -> Counts | None:
    """None if the loss applies to no pair."""
    scenarios = [
        [(loss.shows(before), loss.shows(after)) for before, after in pairs]
        for match in matches
        if (pairs := usable_pairs(loss, match))
    ]
    if not scenarios:
        return None
    trials = [pair for pairs in scenarios for pair in pairs]
    rose, fell = (trials.count(moved) / len(trials) for moved in [(False, True), (True, False)])
    leads = [sum(after - before for before, after in pairs) for pairs in scenarios]
    return Counts(
        loss=loss,
        frame=frame,
        pairs=len(trials),
        before=sum(before for before, _ in trials),
        after=sum(after for _, after in trials),
        interval=change_interval(rose, fell, effective_size(map(len, scenarios))),
        scenarios=len(scenarios),
        fixed=sum(lead < 0 for lead in leads),
        newly_lost=sum(lead > 0 for lead in leads),
    )


def corrected(families: Sequence[Sequence[Counts]]) -> list[tuple[Change, ...]]:
    """Test all of these at once, and hand them back in the same groups."""
    everything = [counts for family in families for counts in family]
    p_values = iter(holm([counts.p for counts in everything]))

    def tested(counts: Counts) -> Change:
        noise = min(counts.fixed, counts.newly_lost) / counts.scenarios
        detectable = detectable_change(counts.scenarios, noise, ALPHA / len(everything))
        return Change(**vars(counts), corrected_p=next(p_values), detectable=detectable)

    return [tuple(map(tested, family)) for family in families]
