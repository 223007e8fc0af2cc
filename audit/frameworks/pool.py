"""Shares trials among as few worker processes as will keep up."""

import asyncio
import math
import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import date

from audit.frameworks.worker import Worker

MAX_WORKERS = min(os.cpu_count() or 1, 4)
MAX_DATES = 8
"""How many workers a framework gets if it needs one for each date."""
BUSY = 8
"""How many open stores call for another worker."""
LIFETIME = 1000
"""Stores served before a worker is replaced, since some frameworks leak."""


class Pool:
    def __init__(self, start_worker: Callable[[date], Worker]) -> None:
        self._start_worker = start_worker
        self._workers: list[Worker] = []
        self._date_is_fixed = False
        self._freed = asyncio.Event()
        self._stopping: list[asyncio.Task[None]] = []

    def expect(self, stores: int, day: date) -> None:
        """Start together the workers that so many open stores will call for: each loads slowly."""
        wanted = min(math.ceil(stores / BUSY), MAX_WORKERS)
        self._workers += [self._start_worker(day) for _ in range(wanted - len(self._workers))]

    @asynccontextmanager
    async def worker(self, day: date) -> AsyncIterator[Worker]:
        while (worker := self._choose(day)) is None:
            self._freed.clear()
            await self._freed.wait()
        worker.open_stores += 1
        worker.stores_served += 1
        try:
            await asyncio.shield(worker.started)
            self._date_is_fixed = worker.date_is_fixed
            yield worker
        finally:
            worker.open_stores -= 1
            self._freed.set()

    def _choose(self, day: date) -> Worker | None:
        usable = [worker for worker in self._workers if self._can_serve(worker, day)]
        # One at a time, so that replacing them takes no extra memory.
        worn = next((worker for worker in usable if worker.stores_served >= LIFETIME), None)
        fit = [worker for worker in usable if worker is not worn]
        for worker in list(self._workers):
            if worker not in fit and not worker.open_stores:
                self._retire(worker)
        quietest = min(fit, key=lambda worker: worker.open_stores, default=None)
        running = len(fit) + (worn in self._workers)
        if quietest and (quietest.open_stores < BUSY or running >= MAX_WORKERS):
            return quietest
        if len(self._workers) >= MAX_DATES:
            return quietest
        self._workers.append(self._start_worker(day))
        return self._workers[-1]

    def _can_serve(self, worker: Worker, day: date) -> bool:
        right_day = worker.day == day or not self._date_is_fixed
        return worker.alive and right_day

    def _retire(self, worker: Worker) -> None:
        self._workers.remove(worker)
        self._stopping.append(asyncio.create_task(worker.stop()))

    async def close(self) -> None:
        for worker in list(self._workers):
            self._retire(worker)
        await asyncio.gather(*self._stopping)
