"""What is wrong with a file, and where."""

import reprlib
from typing import Any, NamedTuple


class Fault(Exception):
    """A cause and its fix. The reader adds the file's name, and the place if it is missing."""

    def __init__(self, problem: str, place: str | None = None) -> None:
        super().__init__(problem)
        self.place = place


class Entry(NamedTuple):
    """What a file holds at one place, such as `line 3`."""

    place: str
    value: Any


_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 80
_SHORT.maxlevel = 2


def shown(value: object) -> str:
    """A value for a message: short, and with its control characters spelt out."""
    return _SHORT.repr(value)
