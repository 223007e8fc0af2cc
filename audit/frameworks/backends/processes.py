"""The near end of a watchdog: servers that share a scratch folder, and live and die together."""

import asyncio
import contextlib
import json
import os
import signal
import sys
import tempfile
from collections.abc import AsyncIterator
from pathlib import Path
from typing import IO, Any

from audit.frameworks.backends import watchdog
from audit.frameworks.worker import sealed_environment

Command = dict[str, Any]
"""Keywords for `subprocess.Popen`."""


class Processes:
    def __init__(self, folder: Path, process: asyncio.subprocess.Process, log: IO[bytes]) -> None:
        assert process.stdin and process.stdout
        self.folder = folder
        self._process, self._input, self._log = process, process.stdin, log
        self._ended = asyncio.create_task(process.stdout.read())
        self._gone = asyncio.create_task(self._outlast_the_watchdog())

    @classmethod
    @contextlib.asynccontextmanager
    async def watched(cls, parent: Path) -> AsyncIterator["Processes"]:
        """The folder is the watchdog's to remove from the first, before anything is put in it."""
        with (
            tempfile.TemporaryFile("a+b") as log,
            tempfile.TemporaryDirectory(
                prefix="audit-servers-", dir=parent, ignore_cleanup_errors=True
            ) as folder,
        ):
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-I", "-S", watchdog.__file__, folder),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
                env=sealed_environment(Path(folder)),
                start_new_session=True,  # Ctrl-C is ours to handle
            )
            processes = cls(Path(folder), process, log)
            try:
                yield processes
            finally:
                processes._input.close()
                await processes._gone

    def start(self, *commands: Command) -> None:
        self._input.write(json.dumps(commands, default=str).encode() + b"\n")

    async def ended(self, within: float = 0) -> bool:
        done, _ = await asyncio.wait([self._ended], timeout=within)
        return bool(done)

    def last_words(self) -> str:
        self._log.seek(0)
        return "\n".join(self._log.read().decode(errors="replace").splitlines()[-6:])

    async def _outlast_the_watchdog(self) -> None:
        """If it is itself killed, its servers are ours to end."""
        await self._process.wait()
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)
