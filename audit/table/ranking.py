"""Ranks the frameworks that one writer drove, on the scenarios that all of them have."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations, filterfalse

from audit.losses import ANY_LOSS, NOT_STORED, AtAnyTurn
from audit.model import Cell
from audit.stats.gates import tally_doubts
from audit.stats.methods import ALPHA, holm, paired_p
from audit.stats.outcomes import Outcome, grouped, identity, tally
from audit.stats.pairing import match_scenarios
from audit.stats.rates import Rate, rate_where

FAILURE = AtAnyTurn.of(ANY_LOSS)
Scenarios = dict[tuple[str, str], list[Outcome]]
"""One cell's trials of each scenario, under a key that all the cells share."""


@dataclass(frozen=True)
class Standing:
    cell: Cell
    failed: Rate
    """Trials with any loss, or with nothing stored: storing nothing must not come first."""
    not_stored: int
    rank: int
    """One more than the number of cells that are shown to be better."""
    better_than: tuple[Cell, ...]
    trials: tuple[Outcome, ...]
    """Those that `failed` is over."""


@dataclass(frozen=True)
class Ranking:
    cells: tuple[Cell, ...]
    standings: tuple[Standing, ...]
    """Best first. Empty unless two cells have a usable scenario in common."""
    unranked: dict[Cell, str]
    """Each with the reason."""
    scenarios: int
    left_out: int
    """Scenarios that some ranked cell lacks, or has no usable trial of."""


def rivals(outcomes: list[Outcome]) -> list[dict[Cell, list[Outcome]]]:
    """With another writer or remedy, a difference could not be put down to the framework."""
    cells = grouped(outcomes, lambda outcome: outcome.trial.cell)
    named = (cell for cell in cells if cell.system)
    alike = grouped(named, lambda cell: (cell.writer, cell.remedy))
    return [
        {cell: cells[cell] for cell in group}
        for group in alike.values()
        if len({cell.system for cell in group}) > 1
    ]


def rank(cells: dict[Cell, list[Outcome]]) -> Ranking:
    unranked = {
        cell: doubts[0] for cell, found in cells.items() if (doubts := tally_doubts(tally(found)))
    }
    sound = {cell: found for cell, found in cells.items() if cell not in unranked}
    if len(sound) < 2:
        return Ranking(tuple(cells), (), unranked, 0, 0)
    shared = _shared(sound)
    scenarios = len(next(iter(shared.values())))
    most = max(len({identity(each.trial.scenario) for each in found}) for found in sound.values())
    standings = _standings(shared) if scenarios else ()
    return Ranking(tuple(cells), standings, unranked, scenarios, most - scenarios)


def _shared(cells: dict[Cell, list[Outcome]]) -> dict[Cell, Scenarios]:
    """The same scenarios for every cell, each with as many usable repeats."""
    first = next(iter(cells.values()))
    usable = {
        cell: {
            identity(match.scenario): list(filterfalse(FAILURE.is_unknown, match.after))
            for match in match_scenarios(first, found)
        }
        for cell, found in cells.items()
    }
    repeats = {
        key: min(len(scenarios.get(key, ())) for scenarios in usable.values())
        for key in next(iter(usable.values()))
    }
    return {
        cell: {key: scenarios[key][:count] for key, count in repeats.items() if count}
        for cell, scenarios in usable.items()
    }


def _standings(shared: dict[Cell, Scenarios]) -> tuple[Standing, ...]:
    wins = _wins(shared)
    standings = []
    for cell, scenarios in shared.items():
        trials = [outcome for repeats in scenarios.values() for outcome in repeats]
        standings.append(
            Standing(
                cell=cell,
                failed=rate_where(FAILURE.shows, trials),
                not_stored=sum(map(NOT_STORED.shows, trials)),
                rank=1 + sum(worse == cell for _, worse in wins),
                better_than=tuple(worse for better, worse in wins if better == cell),
                trials=tuple(trials),
            )
        )
    return tuple(sorted(standings, key=lambda each: (each.rank, each.failed.count)))


def _wins(shared: dict[Cell, Scenarios]) -> list[tuple[Cell, Cell]]:
    """Each (better, worse) that an exact paired test shows, corrected for all the pairs."""
    failures = {
        cell: [sum(map(FAILURE.shows, repeats)) for repeats in scenarios.values()]
        for cell, scenarios in shared.items()
    }
    leads, p_values = [], []
    for one, other in combinations(shared, 2):
        pairs = zip(failures[one], failures[other], strict=True)
        ahead = Counter(one if mine < theirs else other for mine, theirs in pairs if mine != theirs)
        leads.append((one, other) if ahead[one] > ahead[other] else (other, one))
        p_values.append(paired_p(ahead[one], ahead[other]))
    return [lead for lead, p in zip(leads, holm(p_values), strict=True) if p <= ALPHA]
