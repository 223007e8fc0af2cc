"""Reads `--system`: which adapter, and which code of its framework."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from packaging.version import InvalidVersion, Version

from audit.errors import AuditError
from audit.frameworks.adapter import Adapter, built_in_adapters, read_adapter

Origin = Literal["none", "release", "latest", "checkout", "git"]


@dataclass(frozen=True)
class SystemSpec:
    adapter: Adapter
    origin: Origin
    location: str = ""
    """The version, path or URL."""
    config: dict[str, Any] | None = None
    """Its own settings, in place of the run's."""

    @property
    def release(self) -> str | None:
        return self.location if self.origin == "release" else None

    def __str__(self) -> str:
        """Without paths and URLs, which can hold a user's name or a token."""
        name = self.adapter.name
        return name if self.origin == "none" else f"{name}@{self.release or self.origin}"


def parse_system(text: str) -> SystemSpec:
    name, at, wanted = (text, "", "") if Path(text).is_file() else text.partition("@")
    adapter = _find_adapter(name)
    if adapter.package is None:
        if at:
            raise AuditError(f"{adapter.name} has no versions: use --system {name}.")
        return SystemSpec(adapter, "none")
    if not at:
        wanted = adapter.versions[-1] if adapter.versions else "latest"
    if wanted == "latest":
        return SystemSpec(adapter, "latest")
    if wanted.startswith("git+"):
        return SystemSpec(adapter, "git", wanted)
    try:
        return SystemSpec(adapter, "release", str(Version(wanted)))
    except InvalidVersion:
        checkout = Path(wanted).expanduser()
        if not wanted or not checkout.is_dir():
            raise unknown_version(adapter, wanted) from None
        return SystemSpec(adapter, "checkout", str(checkout.resolve()))


def unknown_version(adapter: Adapter, wanted: str) -> AuditError:
    choices = ", ".join([*adapter.versions, "any other release", "latest", "a checkout's path"])
    return AuditError(f"Unknown version {wanted!r} of {adapter.name}. Use {choices} or git+URL.")


def _find_adapter(name: str) -> Adapter:
    if name.endswith(".py"):
        if not Path(name).is_file():
            raise AuditError(f"There is no adapter file {name}.")
        return read_adapter(Path(name))
    built_in = built_in_adapters()
    if name.lower() not in built_in:
        choices = ", ".join(built_in)
        raise AuditError(f"Unknown system {name!r}. Choose from {choices}, or give FILE.py.")
    return built_in[name.lower()]
