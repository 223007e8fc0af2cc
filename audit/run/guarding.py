"""The remedy `guard` in a trial: mends the store after each write, as an application would."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import date

from audit.application.guard import repairs
from audit.claims import parser
from audit.frameworks.system import Store
from audit.frameworks.worker import AdapterError
from audit.losses import said_so_far
from audit.model import Scenario, Snapshot, Trial

# Reading would hold up the gateway, and more threads than one would only contend.
_reader = ThreadPoolExecutor(1)


async def prepare_guard(store: Store) -> None:
    """Raises whatever would stop a guard, before the writer has been paid."""
    if not store.can_update:
        raise AdapterError("NotImplementedError", "its adapter has no update()")
    await asyncio.wrap_future(_reader.submit(parser.load))


class Guard:
    def __init__(self, scenario: Scenario, store: Store, at_first: Snapshot) -> None:
        self._scenario, self._store = scenario, store
        self._snapshots = [at_first]

    async def mend(self, written: Snapshot, day: date) -> Snapshot:
        """The store as it is read back once the next turn's notes have been repaired."""
        turns = (*self._snapshots[1:], written)
        said = said_so_far(Trial(scenario=self._scenario, snapshots=turns), len(turns) - 1)
        before = self._snapshots[-1].memories
        work = _reader.submit(repairs, said.conversation, written.memories, before)
        mended = {}
        for repair in await asyncio.wrap_future(work):
            old = written.memories[repair.memory]
            mended[repair.memory] = old
            new = old.model_copy(update={"text": repair.text, **repair.dates})
            await self._store.update(old, new, day)
        snapshot = await self._store.read(day) if mended else written
        if left := [memory for memory in snapshot.memories if memory in mended.values()]:
            raise AdapterError("Not repaired", f"update() left {left[0].text!r} as it was")
        self._snapshots.append(snapshot)
        return snapshot.model_copy(update={"repaired": tuple(mended.values())})
