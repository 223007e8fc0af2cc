"""Reads a run's notes while it waits for the writer, so that its summary is ready when it ends."""

import sys
import threading
import time
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue
from typing import Self

from audit.errors import AuditError
from audit.losses import score_all
from audit.model import Scored, Trial

LULL_SECONDS = 1
"""Trials end in waves, and reading in the middle of one would hold up the next calls."""
LONGEST_WAIT_SECONDS = 10
SWITCH_SECONDS = 0.0005
"""The gateway waits up to this long for the interpreter after each read or write of a socket."""


class ReadAhead:
    def __init__(self, *modules: str) -> None:
        """`modules` are those that the summary needs, and take long to import."""
        self._modules = modules
        self.scored: dict[Trial, Scored] = {}
        self._trials: SimpleQueue[Trial | None] = SimpleQueue()
        self._last_added = 0.0
        self._ended = threading.Event()
        self._thread = threading.Thread(target=self._read, daemon=True)
        self._usual_switch = sys.getswitchinterval()

    def __enter__(self) -> Self:
        sys.setswitchinterval(SWITCH_SECONDS)
        self._thread.start()
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        sys.setswitchinterval(self._usual_switch)
        self._ended.set()
        self._trials.put(None)
        if failure is None:  # Ctrl-C must not wait for the parser to load
            self._thread.join()

    def add(self, trial: Trial) -> None:
        self._last_added = time.monotonic()
        self._trials.put(trial)

    def _read(self) -> None:
        # Whatever stops the reading here is met again, and told, when the summary is made.
        with suppress(AuditError):
            while not self._ended.is_set():
                wave = [self._trials.get()]
                self._wait_for_a_lull()
                wave += [self._trials.get() for _ in range(self._trials.qsize())]
                self.scored |= {one.trial: one for one in score_all(filter(None, wave))}
                for module in self._modules:
                    import_module(module)

    def _wait_for_a_lull(self) -> None:
        latest = time.monotonic() + LONGEST_WAIT_SECONDS
        while (wait := min(self._last_added + LULL_SECONDS, latest) - time.monotonic()) > 0:
            if self._ended.wait(wait):
                return
