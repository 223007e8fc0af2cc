"""Stops spending at the cap, counting the calls that are still in flight."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from audit.llm.failures import Halt, Refused
from audit.model import Usage


class Budget:
    def __init__(self, cap: float | None, earlier: Usage | None = None) -> None:
        self._cap = cap
        self._spent = earlier.cost if earlier else 0.0
        self._earlier_mean = earlier.cost / earlier.calls if earlier and earlier.calls else 0.0
        self._dearest: dict[str, float] = {}
        self._unpriced: set[str] = set()
        self._in_flight: list[str] = []
        self._settled = asyncio.Event()

    @asynccontextmanager
    async def reserve(self, writer: str) -> AsyncIterator[None]:
        """Set aside the price of the writer's dearest call so far."""
        while not self._has_room(writer):
            if not self._in_flight:
                raise Halt(
                    f"The budget of ${self._cap:g} is used up (${self._spent:.4f} spent). "
                    "Raise --budget to go on."
                )
            self._settled.clear()
            await self._settled.wait()
        self._in_flight.append(writer)
        try:
            yield
        finally:
            self._in_flight.remove(writer)
            self._settled.set()

    def charge(self, writer: str, usage: Usage) -> None:
        self._spent += usage.cost
        self._dearest[writer] = max(usage.cost, self._dearest.get(writer, 0))
        if usage.unpriced_calls and not self._dearest[writer]:
            self._unpriced.add(writer)

    def _has_room(self, writer: str) -> bool:
        if self._cap is None:
            return True
        if writer in self._unpriced:
            raise Refused(
                f"--budget cannot be kept: {writer} reports no cost and has no known price. "
                "Leave it out, and bound the work with --limit."
            )
        calls = [*self._in_flight, writer]
        if any(name not in self._dearest for name in calls):  # learn a price from one call alone
            return (
                not self._in_flight and self._spent < self._cap and self._fits(self._earlier_mean)
            )
        return self._fits(sum(self._dearest[name] for name in calls))

    def _fits(self, cost: float) -> bool:
        return self._cap is None or round(self._spent + cost, 9) <= self._cap
