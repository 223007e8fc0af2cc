"""Two sides compared, as plain data, and the regression gate."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from audit.losses import NOT_STORED, Loss, losses_under
from audit.model import Cell, Label
from audit.stats.changes import Change, Counts, corrected, count_change, usable_pairs
from audit.stats.gates import Gate, decide, too_many_unusable
from audit.stats.outcomes import Outcome, Tally, grouped, identity, tally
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
            if before.labels != after.labels
        ]


def compare_outcomes(
    before: list[Outcome], after: list[Outcome], rules: str
) -> list[CellComparison]:
    """One comparison for each pair of cells. The totals are corrected across all of them."""
    sought = losses_under(rules)
    losses = (*sought, NOT_STORED)
    cells = match_cells(before, after)
    matched = [match_scenarios(first, second) for first, second in cells]
    totals = corrected([_counts(losses, matches) for matches in matched])
    return [
        CellComparison(
            _side(first, [(match.before, match.after) for match in matches]),
            _side(second, [(match.after, match.before) for match in matches]),
            matches,
            in_total,
            sought,
        )
        for (first, second), matches, in_total in zip(cells, matched, totals, strict=True)
    ]


def regression_gate(comparisons: Sequence[CellComparison]) -> Gate:
    failures: list[str] = []
    doubts: list[str] = []
    for one in comparisons:
        who = f"{one.after.cell.title}: " if len(comparisons) > 1 else ""
        failures += [
            f"{who}{change.loss.title} rose from {change.before}/{change.pairs} to "
            f"{change.after}/{change.pairs} (corrected p = {change.corrected_p:.2g})"
            for change in one.totals
            if change.verdict == "worse"
        ]
        if not one.after.stored:
            # However few the trials, to go from storing something to storing nothing is a loss.
            lost_all = one.before.stored and one.after.tally.not_stored and not _doubts(one.after)
            (failures if lost_all else doubts).append(f"{who}AFTER stored none of the facts")
        elif all(change.loss == NOT_STORED for change in one.totals):
            doubts.append(f"{who}no fact was stored and readable on both sides")
        for name, side in (("BEFORE", one.before), ("AFTER", one.after)):
            doubts += [f"{who}in {name}, {doubt}" for doubt in _doubts(side)]
        doubts += [who + doubt for doubt in _barely_tested(one)]
    tested = [change for one in comparisons for change in one.totals]
    unsure = sum(change.verdict == "too few to tell" for change in tested)
    caveat = f", though {unsure} had too few trials to tell" if unsure else ""
    passes = [f"none of the {len(tested)} losses tested rose{caveat}"]
    matches = (match for one in comparisons for match in one.matches)
    judged = (outcome for match in matches for outcome in match.before + match.after)
    return decide(failures, doubts, passes, judged)


def _doubts(side: Side) -> list[str]:
    kinds = "errors, unclear, unpaired or undone"
    return too_many_unusable(side.unusable, side.tally.trials, kinds)


def _barely_tested(one: CellComparison) -> Iterator[str]:
    """A loss of a rare form can go untested while nearly all trials are usable."""
    if all(match.before == match.after for match in one.matches):
        return  # the very same trials, so nothing can have risen
    for loss in one.sought:
        matches = [match for match in one.matches if match.can_suffer(loss)]
        untested = [match for match in matches if not usable_pairs(loss, match)]
        tested, half = len(matches) - len(untested), len(matches) / 2
        if tested >= half:
            continue
        failed = sum(
            any(outcome.status != "ok" for outcome in match.before + match.after)
            for match in untested
        )
        before = sum(any(outcome.stored for outcome in match.before) for match in matches)
        after = sum(any(outcome.stored for outcome in match.after) for match in matches)
        claim = f"{loss.title} was tested in only {tested} of {len(matches)} scenarios"
        if tested + failed >= half:
            yield f"{claim}, since {failed} had errors or were undone"
        elif after < before:
            yield f"{claim}, and AFTER stored {after} of them where BEFORE stored {before}"


def _counts(
    losses: Sequence[Loss], matches: list[PairedScenario], frame: str | None = None
) -> list[Counts]:
    return [counts for loss in losses if (counts := count_change(loss, matches, frame))]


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
