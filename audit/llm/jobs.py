"""Works through many jobs at the provider's pace, and knows when to stop."""

import asyncio
import signal
import threading
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from concurrent.futures import ThreadPoolExecutor
from types import FrameType
from typing import Any, TypeVar

from audit.errors import AuditError
from audit.llm.budget import check_budget
from audit.llm.failures import Halt
from audit.llm.throttle import Gate

T = TypeVar("T")
FAILURES_IN_A_ROW = 20


async def work_through(
    jobs: Iterable[T], do: Callable[[T], Awaitable[str | None]], *gates: Gate
) -> Halt | None:
    """Run `do`, which returns a job's error, with a place in each gate. Say why it ended early.

    After a halt no job starts, and those under way end by themselves: their replies are paid for.
    """
    halt: Halt | None = None
    failures = 0

    async def one(job: T) -> None:
        nonlocal halt, failures
        try:
            error = await do(job)
            failures = failures + 1 if error else 0
            if failures >= FAILURES_IN_A_ROW:
                raise Halt(f"Stopped after {FAILURES_IN_A_ROW} failures in a row: {error}")
        except OSError as error:
            halt = halt or Halt(f"Stopped, because a file could not be written: {error}")
        except Halt as reason:
            halt = halt or reason

    def leave(*_: object) -> None:
        for gate in gates:
            gate.leave()

    async with asyncio.TaskGroup() as group:
        for job in jobs:
            for gate in gates:
                await gate.enter()
            if halt:
                leave()
                break
            group.create_task(one(job)).add_done_callback(leave)
    return halt


def run_to_completion(work: Coroutine[Any, Any, T]) -> T:
    """`asyncio.run`, also in a notebook, whose own loop is already running."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, work).result()
    if threading.current_thread() is threading.main_thread():
        return _run_until_interrupted(work)
    return asyncio.run(work)


def _run_until_interrupted(work: Coroutine[Any, Any, T]) -> T:
    """The first Ctrl-C cancels the work. asyncio does that only under Python's own handler."""
    handler = signal.getsignal(signal.SIGINT)
    if not callable(handler) or handler is signal.default_int_handler:
        return asyncio.run(work)
    interrupted = False

    async def cancellable() -> T:
        task, loop = asyncio.current_task(), asyncio.get_running_loop()
        assert task

        def cancel(number: int, frame: FrameType | None) -> None:
            nonlocal interrupted
            try:
                handler(number, frame)
            except KeyboardInterrupt:
                if interrupted:
                    raise
                interrupted = True
                loop.call_soon_threadsafe(task.cancel)

        signal.signal(signal.SIGINT, cancel)
        try:
            return await work
        finally:
            signal.signal(signal.SIGINT, handler)

    try:
        return asyncio.run(cancellable())
    finally:
        if interrupted:
            raise KeyboardInterrupt from None


def check_limits(concurrency: int | None, budget: float | None) -> None:
    if concurrency is not None and not 1 <= concurrency <= 512:
        raise AuditError(f"--concurrency must be from 1 to 512, not {concurrency}.")
    check_budget(budget)
