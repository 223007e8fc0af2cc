"""The loop that both readers share."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from audit.errors import AuditError
from audit.inputs.files.dates import Dates
from audit.inputs.files.entries import read_entries
from audit.inputs.files.faults import Entry, Fault
from audit.inputs.files.limits import MAX_NAME_CHARACTERS
from audit.inputs.files.names import DATE_FIELDS, field_named
from audit.inputs.files.row import Missing, Row

Item = TypeVar("Item")


@contextmanager
def _without_collection() -> Iterator[None]:
    """Rows hold no cycles, and looking for some would slow a large file down."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_collection()
def read_rows(path: Path, build: Callable[[Row, str], Item], valid_row: str) -> list[Item]:
    """Build an item from each row and its place. The first fault stops the reading."""
    place = None
    try:
        entries = read_entries(path)
        if not entries:
            raise Fault(f"the file has no rows. A valid row: {valid_row}")
        dates = Dates(lambda: _date_spellings(entries))
        items = []
        for place, value in entries:
            items.append(build(Row(value, dates), place))
    except Fault as fault:
        where = ", ".join(filter(None, (str(path), fault.place or place)))
        example = f" A valid row: {valid_row}" if isinstance(fault, Missing) else ""
        raise AuditError(f"{where}: {fault}{example}") from None
    return items


def _date_spellings(entries: list[Entry]) -> Iterator[str]:
    rows = [row for _, row in entries if isinstance(row, dict)]
    for row in rows:
        for name, value in row.items():
            field = field_named(str(name))
            if field in DATE_FIELDS and isinstance(value, str):
                yield value[:MAX_NAME_CHARACTERS]
            elif field == "messages":
                with suppress(Fault):  # it is raised when its own row is read
                    messages = Row({field: value}, Dates(tuple)).items(field) or ()
                    rows += [each for each in messages if isinstance(each, dict)]
