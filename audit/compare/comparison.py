"""Two sides compared, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from audit.losses import NOT_STORED, Loss, losses_under, seen_later
from audit.losses.recall import seen_in
from audit.model import Cell, Label
from audit.stats.changes import Change, Counts, corrected, count_change
from audit.stats.outcomes import Outcome, Tally, counts_unclear, grouped, identity, tally
from audit.stats.pairing import PairedScenario, match_cells, match_scenarios


@dataclass(frozen=True)
class Side:
    cell: Cell
    tally: Tally
    stored: int
    unpaired: int
    """Trials whose scenario the other side lacks."""
    spare: int
    """Repeats beyond those that the other side has."""
    unusable: int
    """Trials that are errors, undone, unclear or unpaired."""
    repeated: int
    """Scenarios with two or more verdicts."""
    flipped: int
    """Those whose findings differ between repeats."""


@dataclass(frozen=True)
class CellComparison:
    before: Side
    after: Side
    matches: list[PairedScenario]
    unpaired: list[list[Outcome]]
    """The trials of each scenario that only one side has."""
    totals: tuple[Change, ...]
    sought: tuple[Loss, ...]
    """Every loss that the rules find, whether or not any pair could be tested for it."""

    @cached_property
    def frames(self) -> list[Change]:
        """Where a change lies. Each frame is corrected alone, and no gate rests on it."""
        losses = [change.loss for change in self.totals]
        changes = (
            change
            for frame, found in grouped(self.matches, lambda match: match.scenario.frame).items()
            for change in corrected([_counts(losses, found, frame)])[0]
        )
        return sorted(changes, key=lambda change: losses.index(change.loss))

    @property
    def changed(self) -> list[tuple[Outcome, Outcome]]:
        """The pairs of trials whose findings differ."""
        return [
            (before, after)
            for match in self.matches
            for before, after in match.pairs(lambda outcome: outcome.status == "ok")
            if (before.labels, before.later_labels) != (after.labels, after.later_labels)
        ]


def compare_outcomes(
    before: list[Outcome], after: list[Outcome], rules: str
) -> list[CellComparison]:
    """One comparison for each pair of cells. The totals are corrected across all of them."""
    sought = losses_under(rules)
    losses = (*sought, NOT_STORED, *seen_later(sought, before + after))
    if not counts_unclear(rules):
        losses += tuple(seen_in(before + after))
    cells = match_cells(before, after)
    matched = [match_scenarios(first, second) for first, second in cells]
    totals = corrected([_counts(losses, matches) for matches in matched])
    return [
        CellComparison(
            _side(first, [(match.before, match.after) for match in matches]),
            _side(second, [(match.after, match.before) for match in matches]),
            matches,
            _unpaired(first + second, matches),
            in_total,
            sought,
        )
        for (first, second), matches, in_total in zip(cells, matched, totals, strict=True)
    ]


def _counts(
    losses: Sequence[Loss], matches: list[PairedScenario], frame: str | None = None
) -> list[Counts]:
    return [counts for loss in losses if (counts := count_change(loss, matches, frame))]


def _unpaired(outcomes: list[Outcome], matches: list[PairedScenario]) -> list[list[Outcome]]:
    paired = {id(outcome) for match in matches for outcome in match.before + match.after}
    rest = (outcome for outcome in outcomes if id(outcome) not in paired)
    return list(grouped(rest, lambda outcome: identity(outcome.trial.scenario)).values())


def _side(outcomes: list[Outcome], matched: list[tuple[list[Outcome], list[Outcome]]]) -> Side:
    """`matched` has this side's trials of each shared scenario, beside the other side's."""
    paired = [outcome for own, _ in matched for outcome in own]
    usable = sum(one.status == "ok" and Label.UNCLEAR not in one.labels for one in paired)
    scored = (outcome for outcome in outcomes if outcome.status == "ok")
    scenarios = grouped(scored, lambda outcome: identity(outcome.trial.scenario)).values()
    return Side(
        cell=outcomes[0].trial.cell,
        tally=tally(outcomes),
        stored=sum(outcome.stored for outcome in outcomes),
        unpaired=len(outcomes) - len(paired),
        spare=sum(max(0, len(own) - len(other)) for own, other in matched),
        unusable=len(outcomes) - usable,
        repeated=sum(len(trials) > 1 for trials in scenarios),
        flipped=sum(len({trial.labels for trial in trials}) > 1 for trials in scenarios),
    )
