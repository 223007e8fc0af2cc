"""Reads a run folder. docs/run-folder.md describes the format."""

import json
from pathlib import Path

from audit.errors import AuditError
from audit.llm.calls import Call, Json
from audit.model import Cell, Scenario, Trial
from audit.run_folder.call_log import read_calls, read_prompts
from audit.run_folder.journal import R, read_journal
from audit.run_folder.records import FORMAT, Manifest

MANIFEST = "manifest.json"
SCENARIOS = "scenarios.jsonl"
TRIALS = "trials.jsonl"


def trial_key(cell: Cell, scenario: Scenario, repeat: int) -> str:
    names = (cell.system, cell.version, cell.backend, cell.writer, cell.remedy, scenario.id)
    return "|".join([*names, str(repeat)])


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.manifest = read_manifest(path / MANIFEST, Manifest)

    def scenarios(self) -> list[Scenario]:
        return list(read_journal(self.path / SCENARIOS, Scenario))

    def trials(self) -> list[Trial]:
        """The latest attempt at each trial, in the order of the cells and the suite."""
        latest = {
            (trial.cell, trial.scenario.id, trial.repeat): trial
            for trial in read_journal(self.path / TRIALS, Trial)
        }
        cells = {record.cell: place for place, record in enumerate(self.manifest.cells)}
        ids = {scenario.id: place for place, scenario in enumerate(self.scenarios())}
        try:
            order = sorted(latest, key=lambda key: (cells[key[0]], ids[key[1]], key[2]))
        except KeyError as unknown:
            raise AuditError(
                f"{self.path} is damaged: {TRIALS} has a trial of {unknown}, which "
                f"{MANIFEST} and {SCENARIOS} do not list. Nothing was changed."
            ) from None
        return [latest[key] for key in order]

    def undone(self) -> int:
        """How many trials have not been tried at all."""
        settings = self.manifest.settings
        cells = sum(not record.not_tested for record in self.manifest.cells)
        owed: int = cells * settings.scenarios * settings.repeat
        return owed - len(self.trials())

    def calls(self) -> list[Call]:
        return read_calls(self.path)

    def prompts(self) -> dict[str, Json]:
        """Each distinct message by its hash. Empty in a published run."""
        return read_prompts(self.path)


def read_manifest(file: Path, kind: type[R]) -> R:
    if not file.is_file():
        raise AuditError(f"{file.parent} is not a run folder: it has no {MANIFEST}.")
    try:
        fields = json.loads(file.read_bytes())
        if fields["format"] > FORMAT:
            raise AuditError(
                f"{file.parent} is in format {fields['format']}, and this version of audit reads "
                f"up to format {FORMAT}. Upgrade audit to open it."
            )
        return kind.model_validate(fields)
    except (ValueError, KeyError, TypeError) as error:
        cause = str(error).splitlines()[0]
        raise AuditError(f"{file} is damaged ({cause}). Nothing was changed.") from None
