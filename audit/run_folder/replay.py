"""A finished run, serving as the writer of a new one."""

from dataclasses import dataclass
from pathlib import Path

from audit.errors import AuditError
from audit.llm.calls import Call
from audit.llm.playback import Playback
from audit.llm.prompts import digest
from audit.model import Cell, Scenario, Trial
from audit.run_folder.folder import MANIFEST, RunFolder
from audit.run_folder.records import CellRecord

RECORDINGS = Path(__file__).with_name("recordings")


def shipped_recordings() -> list[RunFolder]:
    return [RunFolder(file.parent) for file in sorted(RECORDINGS.glob(f"*/{MANIFEST}"))]


@dataclass(frozen=True)
class Recording:
    """One cell of a run."""

    record: CellRecord
    trials: dict[tuple[str, str, int], Trial]
    calls: dict[str, Call]

    @property
    def model(self) -> str:
        return self.record.model

    def original(self, scenario: Scenario, repeat: int) -> Trial | None:
        return self.trials.get(_key(scenario, repeat))

    def playback(self, scenario: Scenario, repeat: int) -> Playback:
        trial = self.original(scenario, repeat)
        calls = [self.calls[id] for id in (trial.calls if trial else ()) if id in self.calls]
        return Playback([call for call in calls if call.fault is None])


@dataclass(frozen=True)
class Replay:
    name: str
    """The writer's name in the new run."""
    folders: tuple[RunFolder, ...]
    writer: str | None = None
    """Which of the recorded writers. None for the recordings that ship with audit."""

    @property
    def identity(self) -> str:
        """Stays the same when the run is moved or resumed."""
        folder = self.folders[0]
        return digest([folder.manifest.started, [call.id for call in folder.calls()[:1]]])

    def recording(self, cell: Cell, scenarios: tuple[Scenario, ...], repeats: int) -> Recording:
        matches = [
            (folder, record)
            for folder in self.folders
            for record in folder.manifest.cells
            if self._serves(record, cell)
        ]
        if not matches:
            raise AuditError(f"There is no recording of {cell.title}. {self._contents()}")
        ids = {scenario.id for scenario in scenarios}

        def fit(match: tuple[RunFolder, CellRecord]) -> tuple[int, bool]:
            shared = sum(scenario.id in ids for scenario in match[0].scenarios())
            return shared, match[1].cell.version == cell.version

        folder, record = max(matches, key=fit)
        trials = {_key(t.scenario, t.repeat): t for t in folder.trials() if t.cell == record.cell}
        wanted = [(scenario, repeat + 1) for scenario in scenarios for repeat in range(repeats)]
        if missing := [scenario for scenario, n in wanted if _key(scenario, n) not in trials]:
            raise AuditError(
                f"The recording lacks {len(missing)} of these {len(wanted)} trials, such as "
                f"{missing[0].id}. {self._contents()}"
            )
        return Recording(record, trials, {call.id: call for call in folder.calls()})

    def _serves(self, record: CellRecord, cell: Cell) -> bool:
        recorded = record.cell
        if record.skipped or (recorded.system, recorded.remedy) != (cell.system, cell.remedy):
            return False
        if self.writer is not None:
            return recorded.writer == self.writer
        return not cell.version or _series(recorded.version) == _series(cell.version)

    def _contents(self) -> str:
        return "Recorded:\n" + "\n".join(
            f"  {line}" for folder in self.folders for line in describe(folder)
        )


def describe(folder: RunFolder) -> list[str]:
    """The options that select each cell of a run."""
    forms = dict.fromkeys(scenario.form for scenario in folder.scenarios())
    selection = f"--suite {folder.manifest.settings.suite}"
    if None not in forms:
        selection += f" --forms {','.join(filter(None, forms))}"
    else:
        selection += f" --limit {folder.manifest.settings.scenarios}"
    cells = [record.cell for record in folder.manifest.cells if not record.skipped]
    return [
        f"--system {'@'.join(filter(None, (cell.system, cell.version)))} {selection}"
        + (f" --remedy {cell.remedy}" if cell.remedy != "none" else "")
        for cell in cells
    ]


def _key(scenario: Scenario, repeat: int) -> tuple[str, str, int]:
    return scenario.id, scenario.said, repeat


def _series(version: str) -> list[str]:
    """The part of a version that changes when its calls to the writer may."""
    parts = version.split(".")
    return parts[:2] if parts[0] == "0" else parts[:1]
