"""A throwaway PostgreSQL with pgvector, installed from conda-forge."""

import asyncio
import logging
import os
import platform
import shutil
import stat
import sys
import tempfile
from pathlib import Path

from audit.cache import cached
from audit.errors import AuditError
from audit.frameworks.backends.processes import Command
from audit.frameworks.worker import sealed_environment

log = logging.getLogger("audit")

PACKAGES = ("postgresql 18.*", "pgvector 0.8.*")
PLATFORMS = {("Linux", "x86_64"), ("Linux", "aarch64"), ("Darwin", "x86_64"), ("Darwin", "arm64")}
USE_COMPOSE = "Use --backend compose, with docker-compose.yml or a server of your own."
USER = "audit"
LONGEST_PARENT = 50
"""A socket's whole path must fit in about 100 bytes."""


def require_platform() -> None:
    system, machine = platform.system(), platform.machine()
    if (system, machine) not in PLATFORMS:
        raise AuditError(f"audit cannot install PostgreSQL on {system} {machine}. {USE_COMPOSE}")


def download() -> Path:
    name = f"postgresql-18-{platform.machine()}"
    return cached("servers", name, lambda folder: asyncio.run(_download(folder)))


async def _download(folder: Path) -> None:
    import rattler

    log.info("Downloading PostgreSQL and pgvector from conda-forge: about 45 MB (once).")
    unpacked = folder / "unpacked"
    try:
        config = rattler.Config.load_from_default_locations("pixi")  # mirrors and proxies
        records = await rattler.solve(
            ["conda-forge"],
            PACKAGES,
            gateway=rattler.Gateway.from_config(config, cache_dir=folder / "index"),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(records, unpacked, folder, show_progress=False, config=config)
    except Exception as error:  # rattler's errors share no base class
        raise AuditError(f"Could not install PostgreSQL: {error}\n{USE_COMPOSE}") from None
    for record in unpacked.glob("conda-meta/*.json"):
        record.rename(folder / record.name)
    shutil.rmtree(unpacked)
    shutil.rmtree(folder / "index")


def scratch_parent() -> Path:
    """The temporary folder, unless PostgreSQL could not use it."""
    parent = Path(tempfile.gettempdir()).resolve()
    is_open = all(each.stat().st_mode & stat.S_IXOTH for each in (parent, *parent.parents))
    fits = len(bytes(parent)) <= LONGEST_PARENT
    return parent if fits and (is_open or os.geteuid() != 0) else Path("/tmp")


def command(downloaded: Path, home: Path) -> Command:
    """Serves an empty database on a socket in the new folder `home`."""
    home.mkdir(mode=0o700)
    # A private HOME would hide packages that were installed for this user alone.
    variables = {"PGUSER": USER, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    return {
        "args": [sys.executable, "-P", Path(__file__).with_name("postgres_server.py"), downloaded],
        "cwd": home,
        "env": sealed_environment(home) | variables,
    }


def address(home: Path) -> dict[str, str]:
    """The host is the folder of its socket. The database is `postgres`, and has no password."""
    return {"postgres_host": str(home), "postgres_user": USER}


def is_ready(home: Path) -> bool:
    try:
        return (home / "data" / "postmaster.pid").read_text().split()[-1:] == ["ready"]
    except FileNotFoundError:
        return False
