"""What a run folder holds beside its trials. docs/run-folder.md describes the files."""

from typing import TYPE_CHECKING, Any

from pydantic import create_model

from audit.llm.settings import known_unapplied
from audit.model import Cell, Record
from audit.options import FIRST_SETTINGS, SETTINGS

FORMAT = 1
CHANGE_TRIALS = [name for name, setting in SETTINGS.items() if setting.changes_trials]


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
    config: dict[str, Any] | None = None
    """Its system's own settings, in place of the run's."""
    unapplied: dict[str, str] = {}
    """The settings that the writer refused or ignored in any trial, each with the reason."""
    choices: tuple[str, ...] = ()
    """What its adapter decided that could sway the result."""
    skipped: str | None = None
    """Why the cell has no trials: it could not start, or cannot take its remedy."""
    not_tested: bool = False
    """It cannot take its remedy, so no trial is owed."""

    @property
    def without_effect(self) -> dict[str, str]:
        """`unapplied`, also for a folder from before that was recorded."""
        return known_unapplied(self.provider, self.model) | self.unapplied

    def with_unapplied(self, more: dict[str, str]) -> "CellRecord":
        applied = self.writer_settings | dict.fromkeys(more.keys() & self.writer_settings.keys())
        update = {"unapplied": self.unapplied | more, "writer_settings": applied}
        return self.model_copy(update=update)


if TYPE_CHECKING:

    class _Declared(Record):
        def __getattr__(self, name: str) -> Any: ...

else:
    _Declared = create_model(
        "_Declared",
        __base__=Record,
        **{name: (setting.type, setting.default) for name, setting in SETTINGS.items()},
    )


class _Selection(Record):
    suite: str
    suite_hash: str
    scenarios: int


class Settings(_Declared, _Selection):
    """Everything beside the cells that decides what a run measures. A resume must match it.

    It has a field for each `Setting` that audit/options.py declares.
    """

    remedies: dict[str, dict[str, Any]] = {}
    """Each remedy's whole definition, by name."""

    @property
    def identity(self) -> dict[str, Any]:
        """Without later settings at their defaults, so that a new option renames no old folder."""
        later = SETTINGS.keys() - FIRST_SETTINGS
        unused = {name for name in later if getattr(self, name) == SETTINGS[name].default}
        return self.model_dump(exclude=unused)

    def unlike(self, other: "Settings") -> list[str]:
        """The settings whose difference keeps two runs' trials from being counted together."""
        return [name for name in CHANGE_TRIALS if getattr(self, name) != getattr(other, name)]


class Manifest(Record):
    format: int = FORMAT
    audit_version: str
    started: str
    request: dict[str, Any]
    """The systems, writers and back end, as they were asked for."""
    settings: Settings
    cells: tuple[CellRecord, ...] = ()

    def settings_of(self, cell: Cell) -> Settings:
        own = next((record.config for record in self.cells if record.cell == cell), None)
        return self.settings if own is None else self.settings.model_copy(update={"config": own})
