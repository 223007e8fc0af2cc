"""One scenario through one store: write each turn, read back, then recall."""

import asyncio
import json
from collections.abc import Awaitable
from dataclasses import dataclass
from datetime import date
from typing import TypeVar

from audit.frameworks.system import System
from audit.frameworks.worker import STALL_SECONDS, AdapterError, WorkerLost
from audit.llm.channel import Channel, Ledger, Model
from audit.llm.failures import CallFailed, Halt
from audit.llm.gateway import Gateway
from audit.model import Cell, Scenario, Trial
from audit.run.conversation import converse, first_day
from audit.run.guarding import prepare_guard
from audit.run_folder.folder import trial_key

T = TypeVar("T")
ATTEMPTS = 3
"""For a worker or back end that dies. Another attempt is free, because it reuses the replies."""
GIVE_UP_SECONDS = 3


@dataclass(frozen=True)
class Bench:
    """What the trials of one cell share."""

    cell: Cell
    system: System
    gateway: Gateway
    ledger: Ledger
    instruction: str | None = None
    prefill: int = 0
    guards: bool = False

    async def try_out(self, day: date) -> Exception | None:
        """Open and list an empty store, with no way to the writer. Says why that failed."""
        try:
            with self.gateway.url() as url:
                async with self.system.store(url, day, self.instruction) as store:
                    if (await store.read(day)).memories:
                        raise AdapterError("Not empty", "a new store already holds memories")
                    if self.guards:
                        await prepare_guard(store)
        except (AdapterError, WorkerLost) as error:
            return error
        return None

    async def run(self, scenario: Scenario, repeat: int, model: Model) -> Trial:
        """Raises Halt or OSError if the trial has to be left undone."""
        job = trial_key(self.cell, scenario, repeat)
        for _ in range(ATTEMPTS):
            channel = Channel(
                job, model, self.ledger, self.system.adapter.volatile, self.system.real_day
            )
            trial, failure = await self._attempt(Trial(scenario=scenario), channel)
            if not isinstance(failure, WorkerLost):
                break
        if isinstance(failure, Halt | OSError):
            raise failure
        if isinstance(failure, AdapterError) and failure.may_come_from_a_reply:
            channel.reject_replies(str(failure))
        return Trial(
            scenario=scenario,
            cell=self.cell,
            repeat=repeat,
            error=str(failure)[:1000] if failure else None,
            snapshots=() if failure else trial.snapshots,
            recalled=None if failure else trial.recalled,
            prefill=None if failure else trial.prefill,
            user_turns_only=trial.user_turns_only,
            calls=tuple(call.id for call in channel.calls),
            usage=channel.usage,
        )

    async def _attempt(self, trial: Trial, channel: Channel) -> tuple[Trial, Exception | None]:
        day = first_day(trial.scenario)
        try:
            with self.gateway.url(channel) as url:
                async with self.system.store(url, day, self.instruction) as store:
                    channel.check = store.fault_in
                    try:
                        work = converse(trial.scenario, store, channel, self.prefill, self.guards)
                        trial = await _unless_stalled(work, channel)
                    finally:
                        channel.check = None  # a late reply is checked when it is reused
        except (AdapterError, WorkerLost, CallFailed) as error:
            channel.fail(error)
            await channel.drain()
        finally:
            channel.abandon()
        if self.instruction and not _was_sent(self.instruction, channel):
            channel.fail(CallFailed("the remedy's text did not reach the writer"))
        return trial, channel.failure


async def _unless_stalled(work: Awaitable[T], channel: Channel) -> T:
    """Waiting for the writer is no stall: its calls have deadlines of their own."""
    task, lost = asyncio.ensure_future(work), asyncio.ensure_future(_lost(channel))
    try:
        while True:
            calls = len(channel.calls)
            await asyncio.wait([task, lost], timeout=STALL_SECONDS, return_when="FIRST_COMPLETED")
            if task.done():
                return task.result()
            if lost.done():
                raise CallFailed("the framework went on after its call had failed")
            if len(channel.calls) == calls and not channel.is_waiting:
                raise CallFailed(f"the framework did nothing for {STALL_SECONDS} s")
    finally:
        task.cancel()
        lost.cancel()


async def _lost(channel: Channel) -> None:
    """No call follows a failed one, yet a framework may go on retrying for minutes."""
    await channel.failed.wait()
    await asyncio.sleep(GIVE_UP_SECONDS)


def _was_sent(instruction: str, channel: Channel) -> bool:
    """A framework may indent the text, or quote it as JSON."""
    spellings = [_squeezed(instruction), _squeezed(json.dumps(instruction.strip())[1:-1])]
    return any(each in text for text in map(_squeezed, channel.texts_sent) for each in spellings)


def _squeezed(text: str) -> str:
    return "".join(text.split())
