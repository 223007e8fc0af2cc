"""Progress on standard error: a bar in a terminal, and an occasional line in a log."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

from audit.model import Usage
from audit.run.runner import Tally

SECONDS_BETWEEN_LINES = 15


def dollars(amount: float) -> str:
    return f"${amount:.4f}" if 0 < amount < 0.1 else f"${amount:,.2f}"


def cost_of(usage: Usage) -> str:
    if not usage.unpriced_calls:
        return dollars(usage.cost)
    return f"at least {dollars(usage.cost)}" if usage.cost else "cost unknown"


def spend(usage: Usage) -> str:
    return (
        f"{usage.calls:,} calls, {usage.input_tokens:,} input tokens "
        f"({usage.cached_tokens:,} cached), {usage.output_tokens:,} output tokens, {cost_of(usage)}"
    )


@contextmanager
def progress(unit: str = "trials") -> Iterator[Callable[[Tally], None]]:
    """Gives the function to call with each new tally. Prints the spend when it ends."""
    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    columns = BarColumn(), TextColumn("{task.description}"), TimeRemainingColumn()
    bar = Progress(*columns, console=console, transient=True, refresh_per_second=4)
    task = bar.add_task("")
    latest: Tally | None = None
    last_line = time.monotonic()

    def show(tally: Tally) -> None:
        nonlocal latest, last_line
        latest = tally
        status = f"{counts(tally)}, {cost_of(tally.spent)}"
        if console.is_terminal:
            bar.update(task, total=tally.total, completed=tally.done, description=status)
            bar.start()
        elif time.monotonic() - last_line > SECONDS_BETWEEN_LINES:
            last_line = time.monotonic()
            console.print(status)

    def counts(tally: Tally) -> str:
        return f"{tally.done:,}/{tally.total:,} {unit}, {tally.errors:,} errors"

    try:
        yield show
    finally:
        if console.is_terminal:
            bar.stop()
        if latest:
            console.print(f"{counts(latest)}; {spend(latest.spent)}")
