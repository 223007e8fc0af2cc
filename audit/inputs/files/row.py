"""One row's fields, each checked as it is read."""

import ast
import json
import re
import warnings
from contextlib import suppress
from datetime import MAXYEAR, MINYEAR, date
from typing import Any

from audit.inputs.files.dates import Dates
from audit.inputs.files.faults import Fault, shown
from audit.inputs.files.json_format import DECODER, Number
from audit.inputs.files.limits import MAX_NAME_CHARACTERS, MAX_TEXT_CHARACTERS
from audit.inputs.files.names import field_named

# What databases, R, pandas and spreadsheets write in a cell that has no value.
NO_VALUE = frozenset({"", "null", "none", "nan", "nat", "na", "n/a", "#n/a", "<na>", "\\n", "-"})

_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_LIST_START = re.compile(r"""\[\s*(["'“‘{]|]$|$)""")


class Missing(Fault):
    """A required field is absent. The reader shows a valid row."""

    def __init__(self, field: str) -> None:
        super().__init__(f"{field} is missing.")


class Row:
    def __init__(self, value: object, dates: Dates) -> None:
        if not isinstance(value, dict):
            raise Fault(f"{shown(value)} is not an object. Give its fields by name.")
        self.dates = dates
        self.as_given = value
        self.fields: dict[str, Any] = {}
        for name, item in value.items():
            if field := field_named(str(name)):
                if field in self.fields:
                    raise Fault(f"the field {field} is given twice. Keep one.")
                self.fields[field] = item

    def text(self, field: str) -> str | None:
        """The field as it was written, or None if it is blank."""
        value = self.fields.get(field)
        text = "" if value is None else checked_text(field, value)
        return text if text.strip() else None

    def word(self, field: str) -> str | None:
        """A short field, in which `NA` or `Nan` may be meant."""
        value = self.fields.get(field)
        if value is None:
            return None
        return checked_text(field, value, MAX_NAME_CHARACTERS).strip() or None

    def name(self, field: str) -> str | None:
        """A short, optional field."""
        word = self.word(field)
        return None if word is None or word.lower() in NO_VALUE else word

    def flag(self, field: str) -> bool:
        value = self.fields.get(field)
        word = str(value).lower() if isinstance(value, bool) else (self.name(field) or "no").lower()
        if word not in ("true", "yes", "1", "false", "no", "0"):
            raise Fault(f"{field} is {shown(value)}. Give true or false.")
        return word in ("true", "yes", "1")

    def date(self, field: str) -> date | None:
        text = self.name(field)
        day = self.dates.read(field, text) if text else None
        # Databases write 9999-12-31 for "no end", which must not count as an end that was kept.
        return day if day and MINYEAR < day.year < MAXYEAR else None

    def items(self, field: str) -> list[Any] | None:
        """A list, or a cell that spells one out. Other text is a single item."""
        value = self.fields.get(field)
        if value is None or isinstance(value, list):
            return value
        if not isinstance(value, str) or isinstance(value, Number):
            raise Fault(f'{field} is {shown(value)}. Give a list, such as ["one", "another"].')
        cell = value.strip()
        if cell.lower() in NO_VALUE:
            return None
        return _spelt_list(field, cell) if _LIST_START.match(cell) else [value]


def checked_text(field: str, value: object, limit: int = MAX_TEXT_CHARACTERS) -> str:
    if not isinstance(value, str):
        raise Fault(f"{field} is {shown(value)}. Give it as text.")
    if len(value) > limit:
        raise Fault(
            f"{field} has {len(value):,} characters, and the limit is {limit:,}. Shorten it."
        )
    if not value.isprintable() and (stray := _NOT_TEXT.search(value)):
        raise Fault(f"{field} holds {stray[0]!a}, which is not a character of text. Remove it.")
    return str(value)


def _spelt_list(field: str, cell: str) -> list[Any]:
    with suppress(json.JSONDecodeError, RecursionError):
        return list(DECODER.decode(cell))
    # pandas writes a list as Python prints it.
    if len(cell) <= 10 * MAX_TEXT_CHARACTERS:
        with (
            suppress(SyntaxError, ValueError, TypeError, RecursionError, MemoryError),
            warnings.catch_warnings(action="ignore"),
        ):
            items = ast.literal_eval(cell)
            if isinstance(items, list) and repr(items) == cell:
                return items
    raise Fault(
        f"{field} starts like a list, but {shown(cell)} is not valid JSON. "
        'Write it as ["one", "another"].'
    )
