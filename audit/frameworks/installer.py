"""Runs uv and git, with the user's own index settings and none of their keys."""

import os
import platform
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import Any

from packaging.specifiers import SpecifierSet
from uv import find_uv_bin

from audit.errors import AuditError

WORKER_PYTHONS = ">=3.11"
_NAMES = {"PATH", "HOME", "USER", "LANG", "TMPDIR", "NETRC", "SSH_AUTH_SOCK", "CC", "CXX"}
_PREFIXES = ("UV_", "GIT_", "SSL_CERT_", "XDG_")


class InstallError(AuditError):
    pass


def installer_environment() -> dict[str, str]:
    """Building a package runs its code, so this is an allow-list too."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if name in _NAMES or name.startswith(_PREFIXES) or name.lower().endswith("_proxy")
    }
    if index := os.environ.get("PIP_INDEX_URL"):
        kept.setdefault("UV_INDEX_URL", index)
    return kept


def uv(*arguments: str | Path, stdin: str = "") -> str:
    # An empty folder, so that the settings of whatever project the user is in do not apply.
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run(
            [find_uv_bin(), "--color=never", *arguments],
            input=stdin,
            capture_output=True,
            text=True,
            cwd=folder,
            env=installer_environment(),
        )
    if done.returncode:
        raise InstallError(done.stderr.strip())
    return done.stdout


def find_python(wanted: str) -> str:
    """The running one if it will do. Otherwise uv finds one, or downloads it if it is allowed."""
    versions = SpecifierSet(wanted)
    if versions.contains(platform.python_version(), prereleases=True):
        return sys.executable
    with tempfile.TemporaryDirectory() as folder:
        try:
            uv("venv", "--python", str(versions & WORKER_PYTHONS), folder)
        except InstallError as error:
            raise InstallError(
                f"It needs Python {wanted}, and audit runs on {platform.python_version()}. Put "
                f"one on the PATH, or get one with `uv python install '{wanted}'`.\n{error}"
            ) from None
        return str(Path(folder, "bin", "python").resolve())


def look_up(requirement: str, python: str) -> dict[str, Any]:
    """What a requirement resolves to today, as an entry of a pylock.toml."""
    options = ("--no-deps", "--format=pylock.toml", "--refresh", "--python", python)
    lock = tomllib.loads(uv("pip", "compile", "-", *options, stdin=requirement))
    package: dict[str, Any] = lock["packages"][0]
    return package


def git(checkout: Path, *arguments: str) -> str | None:
    """None if the folder is not in a repository, or git is not installed."""
    try:
        return subprocess.check_output(
            ["git", "-C", checkout, *arguments],
            text=True,
            stderr=subprocess.DEVNULL,
            env=installer_environment(),
        )
    except (subprocess.CalledProcessError, FileNotFoundError):
        return None
