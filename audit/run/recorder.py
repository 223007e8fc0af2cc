"""Writes a run folder: one command at a time, and only the command that began it."""

from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from audit.errors import AuditError
from audit.model import Trial
from audit.run.request import Request
from audit.run_folder.call_log import CALLS, CallLog
from audit.run_folder.folder import MANIFEST, SCENARIOS, TRIALS, RunFolder, trial_key
from audit.run_folder.journal import Journal, replace_file
from audit.run_folder.records import CellRecord, Manifest

_OTHER_FOLDER = "Choose another --out, or resume it with the command and code that began it."


def earlier_run(path: Path, request: Request) -> RunFolder | None:
    """The run to resume, if the folder holds one that got anywhere. Changes nothing."""
    if path.exists() and not path.is_dir():
        raise AuditError(f"--out {path} is a file. Give a folder.")
    if not (path / MANIFEST).exists():
        if path.exists() and any(not file.name.startswith(".") for file in path.iterdir()):
            raise AuditError(f"{path} holds other files, and no run. Choose another --out.")
        return None
    folder = RunFolder(path)
    if not any((path / name).exists() for name in (TRIALS, CALLS)):
        return None
    before = folder.manifest.request | folder.manifest.settings.model_dump(exclude={"suite"})
    now = request.summary | request.settings.model_dump(exclude={"suite"})
    changed = [
        f"{name} was {before.get(name)}, and is now {now.get(name)}"
        for name in before | now
        if before.get(name) != now.get(name)
    ]
    if changed:
        raise AuditError(f"{path} holds a different run: {'; '.join(changed)}. {_OTHER_FOLDER}")
    return folder


class Recorder:
    """Make one only while holding the folder's lock."""

    def __init__(self, path: Path, request: Request, cells: list[CellRecord]) -> None:
        self.path = path
        earlier = earlier_run(path, request)
        trials = earlier.trials() if earlier else []
        self.errors = {trial_key(t.cell, t.scenario, t.repeat): t.error for t in trials}
        """For each trial that has been tried, its error or None."""
        self.calls = CallLog(path)
        self._trials = Journal(path / TRIALS)
        self._begun = {trial.cell for trial in trials}
        self._manifest = (earlier and earlier.manifest) or Manifest(
            audit_version=version("lapse-audit"),
            started=datetime.now(UTC).isoformat(timespec="seconds"),
            request=request.summary,
            settings=request.settings,
        )
        self.describe(cells)
        if earlier is None:
            lines = [
                each.model_dump_json(exclude_defaults=True) for each in request.suite.scenarios
            ]
            replace_file(path / SCENARIOS, "\n".join([*lines, ""]))

    def describe(self, cells: list[CellRecord]) -> None:
        """Update the manifest. A cell that has trials keeps the record of what made them."""
        kept = {
            _who(record): record for record in self._manifest.cells if record.cell in self._begun
        }
        matched = [(kept.pop(_who(now), None), now) for now in cells]
        merged = [self._unchanged(before or _unresolved(kept, now), now) for before, now in matched]
        if kept:
            gone = next(iter(kept.values())).cell.title
            raise AuditError(
                f"{self.path} holds trials of {gone}, which this command no longer gives. "
                f"{_OTHER_FOLDER}"
            )
        self._write_manifest(merged)

    def _write_manifest(self, cells: list[CellRecord]) -> None:
        manifest = self._manifest.model_copy(update={"cells": tuple(cells)})
        replace_file(self.path / MANIFEST, manifest.model_dump_json(indent=2) + "\n")
        self._manifest = manifest

    def _unchanged(self, before: CellRecord | None, now: CellRecord) -> CellRecord:
        if (
            before
            and not now.skipped
            and (before.provider, before.model) != (now.provider, now.model)
        ):
            raise AuditError(
                f"{self.path} was written by {before.model} at {before.provider}, and "
                f"{now.cell.writer} now means {now.model} at {now.provider}. {_OTHER_FOLDER}"
            )
        if before and before.config != now.config:
            raise AuditError(
                f"{self.path} ran {now.cell.title} with another --config. {_OTHER_FOLDER}"
            )
        return before or now

    def save(self, trial: Trial) -> None:
        key = trial_key(trial.cell, trial.scenario, trial.repeat)
        if unapplied := self.calls.unapplied(key):
            cells = [
                record.with_unapplied(unapplied) if record.cell == trial.cell else record
                for record in self._manifest.cells
            ]
            if tuple(cells) != self._manifest.cells:
                self._write_manifest(cells)
        self._trials.append(trial)
        self._begun.add(trial.cell)
        self.errors[key] = trial.error


def _unresolved(kept: dict[tuple[str, ...], CellRecord], now: CellRecord) -> CellRecord | None:
    """Takes the earlier cell of a system whose version could not be looked up this time."""
    if now.skipped and not now.cell.version:
        for who in kept:
            if (who[0], "", *who[2:]) == _who(now):
                return kept.pop(who)
    return None


def _who(record: CellRecord) -> tuple[str, ...]:
    return record.cell.system, record.cell.version, record.cell.writer, record.cell.remedy
