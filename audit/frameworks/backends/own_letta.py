"""A Letta server and its database, which audit starts and which end with it."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from audit.errors import AuditError
from audit.frameworks.adapter import ADAPTERS
from audit.frameworks.backends import postgres
from audit.frameworks.backends.base import Backend
from audit.frameworks.backends.processes import Command, Processes
from audit.frameworks.environment import Environment
from audit.frameworks.worker import WorkerLost, sealed_environment

log = logging.getLogger("audit")

START_SECONDS = 600
NOTICE_SECONDS = 1
"""How long after a request fails the watchdog may take to see that a server has ended."""


class OwnLetta(Backend):
    def __init__(self, python: Path, database: Path, running: AsyncExitStack) -> None:
        self._python, self._database, self._running = python, database, running
        self._processes: Processes
        self._address: dict[str, str] = {}
        self._restarting = asyncio.Lock()
        self._given_up: str | None = None

    async def address(self) -> dict[str, str]:
        async with self._restarting:
            if not self._given_up and await self._processes.ended():
                log.warning("The Letta server or its database ended. Starting them again.")
                try:
                    await self.start()
                except AuditError as error:
                    self._given_up = str(error)
        if self._given_up:
            raise WorkerLost(self._given_up)
        return self._address

    async def failed_since(self, address: dict[str, str]) -> bool:
        return await self._processes.ended(NOTICE_SECONDS) or address != self._address

    async def start(self) -> None:
        self._address = {}
        await self._running.aclose()
        watchdoged = Processes.watchdoged(postgres.scratch_parent())
        self._processes = processes = await self._running.enter_async_context(watchdoged)
        # The server runs any code that it is sent, so other users of this machine are kept out.
        password = secrets.token_hex(16)
        database, home = processes.folder / "db", processes.folder / "letta"
        processes.start(
            postgres.command(self._database, database), self._command(home, database, password)
        )
        deadline = asyncio.get_running_loop().time() + START_SECONDS
        while not (home / "url").exists():
            if await processes.ended(0.05) or asyncio.get_running_loop().time() > deadline:
                raise AuditError(
                    f"The Letta server did not start:\n{processes.last_words()}\n"
                    f"Try a tested version. {postgres.USE_COMPOSE}"
                )
        self._address = {"url": (home / "url").read_text(), "password": password}

    def _command(self, home: Path, database: Path, password: str) -> Command:
        home.mkdir(mode=0o700)
        settings = {
            "LETTA_PG_URI": postgres.uri(database),
            "LETTA_SERVER_SECURE": "true",
            "LETTA_SERVER_PASSWORD": password,
        }
        return {
            "args": [self._python, "-P", ADAPTERS / "letta_server.py"],
            "cwd": home,
            "env": sealed_environment(home) | settings,
        }


@asynccontextmanager
async def own_letta(environment: Environment) -> AsyncIterator[OwnLetta]:
    database = await asyncio.to_thread(postgres.download)
    async with AsyncExitStack() as running:
        server = OwnLetta(environment.python, database, running)
        log.info("Starting Letta V1 server (retired) and its database.")
        await server.start()
        yield server
