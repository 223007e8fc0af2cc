"""Sets the date for frameworks that read the system clock."""

import time
from contextvars import ContextVar
from datetime import datetime

_offset_ns: ContextVar[int] = ContextVar("offset_ns")


def _offset_to(when: datetime) -> int:
    return int(when.timestamp()) * 10**9 - time.monotonic_ns()


def start(when: datetime) -> None:
    """Move the whole process to `when`. Call this before the framework is imported."""
    import time_machine

    default = _offset_to(when)
    traveller = time_machine.travel(when).start()
    # One process-wide date would make trials on different dates wait for each other.
    traveller.time_ns = lambda: _offset_ns.get(default) + time.monotonic_ns()


def move_to(when: datetime) -> None:
    """Change the date for the current task alone."""
    _offset_ns.set(_offset_to(when))
