"""A PostgreSQL, an adapter's own server or both, which audit starts and which end with it."""

import asyncio
import json
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from audit.errors import AuditError
from audit.frameworks.adapter import Adapter
from audit.frameworks.backends import postgres
from audit.frameworks.backends.base import Backend
from audit.frameworks.backends.processes import Command, Processes
from audit.frameworks.environment import Environment
from audit.frameworks.worker import LAUNCH, WorkerLost, sealed_environment
from audit.headers import title_of

log = logging.getLogger("audit")

START_SECONDS = 600
NOTICE_SECONDS = 1
"""How long after a request fails the watchdog may take to see that a server has ended."""


class OwnServer(Backend):
    def __init__(
        self, owner: Adapter, python: Path, postgres_files: Path | None, running: AsyncExitStack
    ) -> None:
        assert owner.service
        self._owner, self._service = owner, owner.service
        self._python, self._postgres_files, self._running = python, postgres_files, running
        self._processes: Processes
        self._address: dict[str, str] = {}
        self._restarting = asyncio.Lock()
        self._given_up: str | None = None

    async def address(self) -> dict[str, str]:
        async with self._restarting:
            if not self._given_up and await self._processes.ended():
                log.warning(
                    f"The {self._service.title} server or its database ended. Starting them again."
                )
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
        watched = Processes.watched(postgres.scratch_parent())
        self._processes = processes = await self._running.enter_async_context(watched)
        database, home = processes.folder / "db", processes.folder / "server"
        serves = "serve" in self._service.embedded
        commands, address = [], {}
        if self._postgres_files:
            commands.append(postgres.command(self._postgres_files, database))
            address = postgres.address(database)
        # A server may run any code that it is sent, so other users of this machine are kept out.
        login = {self._service.secret: secrets.token_hex(16)}
        if serves:
            commands.append(self._serve(home, address | login))
        processes.start(*commands)
        deadline = asyncio.get_running_loop().time() + START_SECONDS
        while not ((home / "url").exists() if serves else postgres.is_ready(database)):
            if await processes.ended(0.05) or asyncio.get_running_loop().time() > deadline:
                raise AuditError(
                    f"The {self._service.title} server did not start:\n{processes.last_words()}\n"
                    f"Try a tested version. {postgres.USE_COMPOSE}"
                )
        self._address = {"url": (home / "url").read_text()} | login if serves else address

    def _serve(self, home: Path, backend: dict[str, str]) -> Command:
        home.mkdir(mode=0o700)
        variables = self._owner.env | {"AUDIT_BACKEND": json.dumps(backend)}
        return {
            "args": [self._python, "-P", LAUNCH, "server", self._owner.file],
            "cwd": home,
            "env": sealed_environment(home) | variables,
        }


@asynccontextmanager
async def own_server(adapter: Adapter, environment: Environment) -> AsyncIterator[OwnServer]:
    owner = adapter.server_owner
    assert owner.service
    has_database = "postgres" in owner.service.embedded
    postgres_files = await asyncio.to_thread(postgres.download) if has_database else None
    async with AsyncExitStack() as running:
        server = OwnServer(owner, environment.python, postgres_files, running)
        log.info(f"Starting {title_of(owner.name)}{' and its database' * has_database}.")
        await server.start()
        yield server
