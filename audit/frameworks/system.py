"""A framework that is ready for trials, and the stores that it opens."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from datetime import UTC, date, datetime
from typing import Any
from uuid import uuid4

from pydantic import ValidationError

from audit.frameworks.adapter import Adapter
from audit.frameworks.backends import Backend, Listen, open_backend
from audit.frameworks.environment import Environment
from audit.frameworks.pool import Pool
from audit.frameworks.worker import AdapterError, Worker, WorkerLost, noon
from audit.model import Memory, Message, Snapshot

TIDY_SECONDS = 60
_DATES = ("valid_at", "invalid_at", "created_at")


class Store:
    """One trial's store, in a worker."""

    def __init__(self, adapter: Adapter, worker: Worker, name: str) -> None:
        self._adapter, self._worker, self._name = adapter, worker, name

    @property
    def can_recall(self) -> bool:
        return "recall" in self._worker.methods

    @property
    def can_converse(self) -> bool:
        return "write_messages" in self._worker.methods

    @property
    def can_prefill(self) -> bool:
        return "prefill" in self._worker.methods

    @property
    def can_update(self) -> bool:
        return "update" in self._worker.methods

    async def write(self, said: str, day: date) -> None:
        await self._worker.ask("write", name=self._name, said=said, when=noon(day))

    async def write_messages(self, messages: Sequence[Message], day: date) -> None:
        plain = [each.as_sent() for each in messages]
        await self._worker.ask("write_messages", name=self._name, messages=plain, when=noon(day))

    async def prefill(self, notes: Sequence[str], day: date) -> None:
        await self._worker.ask("prefill", name=self._name, notes=notes, when=noon(day))

    async def update(self, old: Memory, new: Memory, day: date) -> None:
        plain = {"old": old.model_dump(mode="json"), "new": new.model_dump(mode="json")}
        await self._worker.ask("update", name=self._name, **plain, when=noon(day))

    async def read(self, day: date) -> Snapshot:
        found = await self._worker.ask("memories", name=self._name, when=noon(day))
        return self._snapshot(found, day)

    async def recall(self, question: str, day: date) -> Snapshot:
        found = await self._worker.ask("recall", name=self._name, question=question, when=noon(day))
        return self._snapshot(found, day)

    async def fault_in(self, request: dict[str, Any], reply: dict[str, Any]) -> str | None:
        """Why the framework could not use this reply, if it could not."""
        if "check_reply" in self._worker.methods:
            try:
                await self._worker.ask("check_reply", name=self._name, request=request, reply=reply)
            except AdapterError as error:
                return error.message
        return None

    def _snapshot(self, found: list[Any], day: date) -> Snapshot:
        if self._adapter.clock == "real":
            day = _today()
        elif self._worker.date_is_fixed:
            day = self._worker.day
        try:
            return Snapshot(memories=tuple(map(_memory, found)), seen_on=day)
        except ValidationError as error:
            first = error.errors()[0]
            raise AdapterError("Bad memory", f"{first['loc']}: {first['msg']}") from None


def _today() -> date:
    return datetime.now(UTC).date()


def _memory(found: Any) -> Memory:
    if not isinstance(found, dict):
        return Memory(text=found)
    days = {name: str(found[name])[: len("2026-01-01")] for name in _DATES if found.get(name)}
    return Memory.model_validate(found | days)


class System:
    def __init__(
        self, adapter: Adapter, environment: Environment, backend: Backend, config: dict[str, Any]
    ) -> None:
        self.adapter = adapter
        self._backend = backend
        self._config = config
        self._must_leave_server = False
        variables = backend.worker_environment()
        self._pool = Pool(lambda day: Worker(environment.python, adapter, day, variables))

    @property
    def real_day(self) -> date | None:
        """Today, for a framework whose clock cannot be set."""
        return _today() if self.adapter.clock == "real" else None

    @classmethod
    @asynccontextmanager
    async def start(
        cls,
        adapter: Adapter,
        environment: Environment,
        *,
        backend: str,
        config: dict[str, Any],
        gateway_url: str,
        listen: Listen,
    ) -> AsyncIterator["System"]:
        async with open_backend(backend, adapter, environment, gateway_url, listen) as started:
            system = cls(adapter, environment, started, config)
            try:
                await system._remove_leftovers(gateway_url)
                yield system
            finally:
                try:
                    await system._remove_leftovers(gateway_url)
                    await system._leave_server()
                finally:
                    await system._pool.close()

    def expect(self, stores: int, day: date) -> None:
        self._pool.expect(stores, day)

    def store(
        self, base_url: str, day: date, instructions: str | None = None
    ) -> AbstractAsyncContextManager[Store]:
        """An empty store whose model calls go to `base_url`."""
        return self._store(f"lapse_audit_{uuid4().hex}", base_url, day, self._config, instructions)

    @asynccontextmanager
    async def _store(
        self, name: str, base_url: str, day: date, config: dict[str, Any], instructions: str | None
    ) -> AsyncIterator[Store]:
        address = await self._backend.address()
        setup = {
            "name": name,
            "base_url": self._backend.as_seen_by_server(base_url),
            "config": config,
            "instructions": instructions,
            "backend": address,
        }
        self._backend.lease(name)
        async with self._pool.worker(day) as worker:
            went_well = False
            try:
                await worker.ask("open", setup=setup)
                # Not before: another try with a wrong password could lock the user out.
                self._must_leave_server = "leave_server" in worker.methods
                yield Store(self.adapter, worker, name)
                went_well = True
            except AdapterError as error:
                message = self._backend.without_secrets(error.message)
                told = AdapterError(error.kind, message, error.operation)
                if await self._backend.failed_since(address):
                    raise WorkerLost(f"the back end went away ({told})") from None
                raise told from None
            finally:
                # What was read back stands, even if tidying up fails.
                with suppress(AdapterError, WorkerLost):
                    await worker.ask("close", name=name)
                    if went_well:  # or the framework may still have been writing
                        self._backend.release(name)

    async def _leave_server(self) -> None:
        """Removes what all stores shared. If this fails, the next run does it."""
        if self._must_leave_server and self._backend.leave():
            with suppress(AdapterError, WorkerLost, TimeoutError):
                async with asyncio.timeout(TIDY_SECONDS), self._pool.worker(_today()) as worker:
                    await worker.ask("leave_server", backend=await self._backend.address())

    async def _remove_leftovers(self, base_url: str) -> None:
        """Closing a store removes all that bears its name. What stays is tried again next time."""
        with suppress(AdapterError, WorkerLost, TimeoutError):
            for name in await self._backend.leftovers():
                async with (
                    asyncio.timeout(TIDY_SECONDS),
                    self._store(name, base_url, _today(), {}, None),
                ):
                    pass
