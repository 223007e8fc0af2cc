"""What an adapter file says about itself, read without importing it."""

import re
import tomllib
from pathlib import Path
from typing import Literal

from packaging.specifiers import SpecifierSet
from packaging.version import Version
from pydantic import ConfigDict, Field, ValidationError, field_validator

from audit.application import Remedy
from audit.errors import AuditError
from audit.frameworks.services import DATABASES, Service
from audit.headers import built_in_headers, read_header
from audit.model import Record, Usage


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
    python: str = ""
    """The Pythons that its framework installs on, such as `<3.14`."""
    requires: tuple[str, ...] = ()
    env: dict[str, str] = {}
    server: Service | str | None = None
    """The server that `setup.backend` leads to: its own, or the name of a known one."""
    sandbox: tuple[str, ...] | None = None
    """Set if its model runs commands: the system's programs that they need in the sandbox."""
    clock: Literal["argument", "system", "real"] = "argument"
    instructions: bool = False
    instructions_since: str = "0"
    """The first release with a hook for them, so that `--dry-run` prices no earlier one."""
    needs_tools: bool = False
    """Its model stores notes by calling tools."""
    embeds: bool = True
    settings: tuple[str, ...] | None = None
    """The dotted keys that `--config` may set; None allows any."""
    choices: tuple[str, ...] = ()
    """What the adapter decided that could sway a result. They are stated beside each result."""
    volatile: tuple[re.Pattern[str], ...] = ()
    """The parts of a prompt that differ between identical requests."""
    max_stores: int = Field(default=320, gt=0)
    memory_mb: int = 500
    disk_mb: int | None = None
    """The size of its environment, told to the user before it is downloaded."""
    estimates: tuple[Estimate, ...] = ()

    # Results name a system but not its adapter's file, so these count only in a built-in one.
    title: str | None = None
    vendor: str | None = None
    """How its makers write its name. Their bug form's templates then sit beside the file."""
    no_reports: str | None = None
    """Why its makers take no bug reports."""
    baseline: bool = False
    """It is the writer alone, with no framework."""

    @field_validator("server", mode="before")
    @classmethod
    def _is_a_server(cls, server: object) -> object:
        if not isinstance(server, str):
            return Service.model_validate(server)
        if server not in DATABASES and server not in _server_owners():
            raise ValueError(f"use {', '.join(known_services())} or a table of your own")
        return server

    @field_validator("python")
    @classmethod
    def _is_a_range(cls, python: str) -> str:
        return str(SpecifierSet(python))

    @field_validator("instructions_since")
    @classmethod
    def _is_a_version(cls, version: str) -> str:
        return str(Version(version))

    @field_validator("unsupported")
    @classmethod
    def _has_valid_ranges(cls, unsupported: dict[str, str]) -> dict[str, str]:
        return {str(SpecifierSet(versions)): cause for versions, cause in unsupported.items()}

    @property
    def server_owner(self) -> "Adapter":
        """Itself, unless it names the server that a built-in adapter declares."""
        if isinstance(self.server, str) and self.server not in DATABASES:
            return read_adapter(_server_owners()[self.server])
        return self

    @property
    def service(self) -> Service | None:
        server = self.server_owner.server
        return DATABASES[server] if isinstance(server, str) else server

    def can_take(self, remedy: Remedy, version: str | None = None) -> bool:
        """As far as the header tells: a version may still turn out to have no hook."""
        is_too_old = version is not None and Version(version) < Version(self.instructions_since)
        return (self.instructions and not is_too_old) or not remedy.instruction

    def seems_to_define(self, method: str) -> bool:
        """Good enough for an estimate. Only a worker can tell for sure."""
        return f"def {method}(".encode() in self.file.read_bytes()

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
    try:
        named = {"name": re.sub(r"\W+", "_", file.stem)} | read_header(file)
        return Adapter.model_validate(named | {"file": file.absolute()})
    except tomllib.TOMLDecodeError as error:
        raise AuditError(f"{file}: the adapter header is not valid TOML: {error}") from None
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(map(str, first["loc"][: 2 if first["loc"][0] == "server" else 1]))
        raise AuditError(f"{file}: adapter header, {key}: {first['msg']}") from None


def built_in_adapters() -> dict[str, Adapter]:
    return {adapter.name: adapter for adapter in map(read_adapter, built_in_headers())}


def baseline_adapter() -> Adapter:
    return next(adapter for adapter in built_in_adapters().values() if adapter.baseline)


def known_services() -> dict[str, Service]:
    """Those that any adapter may name. docker-compose.yml has each."""
    declared = (adapter.server for adapter in built_in_adapters().values())
    return DATABASES | {each.name: each for each in declared if isinstance(each, Service)}


def _server_owners() -> dict[str, Path]:
    servers = {file: header.get("server") for file, header in built_in_headers().items()}
    return {each["name"]: file for file, each in servers.items() if isinstance(each, dict)}
