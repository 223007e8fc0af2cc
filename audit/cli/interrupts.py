"""The first Ctrl-C asks a command to tidy up and stop. The second ends it at once."""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from audit.cli.exits import Exit

SHOW_CURSOR = b"\x1b[?25h"
STOPPED = b"\nStopped at once. What was saved is kept; the same command resumes.\n"


@contextmanager
def second_interrupt_exits() -> Iterator[None]:
    """That is as safe as `kill -9`: workers and servers end when their pipes close."""
    interrupted = False

    def interrupt(*_: object) -> None:
        nonlocal interrupted
        if not interrupted:
            interrupted = True
            raise KeyboardInterrupt
        with suppress(OSError):
            os.write(2, (SHOW_CURSOR if os.isatty(2) else b"") + STOPPED)
        os._exit(Exit.INCOMPLETE)

    is_ours = (
        threading.current_thread() is threading.main_thread()
        and signal.getsignal(signal.SIGINT) is signal.default_int_handler
    )
    if is_ours:
        signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        # After an interrupt it stays, since Python may still wait for threads as it exits.
        if is_ours and not interrupted:
            signal.signal(signal.SIGINT, signal.default_int_handler)
