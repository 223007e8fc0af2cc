"""What an adapter file says about itself, read without importing it."""

import re
import tomllib
from importlib.resources import files
from pathlib import Path
from typing import Literal

from packaging.specifiers import SpecifierSet
from packaging.version import Version
from pydantic import ConfigDict, Field, ValidationError, field_validator

from audit.application import Remedy
from audit.errors import AuditError
from audit.model import Record, Usage

ADAPTERS = Path(str(files("audit.adapters")))
_HEADER = re.compile(r"^# /// adapter\s*$(.*?)^# ///\s*$", re.MULTILINE | re.DOTALL)


class Estimate(Record):
    """What one turn asks of the writer, for `--dry-run`."""

    since: str = "0"
    calls: int
    input_tokens: int
    output_tokens: int


class Adapter(Record):
    """The `# /// adapter` header. docs/adapters.md describes each key."""

    model_config = ConfigDict(extra="forbid")

    file: Path
    name: str = Field(pattern=r"^\w[\w.-]*$")
    about: str = ""
    package: str | None = None
    extras: tuple[str, ...] = ()
    versions: tuple[str, ...] = ()
    """The versions that are tested. The last is the default."""
    unsupported: dict[str, str] = {}
    """Version ranges that are refused before any download, each with the cause."""
    requires: tuple[str, ...] = ()
    env: dict[str, str] = {}
    server: Literal["neo4j", "qdrant", "letta"] | None = None
    """The server whose address `--backend compose` puts in `setup.backend`."""
    clock: Literal["argument", "system", "real"] = "argument"
    instructions: bool = False
    embeds: bool = True
    settings: tuple[str, ...] | None = None
    """The dotted keys that `--config` may set; None allows any."""
    volatile: tuple[re.Pattern[str], ...] = ()
    """The parts of a prompt that differ between identical requests."""
    max_stores: int = Field(default=320, gt=0)
    memory_mb: int = 500
    disk_mb: int | None = None
    """The size of its environment, told to the user before it is downloaded."""
    estimates: tuple[Estimate, ...] = ()

    @field_validator("unsupported")
    @classmethod
    def _has_valid_ranges(cls, unsupported: dict[str, str]) -> dict[str, str]:
        return {str(SpecifierSet(versions)): cause for versions, cause in unsupported.items()}

    def can_take(self, remedy: Remedy) -> bool:
        """As far as the header tells: a version may still turn out to have no hook."""
        return self.instructions or not remedy.instruction

    def require_support_for(self, version: str) -> None:
        for versions, cause in self.unsupported.items():
            if SpecifierSet(versions).contains(version, prereleases=True):
                tested = f" Use {' or '.join(self.versions)}." if self.versions else ""
                raise AuditError(f"{self.name} {version} cannot be audited: {cause}.{tested}")

    def usage_per_turn(self, version: str | None) -> Usage | None:
        """None if the adapter gives no estimate. With no version, the newest is assumed."""
        known = [e for e in self.estimates if not version or Version(e.since) <= Version(version)]
        return Usage(**known[-1].model_dump(exclude={"since"})) if known else None


def read_adapter(file: Path) -> Adapter:
    header = _HEADER.search(file.read_text(encoding="utf-8-sig", errors="replace"))
    text = re.sub(r"(?m)^# ?", "", header[1]) if header else ""
    try:
        named = {"name": re.sub(r"\W+", "_", file.stem)} | tomllib.loads(text)
        return Adapter.model_validate(named | {"file": file.absolute()})
    except tomllib.TOMLDecodeError as error:
        raise AuditError(f"{file}: the adapter header is not valid TOML: {error}") from None
    except ValidationError as error:
        first = error.errors()[0]
        raise AuditError(f"{file}: adapter header, {first['loc'][0]}: {first['msg']}") from None


def built_in_adapters() -> dict[str, Adapter]:
    declared = [file for file in sorted(ADAPTERS.glob("*.py")) if _HEADER.search(file.read_text())]
    return {adapter.name: adapter for adapter in map(read_adapter, declared)}
