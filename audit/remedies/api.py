"""`audit table --of remedies`."""

from collections.abc import Sequence
from itertools import combinations

from audit.application import NO_REMEDY, baseline_of
from audit.errors import AuditError
from audit.inputs.sources import ScoredSources, Source
from audit.output.document import Document
from audit.probe.api import read_probes, remedy_effects
from audit.remedies.choice import Choice, choice_of
from audit.remedies.ranking import rank_remedies
from audit.remedies.view import ranking_document
from audit.run_folder.records import CHANGE_TRIALS

__all__ = ["Choice", "can_rank", "choices", "ranking"]


def ranking(found: ScoredSources) -> Document:
    """Each remedy against the baseline of its cell, best first."""
    if unlike := _unlike_baselines(found.sources):
        *others, last = CHANGE_TRIALS
        raise AuditError(
            f"{unlike} differ in {', '.join(others)} or {last}, so one cannot be the baseline "
            "of the other's remedy. Read them one at a time, each with its own `--remedy none`."
        )
    readers = remedy_effects(read_probes(found.sources))
    return ranking_document(rank_remedies(found.outcomes, found.remedies, readers))


def choices(found: ScoredSources) -> list[Choice]:
    """Which remedy to choose, for each set-up that was run both with and without one."""
    if not can_rank(found):
        return []
    readers = remedy_effects(read_probes(found.sources))
    rankings = rank_remedies(found.outcomes, found.remedies, readers)
    return [choice_of(each, found.outcomes) for each in rankings if each.tally]


def can_rank(found: ScoredSources) -> bool:
    cells = {scored.trial.cell for scored in found.scored}
    has_rival = any(cell.remedy != NO_REMEDY.name and baseline_of(cell) in cells for cell in cells)
    return has_rival and not _unlike_baselines(found.sources)


def _unlike_baselines(sources: Sequence[Source]) -> str | None:
    """The names of two runs that hold a remedy and its baseline, but were set up differently."""
    for one, other in combinations(sources, 2):
        if one.run and other.run:
            first, second = (
                {baseline_of(each.cell): run.manifest.settings_of(each.cell) for each in cells}
                for run, cells in ((one.run, one.cells), (other.run, other.cells))
            )
            if any(first[cell].unlike(second[cell]) for cell in first.keys() & second):
                return f"{one.name} and {other.name}"
    return None
