"""Serves one adapter's stores to `audit`, as JSON lines, until the pipe closes."""

import asyncio
import importlib.util
import inspect
import json
import os
import shutil
import signal
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, BinaryIO

from . import clock
from .protocol import Json, Setup
from .reply_types import build_reply_types

THREADS = 1024  # made on demand; most of them only wait for the writer
CANCEL_SECONDS = 1
CLEAN_UP_SECONDS = 3


class Stores:
    """The operations that `audit` can ask for."""

    def __init__(self, adapter_file: Path) -> None:
        self._file = adapter_file
        self._adapter: ModuleType
        self._open: dict[str, Any] = {}
        self._calling: dict[str, asyncio.Task[Any]] = {}

    async def load(self, travel_to: str | None) -> Json:
        if travel_to:
            clock.start(datetime.fromisoformat(travel_to))
        self._adapter = load_adapter(self._file)
        methods = [name for name in dir(self._adapter.Store) if not name.startswith("_")]
        return {
            "methods": methods + ["leave_server"] * hasattr(self._adapter, "leave_server"),
            "date_is_fixed": getattr(self._adapter, "DATE_FIXED_AT_IMPORT", False),
        }

    async def open(self, setup: Json) -> None:
        store = self._open[setup["name"]] = await _call(self._adapter.Store, Setup(**setup))
        if hasattr(store, "open"):
            await _call(store.open)
        build_reply_types()  # only now, since a framework may import its client late

    async def write(self, name: str, said: str, when: str) -> None:
        await self._until_closed(name, self._open[name].write, said, _move_to(when))

    async def write_messages(self, name: str, messages: list[Json], when: str) -> None:
        await self._until_closed(name, self._open[name].write_messages, messages, _move_to(when))

    async def prefill(self, name: str, notes: list[str], when: str) -> None:
        await _call(self._open[name].prefill, notes, _move_to(when))

    async def memories(self, name: str, when: str) -> list[Any]:
        _move_to(when)
        return _as_list(await _call(self._open[name].memories))

    async def recall(self, name: str, question: str, when: str) -> list[Any]:
        recall, moment = self._open[name].recall, _move_to(when)
        if "when" in inspect.signature(recall).parameters:
            recall = partial(recall, when=moment)
        return _as_list(await self._until_closed(name, recall, question))

    async def update(self, name: str, old: Json, new: Json, when: str) -> None:
        _move_to(when)
        await _call(self._open[name].update, old, new)

    async def check_reply(self, name: str, request: Json, reply: Json) -> None:
        await _call(self._open[name].check_reply, request, reply)

    async def close(self, name: str) -> None:
        store = self._open.pop(name, None)
        if (calling := self._calling.pop(name, None)) and calling.cancel():
            await asyncio.wait([calling], timeout=CANCEL_SECONDS)
        if hasattr(store, "close"):
            await _call(store.close)

    async def _until_closed(self, name: str, function: Any, *arguments: Any) -> Any:
        """A trial that has failed closes its store without waiting for the framework's retries."""
        self._calling[name] = asyncio.create_task(_call(function, *arguments))
        return await self._calling[name]

    async def leave_server(self, backend: dict[str, str]) -> None:
        await _call(self._adapter.leave_server, backend)

    async def close_all(self) -> None:
        await asyncio.gather(*map(self.close, list(self._open)), return_exceptions=True)


def load_adapter(file: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location(f"{__package__}.adapter", file)
    assert spec and spec.loader
    adapter = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(adapter)
    return adapter


def _move_to(when: str) -> datetime:
    moment = datetime.fromisoformat(when)
    clock.move_to(moment)
    return moment


def _as_list(memories: Any) -> list[Any]:
    if isinstance(memories, str | dict):
        raise TypeError(f"expected a list of memories, not a {type(memories).__name__}")
    return list(memories)


async def _call(function: Any, *arguments: Any) -> Any:
    if inspect.iscoroutinefunction(function):
        return await function(*arguments)
    return await asyncio.to_thread(function, *arguments)


def _as_line(reply: Json) -> bytes:
    # A model can write half of an emoji, which no file could hold.
    return json.dumps(reply, default=str, ensure_ascii=False).encode(errors="replace") + b"\n"


async def _answer(stores: Stores, request: Json, replies: BinaryIO) -> None:
    try:
        result = await getattr(stores, request["operation"])(**request["arguments"])
        line = _as_line({"id": request["id"], "result": result})
    except (Exception, SystemExit) as error:
        traceback.print_exc()
        line = _as_line({"id": request["id"], "kind": type(error).__name__, "error": str(error)})
    replies.write(line)
    replies.flush()


async def _serve(stores: Stores, requests: BinaryIO, replies: BinaryIO) -> None:
    loop = asyncio.get_running_loop()
    loop.set_default_executor(ThreadPoolExecutor(THREADS))
    running: set[asyncio.Task[None]] = set()
    while (line := await asyncio.to_thread(requests.readline)).endswith(b"\n"):
        task = asyncio.create_task(_answer(stores, json.loads(line), replies))
        running.add(task)
        task.add_done_callback(running.discard)
    await asyncio.wait([asyncio.create_task(stores.close_all())], timeout=CLEAN_UP_SECONDS)


def main(adapter_file: Path) -> None:
    # Frameworks print, so the pipe moves to descriptors of its own.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    scratch = Path.cwd()
    try:
        asyncio.new_event_loop().run_until_complete(_serve(Stores(adapter_file), requests, replies))
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
        # A normal exit would wait for the framework's threads and leave its child processes.
        os.killpg(os.getpid(), signal.SIGKILL)
