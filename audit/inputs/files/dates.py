"""Dates in any usual spelling. Whether 03/04/2026 is in March is never guessed."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import cached_property

from dateutil import parser

from audit.inputs.files.faults import Fault, shown

_IN_FIGURES = re.compile(r"(\d\d?)[-/. ]+(\d\d?)[-/. ]+(\d{4}|\d\d)(?![\d:])")
_ORDERS = {"day first": "%d %m %y", "month first": "%m %d %y", "year first": "%y %m %d"}
_SPREADSHEET_DAY = re.compile(r"\d{5}(\.\d+)?")
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_UNIX_TIME = re.compile(r"(\d{10})(\d{3})?(\.\d+)?")


class Dates:
    """Reads the dates of one file. Its other dates may settle the order of day and month."""

    def __init__(self, spellings: Callable[[], Iterable[str]]) -> None:
        self._spellings = spellings
        self._known: dict[str, date] = {}

    def read(self, field: str, text: str) -> date:
        if text not in self._known:
            self._known[text] = self._settle(field, text)
        return self._known[text]

    def _settle(self, field: str, text: str) -> date:
        by_order = _readings_by_order(text)
        days = _plain_reading(text) if by_order is None else set(by_order.values())
        if by_order and len(days) > 1:
            days = {day for order, day in by_order.items() if order in self._orders} or days
        if len(days) == 1:
            return days.pop()
        problem = (
            f"could be {' or '.join(map(str, sorted(days)))}" if days else "is not a full date"
        )
        raise Fault(f"{field} {shown(text)} {problem}. Write it as YYYY-MM-DD.")

    @cached_property
    def _orders(self) -> set[str]:
        """The orders that suit every date in the file."""
        readings = map(_readings_by_order, set(self._spellings()))
        return set(_ORDERS).intersection(*filter(None, readings))


def _readings_by_order(text: str) -> dict[str, date] | None:
    """What a date in figures could mean. None if its spelling leaves no doubt about the order."""
    figures = _IN_FIGURES.match(text.strip())
    if figures is None:
        return None
    readings = {}
    for order, layout in _ORDERS.items():
        with suppress(ValueError):
            full = layout.replace("%y", "%Y") if len(figures[3]) == 4 else layout
            readings[order] = datetime.strptime(" ".join(figures.groups()), full).date()
    return readings


def _plain_reading(text: str) -> set[date]:
    if _SPREADSHEET_DAY.fullmatch(text):
        return {_SPREADSHEET_EPOCH + timedelta(days=int(float(text)))}
    if unix := _UNIX_TIME.fullmatch(text):
        return {datetime.fromtimestamp(int(unix[1]), UTC).date()}
    with suppress(ValueError):
        return {datetime.fromisoformat(text).date()}
    if text.isdigit():
        return set()
    with suppress(ValueError, ArithmeticError):
        # dateutil fills gaps from its default, so a date that lacks a part differs between these.
        day = _parsed(text, datetime(2000, 1, 1))
        if day == _parsed(text, datetime(2004, 3, 3)):
            return {day, _parsed(text, datetime.min, day_first=not text[:4].isdigit())}
    return set()


def _parsed(text: str, default: datetime, *, day_first: bool = False) -> date:
    return parser.parse(text, default=default, dayfirst=day_first, ignoretz=True).date()
