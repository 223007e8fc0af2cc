"""Which stores on a shared server are ours to remove, kept on disk so that it survives a crash."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout


class Leases:
    """A file for each store, in a folder that its audit keeps locked for as long as it lives."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @classmethod
    @contextmanager
    def hold(cls, root: Path) -> Iterator["Leases"]:
        """Starts with the leases of every audit under `root` that has ended."""
        own = root / uuid4().hex
        root.mkdir(parents=True, exist_ok=True)
        with _lock_of(own):
            with _lock_of(root):
                own.mkdir()
                for other in [path for path in root.iterdir() if path.is_dir() and path != own]:
                    _inherit(other, own)
            try:
                yield cls(own)
            finally:
                if not any(own.iterdir()):
                    with _lock_of(root):
                        _remove(own)

    def take(self, name: str) -> None:
        (self._folder / name).touch()

    def release(self, name: str) -> None:
        (self._folder / name).unlink(missing_ok=True)

    def names(self) -> list[str]:
        return sorted(file.name for file in self._folder.iterdir())


def _inherit(other: Path, own: Path) -> None:
    try:
        with _lock_of(other).acquire(blocking=False):
            for lease in other.iterdir():
                lease.rename(own / lease.name)
            _remove(other)
    except Timeout:
        pass  # its audit is still running


def _lock_of(folder: Path) -> FileLock:
    return FileLock(f"{folder}.lock")


def _remove(folder: Path) -> None:
    folder.rmdir()
    Path(f"{folder}.lock").unlink(missing_ok=True)
