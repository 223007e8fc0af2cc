"""Progress on standard error: a bar in a terminal, and an occasional line in a log."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, TextColumn, TimeRemainingColumn
from rich.progress import Progress as ProgressBar

from audit.model import Progress, Usage

SECONDS_BETWEEN_LINES = 15


def dollars(amount: float) -> str:
    return f"${amount:.4f}" if 0 < amount < 0.1 else f"${amount:,.2f}"


def cost_of(usage: Usage) -> str:
    if not usage.unpriced_calls:
        return dollars(usage.cost)
    return f"at least {dollars(usage.cost)}" if usage.cost else "cost unknown"


def spend(usage: Usage) -> str:
    some_are_unknown = 0 < usage.unpriced_calls < usage.calls
    unknown = f" ({usage.unpriced_calls:,} of unknown cost)" if some_are_unknown else ""
    return (
        f"{usage.calls:,} calls{unknown}, {usage.input_tokens:,} input tokens "
        f"({usage.cached_tokens:,} cached), {usage.output_tokens:,} output tokens, {cost_of(usage)}"
    )


@contextmanager
def progress(unit: str = "trials", *, is_paid: bool = True) -> Iterator[Callable[[Progress], None]]:
    """Gives the function to call as the work goes on. Prints any spend when it ends."""
    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    columns = BarColumn(), TextColumn("{task.description}"), TimeRemainingColumn()
    bar = ProgressBar(*columns, console=console, transient=True, refresh_per_second=4)
    task = bar.add_task("")
    latest: Progress | None = None
    last_line = time.monotonic()

    def show(so_far: Progress) -> None:
        nonlocal latest, last_line
        latest = so_far
        status = f"{so_far.done:,}/{so_far.total:,} {unit}"
        if is_paid:
            status = f"{counts(so_far)}, {cost_of(so_far.spent)}"
        if console.is_terminal:
            bar.update(task, total=so_far.total, completed=so_far.done, description=status)
            (bar.start if is_paid or so_far.done < so_far.total else bar.stop)()
        elif time.monotonic() - last_line > SECONDS_BETWEEN_LINES:
            last_line = time.monotonic()
            console.print(status)

    def counts(so_far: Progress) -> str:
        return f"{so_far.done:,}/{so_far.total:,} {unit}, {so_far.errors:,} errors"

    try:
        yield show
    finally:
        if console.is_terminal:
            bar.stop()
        if latest and is_paid:
            console.print(f"{counts(latest)}; {spend(latest.spent)}")
