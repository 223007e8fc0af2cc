"""Stops spending at the cap, counting the calls in flight and those of unknown cost."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from audit.errors import AuditError
from audit.llm.calls import Answer
from audit.llm.failures import Halt, Refused

BLIND_ATTEMPTS = 5
"""How many attempts of unknown cost may fail while there is no price to hold them at."""


class Budget:
    def __init__(self, cap: float | None, earlier: Iterable[Answer] = ()) -> None:
        """`earlier` is what other commands have spent under the same cap."""
        check_budget(cap)
        self._cap = cap
        self._spent = 0.0
        self._dearest: dict[str, float] = {}
        self._unknown = Counter[str]()
        self._priced: set[str] = set()
        self._unpriced: set[str] = set()
        self._in_flight: list[str] = []
        self._settled = asyncio.Event()
        for answer in earlier:
            self.charge(answer)
        self._unknown_before = self._unknown.copy()

    @asynccontextmanager
    async def reserve(self, writer: str) -> AsyncIterator[None]:
        """Set aside the price of the writer's dearest call so far."""
        while not self._has_room(writer):
            if not self._in_flight:
                raise Halt(self._used_up())
            self._settled.clear()
            await self._settled.wait()
        self._in_flight.append(writer)
        try:
            yield
        finally:
            self._in_flight.remove(writer)
            self._settled.set()

    def charge(self, attempt: Answer) -> None:
        self._spent += attempt.usage.cost
        self._unknown[attempt.writer] += attempt.usage.unpriced_calls
        self.learn_price(attempt)

    def learn_price(self, attempt: Answer) -> None:
        writer, usage = attempt.writer, attempt.usage
        self._dearest[writer] = max(usage.cost, self._dearest.get(writer, 0))
        if attempt.reply:  # a failed attempt may cost far less than a reply
            (self._unpriced if usage.unpriced_calls else self._priced).add(writer)

    def _price(self, writer: str) -> float:
        """Until it has a price of its own, a writer is taken to be as dear as any."""
        if writer in self._priced:
            return self._dearest[writer]
        return max(self._dearest.values(), default=0)

    def _held(self) -> float:
        return sum(count * self._price(writer) for writer, count in self._unknown.items())

    def _has_room(self, writer: str) -> bool:
        if self._cap is None:
            return True
        self._require_a_price(writer)
        calls = [*self._in_flight, writer]
        if not self._priced.issuperset(calls) and (self._in_flight or self._spent >= self._cap):
            return False  # a price is learnt from one call alone
        return round(self._spent + self._held() + sum(map(self._price, calls)), 9) <= self._cap

    def _require_a_price(self, writer: str) -> None:
        if writer in self._unpriced and not self._dearest[writer]:
            raise Refused(
                f"--budget cannot be kept: {writer} reports no cost and has no known price. "
                "Leave it out, and bound the work by asking for less."
            )
        blind = self._unknown[writer] - self._unknown_before[writer]
        if blind >= BLIND_ATTEMPTS and writer not in self._priced and not self._price(writer):
            raise Halt(
                f"--budget cannot be kept: {blind} attempts at {writer} failed at an unknown "
                "cost, and none has shown a price."
            )

    def _used_up(self) -> str:
        account = f"${self._spent:.4f} spent"
        if unknown := self._unknown.total():
            account += f", and ${self._held():.4f} held for {unknown:,} of unknown cost"
        return f"The budget of ${self._cap:g} is used up ({account}). Raise --budget to go on."


def check_budget(cap: float | None) -> None:
    if cap is not None and not cap >= 0:
        raise AuditError(f"--budget must be 0 or more US dollars, not {cap}.")
