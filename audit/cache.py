"""Where environments and models are kept between runs."""

import os
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from uuid import uuid4

from filelock import FileLock
from platformdirs import user_cache_path

AREAS = ("environments", "models", "servers")
MARK = ".built-by-audit"


def cache_root() -> Path:
    return Path(os.environ.get("AUDIT_CACHE") or user_cache_path("lapse-audit")).absolute()


def cached_folders() -> Iterator[Path]:
    """Only those that `cached` made, since AUDIT_CACHE may name a folder with other things."""
    for area in AREAS:
        yield from (mark.parent for mark in cache_root().glob(f"{area}/*/{MARK}"))


def cached(area: str, name: str, build: Callable[[Path], None]) -> Path:
    """A folder that `build` fills once. It appears whole or not at all, whoever else builds."""
    folder = cache_root() / area / name
    if folder.exists():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            for abandoned in folder.parent.glob(f"{name}.*.partial"):
                shutil.rmtree(abandoned, ignore_errors=True)
            # A new name each time: the installer of a killed run may still be writing to the old.
            partial = folder.with_name(f"{name}.{uuid4().hex[:8]}.partial")
            partial.mkdir()
            try:
                build(partial)
                (partial / MARK).touch()
                partial.rename(folder)
            finally:
                shutil.rmtree(partial, ignore_errors=True)
    return folder
