"""How each set-up fared, in the order in which a summary lists them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from audit.application import NO_REMEDY
from audit.inputs.sources import ScoredSources
from audit.losses import NOT_STORED, AtAnyTurn, Judged, Loss, classifier_of
from audit.losses.recall import TRIAL_LOSSES, stale
from audit.model import Cell
from audit.output.figures import counted
from audit.remedies.api import Choice
from audit.stats.loss_table import Group, LossTable, Measure, loss_table
from audit.stats.outcomes import Outcome, counts_unclear, grouped
from audit.stats.rates import Rate
from audit.table.ranking import FAILURE, Ranking, Standing, rank, rivals

ANY = replace(
    FAILURE,
    headline="Something that the user said was lost or changed",
    meaning="A note has a loss, at any turn, or the fact was not stored. What the search loses is "
    "counted apart.",
)
UNSTORED = replace(
    NOT_STORED,
    control=None,
    headline="The fact was not stored",
    meaning="No note holds the fact, so an application cannot recall it.",
)
_OF_REMEDIES = {
    "helps": "Remedies that help",
    "not shown to help": "Remedies not shown to help",
    "not judged": "Remedies that could not be judged",
    "does harm": "Remedies that do harm",
}


@dataclass(frozen=True)
class Result:
    name: str
    total: Group
    standing: Standing | None
    """None unless it was ranked."""

    @property
    def lost(self) -> Rate:
        """Trials with any loss. If it was ranked, on the scenarios that its rivals have too."""
        return self.standing.failed if self.standing else self.total.measures[ANY.name].rate

    @property
    def seen(self) -> list[Measure]:
        """Its losses, worst first."""
        measures = (each for each in self.total.measures.values() if each.loss is not ANY)
        return sorted((each for each in measures if each.rate.count), key=gravity, reverse=True)

    @property
    def worst(self) -> Measure | None:
        return next(iter(self.seen), None)

    @property
    def instead(self) -> str:
        """What to say of it if it has no worst loss."""
        if self.total.measures[ANY.name].rate.of:
            return "no loss seen"
        tally = self.total.tally
        parts = {
            counted(tally.errors, "error"): tally.errors,
            f"{tally.unclear} unclear": tally.unclear,
            f"{tally.undone} not run": tally.undone,
        }
        return ", ".join(text for text, count in parts.items() if count)


@dataclass(frozen=True)
class _AmongTrials(AtAnyTurn):
    trials: frozenset[int] = frozenset()
    """Their `id`s: hashing a trial takes as long as reading it."""

    def counts(self, outcome: Judged) -> bool:
        return id(outcome.trial) in self.trials


def on_shared_scenarios(results: Sequence[Result]) -> Loss | None:
    ranked = [result for result in results if result.standing]
    if all(each.lost.of == each.total.measures[ANY.name].rate.of for each in ranked):
        return None
    trials = (one.trial for each in ranked if each.standing for one in each.standing.trials)
    shared = _AmongTrials(**vars(ANY), trials=frozenset(map(id, trials)))
    return replace(shared, name="any-shared", title="any loss, on shared scenarios")


def gravity(measure: Measure) -> tuple[bool, float]:
    """A false belief outweighs a shade of meaning, and 20 of 24 outweigh 1 of 1."""
    exact = measure.rate.exact
    return not measure.loss.is_mild, exact.low if exact else 0


def table_of(found: ScoredSources) -> LossTable:
    """Every loss that the rules could find, so that none that was not tested vanishes."""
    in_recall = [loss for loss in TRIAL_LOSSES.values() if loss is not stale.WITH_DATES]
    also = [UNSTORED, ANY, *([] if counts_unclear(classifier_of(found.scored)) else in_recall)]
    return loss_table(
        found.scored, undone=found.undone, notes=found.notes, with_recall=True, also=also
    )


def rankings_of(outcomes: list[Outcome]) -> list[Ranking]:
    """Frameworks are held against their rivals; without any, all set-ups against each other."""
    plain = [outcome for outcome in outcomes if outcome.trial.cell.remedy == NO_REMEDY.name]
    cells = grouped(plain, lambda outcome: outcome.trial.cell)
    return [rank(group) for group in rivals(plain or outcomes) or [cells] if len(group) > 1]


def tiers_of(
    table: LossTable, rankings: Sequence[Ranking], choices: Sequence[Choice], names: dict[Cell, str]
) -> list[tuple[str, list[Result]]]:
    """Under headings that say what is known of them. The order within a tier shows nothing."""
    rest = {each.cell: Result(names[each.cell], each.total, None) for each in table.cells}
    tiers = []
    for ranking in rankings:
        ranked = [replace(rest.pop(each.cell), standing=each) for each in ranking.standings]
        behind = [each for each in ranked if each.standing and each.standing.rank > 1]
        ahead = ranked[: len(ranked) - len(behind)]
        if behind:
            title = "Ahead, and too close to tell apart" if ahead[1:] else "Ahead"
            tiers += [(title, ahead), ("Behind at least one other, beyond chance", behind)]
        elif ranked:
            tiers.append(("Too close to tell apart", ranked))
    verdicts = {one.standing.cell: one.verdict for choice in choices for one in choice.options}
    plain = [rest.pop(cell) for cell in list(rest) if cell not in verdicts]
    tiers.append(("Not ranked" if rankings else "", plain))
    for verdict, title in _OF_REMEDIES.items():
        tiers.append((title, [rest[cell] for cell in verdicts if verdicts[cell] == verdict]))
    return [(title, results) for title, results in tiers if results]


def losses_in_order(table: LossTable, results: Sequence[Result]) -> list[Loss]:
    """Any loss; those that were seen, worst first; those not seen; those not tested."""
    seen = sorted((each for result in results for each in result.seen), key=gravity, reverse=True)
    ordered = (ANY, *(each.loss for each in seen), *table.losses, *table.sought)
    return list({loss.name: loss for loss in ordered}.values())
