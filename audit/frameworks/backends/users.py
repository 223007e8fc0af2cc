"""Tells which of the audits on this machine that share a server is the last to leave it."""

import asyncio
import fcntl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import IO


class Users:
    """Each holds a shared lock on one file, which the system drops if it dies."""

    def __init__(self, file: IO[str]) -> None:
        self._file = file

    @classmethod
    @asynccontextmanager
    async def join(cls, path: Path) -> AsyncIterator["Users"]:
        with path.open("a") as file:
            users = cls(file)
            while not users._lock(fcntl.LOCK_SH):
                await asyncio.sleep(0.1)
            yield users

    def leave(self) -> bool:
        """Whether this was the last. If so, no other can join until its block ends."""
        fcntl.flock(self._file, fcntl.LOCK_UN)
        return self._lock(fcntl.LOCK_EX)

    def _lock(self, kind: int) -> bool:
        try:
            fcntl.flock(self._file, kind | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True
