"""Finds how many calls a provider will take at once."""

import asyncio
import math
from collections import deque
from collections.abc import Callable
from statistics import median

from audit.llm.open_files import room_for_jobs

FIRST_GUESS = 8
CEILING = 256
RECENT_CALLS = 16
QUEUEING = 4
"""Replies this many times slower than at their best mean that the server queues our calls."""


class Gate:
    """A first-come, first-served semaphore whose size can change."""

    def __init__(self, capacity: Callable[[], int]) -> None:
        self.inside = 0
        self.capacity = capacity
        self._queue: deque[asyncio.Future[None]] = deque()

    async def enter(self) -> None:
        turn = asyncio.get_running_loop().create_future()
        self._queue.append(turn)
        self.admit()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.leave()
            raise

    def leave(self) -> None:
        self.inside -= 1
        self.admit()

    def admit(self) -> None:
        while self._queue and self.inside < self.capacity():
            if not (turn := self._queue.popleft()).cancelled():
                self.inside += 1
                turn.set_result(None)

    async def __aenter__(self) -> None:
        await self.enter()

    async def __aexit__(self, *_: object) -> None:
        self.leave()


class Throttle:
    """Like TCP: the limit doubles each round until the first push-back, then creeps up by one."""

    def __init__(self, concurrency: int | None) -> None:
        self._ceiling = min(concurrency or CEILING, room_for_jobs())
        self._limit = float(min(concurrency or FIRST_GUESS, self._ceiling))
        self._pushed_back = False
        self._recent: deque[float] = deque(maxlen=RECENT_CALLS)
        self._best_seconds = math.inf
        self.calls = Gate(lambda: int(self._limit))
        # Spare jobs keep the writer busy while others are inside their framework.
        self.jobs = Gate(lambda: int(self._limit) + int(self._limit) // 4)

    def answered(self, seconds: float) -> None:
        """Call while still inside `calls`."""
        self._recent.append(seconds)
        typical = median(self._recent)
        if len(self._recent) == RECENT_CALLS:
            self._best_seconds = min(self._best_seconds, typical)
        is_in_use = self.calls.inside * 2 >= self._limit
        if is_in_use and typical <= QUEUEING * self._best_seconds:
            step = 1 / self._limit if self._pushed_back else 1
            self._limit = min(self._limit + step, self._ceiling)
            self.jobs.admit()

    def pushed_back(self) -> None:
        """Call while still inside `calls`. The other calls in flight are what it has accepted."""
        self._pushed_back = True
        self._limit = max(1, self._limit / 2, min(self._limit, self.calls.inside - 1))
