"""The tables that `audit table --of` gives beside the losses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations

from audit.application import NO_REMEDY, Remedy, baseline_of
from audit.errors import AuditError
from audit.inputs.sources import ScoredSources, Source
from audit.inputs.suites.remedies import built_in_remedies
from audit.losses import DEFAULT_RULES
from audit.model import Cell, Trial
from audit.output.document import Block, Paragraph
from audit.output.records import Row
from audit.probe.changes import remedy_effects
from audit.probe.folder import probes_of
from audit.probe.reading import read_probes
from audit.probe.result_records import probe_records
from audit.probe.view import probe_blocks
from audit.recall.follow_up import follow_up_table
from audit.recall.questions import CellAnswers
from audit.recall.recalled import recall_table
from audit.recall.view import check_records, follow_up_blocks, recall_blocks
from audit.remedies.ranking import Ranking, rank_remedies
from audit.remedies.view import remedy_blocks, remedy_records
from audit.run_folder.records import CHANGE_TRIALS
from audit.stats.outcomes import SCENARIO_COLUMNS, Outcome, outcomes_of

LOSSES = "losses"


@dataclass(frozen=True)
class Sheet:
    """One table, for people and for programs."""

    blocks: list[Block]
    records: list[Row]


@dataclass(frozen=True)
class View:
    build: Callable[[ScoredSources, Sequence[str]], Sheet]
    """From the trials, and the scenario columns to group by."""
    is_present: Callable[[ScoredSources], bool]
    hint: str | None = None
    """What it shows. A view without a hint is printed unasked, after the losses."""
    can_group: bool = True


def recall_of(reading: ScoredSources, by: Sequence[str] = ()) -> list[CellAnswers]:
    return recall_table(_outcomes(reading), remedies_of(reading), by)


def follow_up_of(reading: ScoredSources, by: Sequence[str] = ()) -> list[CellAnswers]:
    return follow_up_table(_outcomes(reading), by)


def rankings_of(reading: ScoredSources) -> list[Ranking]:
    if unlike := _unlike_baselines(reading.sources):
        *others, last = CHANGE_TRIALS
        raise AuditError(
            f"{unlike} differ in {', '.join(others)} or {last}, so one cannot be the baseline "
            "of the other's remedy. Read them one at a time, each with its own `--remedy none`."
        )
    readers = remedy_effects(read_probes(reading.sources))
    return rank_remedies(_outcomes(reading), remedies_of(reading), readers)


def remedies_of(reading: ScoredSources) -> dict[Cell, Remedy]:
    """Each cell's remedy as its run defined it. A file can only name one."""
    defined = {
        record.cell: Remedy.model_validate(definition)
        for source in reading.sources
        for record in source.cells
        if source.run
        and (definition := source.run.manifest.settings.remedies.get(record.cell.remedy))
    }
    named = {
        cell: built_in_remedies().get(cell.remedy) or Remedy.model_construct(name=cell.remedy)
        for cell in {trial.cell for trial in _trials(reading)}
    }
    return named | defined


def _recall(reading: ScoredSources, by: Sequence[str]) -> Sheet:
    cells = recall_of(reading, by)
    return Sheet(recall_blocks(cells), check_records(cells))


def _follow_up(reading: ScoredSources, by: Sequence[str]) -> Sheet:
    cells = follow_up_of(reading, by)
    return Sheet(follow_up_blocks(cells), check_records(cells))


def _remedies(reading: ScoredSources, by: Sequence[str]) -> Sheet:
    rankings = rankings_of(reading)
    return Sheet(remedy_blocks(rankings), remedy_records(rankings))


def _probe(reading: ScoredSources, by: Sequence[str]) -> Sheet:
    results = read_probes(reading.sources)
    return Sheet(probe_blocks(results), probe_records(results))


def _is_probed(reading: ScoredSources) -> bool:
    return any(probes_of(source.run.path) for source in reading.sources if source.run)


def _any_trial(test: Callable[[Trial], object]) -> Callable[[ScoredSources], bool]:
    return lambda reading: any(test(scored.trial) for scored in reading.scored)


def _can_rank(reading: ScoredSources) -> bool:
    cells = {scored.trial.cell for scored in reading.scored}
    has_rival = any(cell.remedy != NO_REMEDY.name and baseline_of(cell) in cells for cell in cells)
    return has_rival and not _unlike_baselines(reading.sources)


VIEWS = {
    "recall": View(_recall, _any_trial(lambda trial: trial.recalled), "what the search gave back"),
    "follow-up": View(_follow_up, _any_trial(lambda trial: trial.scenario.later)),
    "remedies": View(_remedies, _can_rank, can_group=False),
    "probe": View(_probe, _is_probed, can_group=False),
}


def view_sheet(name: str, reading: ScoredSources, by: Sequence[str], rules: str) -> Sheet:
    if name not in VIEWS:
        choices = ", ".join([LOSSES, *VIEWS])
        raise AuditError(f"There is no table of {name!r}. Choose from {choices}.")
    if rules != DEFAULT_RULES:
        raise AuditError(f"The {rules} rules only count losses. Leave the rules out for {name}.")
    # Cells always stand apart, so only the other columns add anything.
    columns = [column for column in by if column in SCENARIO_COLUMNS]
    if columns and not VIEWS[name].can_group:
        raise AuditError(
            f"The {name} table is not grouped by {columns[0]}. "
            f"Choose a part of the run instead, as in RUN:{columns[0]}=NAME."
        )
    sheet = VIEWS[name].build(reading, columns)
    return Sheet([*sheet.blocks, *map(Paragraph, reading.notes)], sheet.records)


def further_blocks(reading: ScoredSources) -> list[Block]:
    """What follows the losses in a terminal: the other tables, or how to get them."""
    present = {name: view for name, view in VIEWS.items() if view.is_present(reading)}
    blocks = [
        block
        for view in present.values()
        if view.hint is None
        for block in view.build(reading, ()).blocks
    ]
    hints = [f"`audit table --of {name}` shows {v.hint}." for name, v in present.items() if v.hint]
    return [*blocks, Paragraph(" ".join(hints), aside=True)] if hints else blocks


def _trials(reading: ScoredSources) -> list[Trial]:
    return [*(scored.trial for scored in reading.scored), *reading.undone]


def _outcomes(reading: ScoredSources) -> list[Outcome]:
    return outcomes_of(reading.scored, reading.undone)


def _unlike_baselines(sources: Sequence[Source]) -> str | None:
    """The names of two runs that hold a remedy and its baseline, but were set up differently."""
    for one, other in combinations(sources, 2):
        if one.run and other.run:
            first, second = ({baseline_of(s.cell) for s in each.cells} for each in (one, other))
            if first & second and one.run.manifest.settings.unlike(other.run.manifest.settings):
                return f"{one.name} and {other.name}"
    return None
