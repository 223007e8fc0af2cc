"""What a run folder holds beside its trials. docs/run-folder.md describes the files."""

from typing import Any

from audit.model import Cell, Record

FORMAT = 1


class Build(Record):
    """The exact code that a system ran."""

    package: str | None = None
    version: str = ""
    commit: str | None = None
    python: str = ""
    dependencies: dict[str, str] = {}


class CellRecord(Record):
    """What the manifest says of one cell. Output calls a cell a "set-up"."""

    cell: Cell
    build: Build = Build()
    provider: str = ""
    model: str = ""
    """The model that was asked for. Each call records the one that answered."""
    writer_settings: dict[str, Any] = {}
    skipped: str | None = None
    """Why the cell has no trials: it could not start, or cannot take its remedy."""
    not_tested: bool = False
    """It cannot take its remedy, so no trial is owed."""


class Settings(Record):
    """Everything beside the cells that decides what a run measures. A resume must match it."""

    suite: str
    suite_hash: str
    scenarios: int
    repeat: int = 1
    temperature: float | None = None
    """None leaves each framework its own."""
    embedder: str = ""
    config: dict[str, Any] = {}
    remedies: dict[str, dict[str, Any]] = {}
    """Each remedy's whole definition, by name."""


class Manifest(Record):
    format: int = FORMAT
    audit_version: str
    started: str
    request: dict[str, Any]
    """The systems, writers and back end, as they were asked for."""
    settings: Settings
    cells: tuple[CellRecord, ...] = ()
