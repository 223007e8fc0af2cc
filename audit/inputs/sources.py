"""Opens a SOURCE: a run folder, a file, or a part of either (`RUN:version=2.2.1`)."""

import os
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations
from pathlib import Path

from audit.application import Remedy
from audit.errors import AuditError
from audit.inputs.merge import merge, still_owed
from audit.inputs.suites.remedies import built_in_remedies
from audit.losses import DEFAULT_RULES, score_all
from audit.model import Cell, Scored, Trial
from audit.run_folder.folder import RunFolder
from audit.run_folder.records import CellRecord
from audit.stats.cautions import cautions
from audit.stats.outcomes import COLUMNS, Outcome, column, outcomes_of

SourceName = str | os.PathLike[str]
PART_COLUMNS = (*COLUMNS, "repeat")
_PART = re.compile(r"(?P<path>.+?):(?P<part>\w+=.*)", re.DOTALL)


@dataclass(frozen=True)
class Source:
    name: str
    trials: list[Trial]
    run: RunFolder | None = None
    undone: list[Trial] = field(default_factory=list)
    """The trials that a run still owes. They hold no evidence, and are never scored."""
    cells: list[CellRecord] = field(default_factory=list)
    """How each of its cells was set up. Empty for a file."""

    @property
    def notes(self) -> list[str]:
        """Why some cells have no trials."""
        return [
            f"{record.cell.title}: {'not tested' if record.not_tested else 'did not start'}: "
            f"{record.skipped}"
            for record in self.cells
            if record.skipped
        ]

    @property
    def choices(self) -> list[str]:
        """What the adapters decided that could sway these results."""
        return [
            f"How {record.cell.system_title} was run: {' '.join(record.choices)}"
            for record in self.cells
            if record.choices and not record.skipped
        ]


@dataclass(frozen=True)
class ScoredSources:
    """Several sources as one, each trial once, with its verdict."""

    sources: list[Source]
    scored: list[Scored]
    undone: list[Trial]
    notes: list[str]
    """What a reader of any count from it has to be told."""

    @cached_property
    def outcomes(self) -> list[Outcome]:
        return outcomes_of(self.scored, self.undone)

    @property
    def remedies(self) -> dict[Cell, Remedy]:
        """Each cell's remedy as its run defined it. A file can only name one."""
        defined = {
            record.cell: Remedy.model_validate(definition)
            for source in self.sources
            for record in source.cells
            if source.run
            and (definition := source.run.manifest.settings.remedies.get(record.cell.remedy))
        }
        named = {
            cell: built_in_remedies().get(cell.remedy) or Remedy.model_construct(name=cell.remedy)
            for cell in {outcome.trial.cell for outcome in self.outcomes}
        }
        return named | defined


def path_and_part(source: SourceName) -> tuple[Path, str]:
    """The part is empty for a whole source. A name that exists is never split."""
    name = os.fspath(source)
    selection = None if Path(name).exists() else _PART.fullmatch(name)
    path, part = selection.groups() if selection else (name, "")
    return Path(path).expanduser(), part


def open_source(source: SourceName) -> Source:
    name = os.fspath(source)
    path, part = path_and_part(name)
    if not name or not path.exists():
        raise AuditError(
            f"{name!r} does not exist. Give a run folder, a part of one (RUN:version=2.2.1), "
            "or a JSONL, JSON or CSV file."
        )
    if path.is_dir():
        whole = _open_run(name, RunFolder(path))
    else:
        from audit.inputs.files import read_trials

        whole = Source(name, read_trials(path))
    return _part_of(whole, part) if part else whole


def read_sources(
    names: Sequence[SourceName], rules: str = DEFAULT_RULES, read: Mapping[Trial, Scored] = {}
) -> ScoredSources:
    """`read` has any trials that were scored already, by the same rules."""
    if not names:
        raise AuditError("Give at least one source: a run folder, or a JSONL, JSON or CSV file.")
    sources = [open_source(name) for name in names]
    _refuse_unlike_runs(sources)
    trials, notes = merge([(source.name, source.trials) for source in sources])
    undone = still_owed([trial for source in sources for trial in source.undone], trials)
    notes += dict.fromkeys(note for source in sources for note in source.notes)
    notes += dict.fromkeys(choice for source in sources for choice in source.choices)
    known = [read.get(trial) if read else None for trial in trials]
    unread = (trial for trial, one in zip(trials, known, strict=True) if one is None)
    fresh = iter(score_all(unread, rules))
    scored = [one or next(fresh) for one in known]
    return ScoredSources(sources, scored, undone, [*notes, *cautions(scored)])


def _open_run(name: str, run: RunFolder) -> Source:
    trials, settings = run.trials(), run.manifest.settings
    cells = [record.cell for record in run.manifest.cells if not record.not_tested]
    undone = []
    if len(trials) < len(cells) * settings.scenarios * settings.repeat:
        done = {(trial.cell, trial.scenario.id, trial.repeat) for trial in trials}
        undone = [
            Trial(scenario=scenario, cell=cell, repeat=repeat)
            for scenario in run.scenarios()
            for cell in cells
            for repeat in range(1, settings.repeat + 1)
            if (cell, scenario.id, repeat) not in done
        ]
    return Source(name, trials, run, undone, list(run.manifest.cells))


def _part_of(source: Source, part: str) -> Source:
    """Conditions on different columns must all hold; of those on one column, any."""
    wanted = defaultdict(list)
    for condition in re.split(r",\s*(?=\w+=)", part):
        name, _, value = condition.partition("=")
        if name not in PART_COLUMNS:
            raise AuditError(
                f"{source.name}: cannot select by {name!r}. Choose from: {', '.join(PART_COLUMNS)}."
            )
        wanted[name].append(value)
    for name, values in wanted.items():
        present = {column(trial, name) for trial in source.trials + source.undone}
        if missing := [value for value in values if value not in present]:
            choices = ", ".join(sorted(filter(None, present))) or "none"
            problem = f"{source.name}: no trial has {name}={missing[0]}. It has: {choices}."
            raise AuditError("\n".join([problem, *source.notes]))
        trials = [trial for trial in source.trials if column(trial, name) in values]
        undone = [trial for trial in source.undone if column(trial, name) in values]
        source = replace(source, trials=trials, undone=undone)
    cells = {trial.cell for trial in source.trials + source.undone}
    return replace(source, cells=[record for record in source.cells if record.cell in cells])


def _refuse_unlike_runs(sources: list[Source]) -> None:
    """Runs can give one name to cells that were set up differently."""
    for one, other in combinations(sources, 2):
        if one.run is None or other.run is None:
            continue
        shared = {record.cell for record in one.cells} & {record.cell for record in other.cells}
        for cell in shared:
            first, second = (run.manifest.settings_of(cell) for run in (one.run, other.run))
            unlike = first.unlike(second)
            if first.remedies.get(cell.remedy) != second.remedies.get(cell.remedy):
                unlike.append("remedy")
            if unlike:
                raise AuditError(
                    f"{one.name} and {other.name} both ran {cell.title}, but differ in "
                    f"{' and '.join(unlike)}, so their trials cannot be counted together. "
                    "Read them one at a time, or use `audit compare`."
                )
