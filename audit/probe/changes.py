"""How a reader's trust in the stored note differs between two cells."""

from collections.abc import Sequence

from audit.application import baseline_of
from audit.model import Cell
from audit.probe.controls import Controls
from audit.probe.effects import paired_effect
from audit.probe.reader_effect import ReaderEffect
from audit.probe.results import ReaderResult, Trust

LONG_GAP = 120

Estimates = dict[str, tuple[Controls, Trust]]
"""By reader."""


def late_estimates(results: Sequence[ReaderResult], cell: Cell) -> Estimates:
    return {
        result.reader: (
            result.controls,
            {key: trust for key, trust in each.estimates.items() if key[2] >= LONG_GAP},
        )
        for result in results
        for each in result.cells
        if each.cell == cell
    }


def reader_effects(before: Estimates, after: Estimates) -> list[ReaderEffect]:
    """One for each reader that probed both cells on some of the same scenarios and gaps."""
    effects = []
    for reader in (name for name in before if name in after):
        (first_controls, first), (second_controls, second) = before[reader], after[reader]
        controls = (first_controls, second_controls)
        problem = next((each.diagnosis for each in controls if not each.supports_claims), None)
        storm = any(each.storm.fails for each in controls)
        if found := paired_effect(second, first):
            figures = (found.scenarios, found.points, found.interval)
            p = found.p if found.is_shown else 1.0
            effects.append(ReaderEffect(reader, *figures, problem, storm, p))
    return effects


def remedy_effects(results: Sequence[ReaderResult]) -> dict[Cell, list[ReaderEffect]]:
    """Each probed cell that has a remedy, against its baseline."""
    cells = dict.fromkeys(each.cell for result in results for each in result.cells)
    return {
        cell: reader_effects(
            late_estimates(results, baseline_of(cell)), late_estimates(results, cell)
        )
        for cell in cells
        if cell != baseline_of(cell)
    }
