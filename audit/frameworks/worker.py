"""The near end of the pipe to one worker process."""

import asyncio
import contextlib
import itertools
import json
import os
import re
import shutil
import signal
import tempfile
from datetime import UTC, date, datetime, time
from pathlib import Path
from typing import Any

from audit.frameworks.adapter import Adapter
from audit.headers import ADAPTERS

LAUNCH = ADAPTERS / "launch.py"
MAX_LINE_BYTES = 256 * 2**20
EXIT_SECONDS = 5
STALL_SECONDS = 300
_MAY_ASK_THE_WRITER = ("write", "write_messages", "recall")
_MACHINE_FAULT = re.compile(r"^\w*(Connect|Timeout|Unavailable|Transient)|No space left")


class AdapterError(Exception):
    """The adapter, or its framework, raised an exception."""

    def __init__(self, kind: str, message: str, operation: str = "") -> None:
        super().__init__(f"{kind}: {message}")
        self.kind, self.message, self.operation = kind, message, operation

    @property
    def may_come_from_a_reply(self) -> bool:
        return self.operation.startswith("write") and not _MACHINE_FAULT.search(str(self))


class WorkerLost(Exception):
    """The worker or its back end went away, through no fault of the writer's."""


def noon(day: date) -> str:
    """Noon UTC is the same day in nearly every time zone."""
    return datetime.combine(day, time(12), UTC).isoformat()


def sealed_environment(home: Path) -> dict[str, str]:
    """Everything that a framework's process inherits: no keys, proxies or settings files."""
    return {
        "PATH": os.environ.get("PATH", os.defpath),
        "HOME": str(home),
        "TMPDIR": str(home),
        "LANG": "C.UTF-8",
        "TZ": "UTC",
        "PYTHON_DOTENV_DISABLED": "1",
        "DO_NOT_TRACK": "1",
        "OPENBLAS_NUM_THREADS": "1",
        "MALLOC_ARENA_MAX": "2",  # or each thread keeps the memory of every store that it served
    }


class Worker:
    def __init__(self, python: Path, adapter: Adapter, day: date, env: dict[str, str]) -> None:
        self.day = day
        self.methods: frozenset[str] = frozenset()
        self.date_is_fixed = False
        self.open_stores = 0
        self.stores_served = 0
        self.alive = True
        self._scratch = Path(tempfile.mkdtemp(prefix="audit-worker-"))
        self._process: asyncio.subprocess.Process | None = None
        self._ids = itertools.count()
        self._waiting: dict[int, asyncio.Future[dict[str, Any]]] = {}
        self.started = asyncio.create_task(self._start(python, adapter, env))

    async def _start(self, python: Path, adapter: Adapter, env: dict[str, str]) -> None:
        with (self._scratch / "log").open("wb") as log:
            self._process = await asyncio.create_subprocess_exec(
                *(python, "-P", LAUNCH, "worker", adapter.file),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
                cwd=self._scratch,
                env=sealed_environment(self._scratch) | adapter.env | env,
                limit=MAX_LINE_BYTES,
                start_new_session=True,  # Ctrl-C is ours to handle
            )
        self._listening = asyncio.create_task(self._listen(self._process))
        travel_to = noon(self.day) if adapter.clock == "system" else None
        loaded = await self.ask("load", travel_to=travel_to)
        self.methods, self.date_is_fixed = frozenset(loaded["methods"]), loaded["date_is_fixed"]

    async def ask(self, operation: str, **arguments: Any) -> Any:
        if not self.alive:
            raise WorkerLost("the framework's process has ended")
        assert self._process and self._process.stdin
        number = next(self._ids)
        request = {"id": number, "operation": operation, "arguments": arguments}
        self._waiting[number] = asyncio.get_running_loop().create_future()
        self._process.stdin.write(json.dumps(request).encode() + b"\n")
        try:
            # Only the trial can tell a wait for the writer from a stall.
            async with asyncio.timeout(None if operation in _MAY_ASK_THE_WRITER else STALL_SECONDS):
                reply = await self._waiting[number]
        except TimeoutError:
            self.alive = False
            raise WorkerLost(f"{operation} did nothing for {STALL_SECONDS} s") from None
        finally:
            del self._waiting[number]
        if "error" in reply:
            raise AdapterError(reply["kind"], reply["error"], operation)
        return reply["result"]

    async def _listen(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdout
        while (line := await process.stdout.readline()).endswith(b"\n"):
            reply = json.loads(line)
            if (waiting := self._waiting.get(reply["id"])) and not waiting.done():
                waiting.set_result(reply)
        self.alive = False
        lost = f"the framework's process ended with code {await process.wait()}"
        for waiting in self._waiting.values():
            if not waiting.done():
                waiting.set_exception(WorkerLost(lost))

    async def stop(self) -> None:
        self.alive = False
        self.started.cancel()
        await asyncio.gather(self.started, return_exceptions=True)
        if self._process and self._process.stdin:
            self._process.stdin.close()
            await asyncio.wait([self._listening], timeout=EXIT_SECONDS)
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
            await self._process.wait()
        shutil.rmtree(self._scratch, ignore_errors=True)
