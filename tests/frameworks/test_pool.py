import asyncio
from contextlib import AsyncExitStack
from datetime import date

import pytest

from audit.frameworks import pool


class FakeWorker:
    date_is_fixed = False

    def __init__(self, day):
        self.day, self.alive, self.open_stores, self.stores_served = day, True, 0, 0
        self.started = asyncio.create_task(asyncio.sleep(0))

    async def stop(self):
        self.alive = False


def test_worn_workers_are_replaced_without_any_extra_running(monkeypatch):
    monkeypatch.setattr(pool, "LIFETIME", 100)
    monkeypatch.setattr(pool, "MAX_WORKERS", 2)
    workers, busy = [], []

    def start_worker(day):
        workers.append(FakeWorker(day))
        return workers[-1]

    async def trials(shared):
        for _ in range(30):
            async with shared.worker(date(2026, 3, 9)):
                busy.append(sum(worker.open_stores > 0 for worker in workers))
                await asyncio.sleep(0)

    async def run():
        shared = pool.Pool(start_worker)
        await asyncio.gather(*(trials(shared) for _ in range(32)))
        await shared.close()

    asyncio.run(run())
    assert max(busy) == 2
    assert max(worker.stores_served for worker in workers) < 200
    assert not any(worker.alive for worker in workers)


@pytest.mark.parametrize(("stores", "expected"), [(0, 0), (8, 1), (9, 2), (64, 3)])
def test_the_workers_that_will_be_needed_start_together(stores, expected, monkeypatch):
    monkeypatch.setattr(pool, "MAX_WORKERS", 3)
    day, workers = date(2026, 3, 9), []

    def start_worker(day):
        workers.append(FakeWorker(day))
        return workers[-1]

    async def run():
        shared = pool.Pool(start_worker)
        shared.expect(stores, day)
        assert len(workers) == expected
        async with AsyncExitStack() as trials:
            for _ in range(stores):
                await trials.enter_async_context(shared.worker(day))
        assert len(workers) == expected

    asyncio.run(run())
