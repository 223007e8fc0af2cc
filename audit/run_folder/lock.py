"""One command at a time writes to a folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from audit.errors import AuditError

LOCK = ".lock"


@contextmanager
def exclusively(folder: Path) -> Iterator[None]:
    lock = FileLock(folder / LOCK, blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise AuditError(f"Another audit command is using {folder}. Wait for it to end.") from None
    try:
        yield
    finally:
        lock.release()
