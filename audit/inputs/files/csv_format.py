"""CSV as spreadsheets save it: any usual separator, with titles and blank rows."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from audit.inputs.files.faults import Entry, Fault, shown
from audit.inputs.files.limits import MAX_FILE_BYTES
from audit.inputs.files.names import field_named

_SEPARATORS = ",;\t|"
_HEADER_LINES = 100
_HEADER_CHARACTERS = 100_000
# The apostrophe that keeps a spreadsheet from running a cell as a formula.
_FORMULA_GUARD = re.compile(r"'(?=\s*[=+\-@])")


class _Header(NamedTuple):
    known_columns: int
    lines_above: int
    separator: str
    cells: list[str]


Named = Callable[[str], str | None]
"""The field that a heading names, if any."""


def csv_entries(
    text: str, named: Named = field_named, example: str = "said,memories"
) -> Iterator[Entry]:
    csv.field_size_limit(MAX_FILE_BYTES)  # a note that is too long gets its own message
    header = _find_header(text, named, example)
    columns = _columns(header, named)
    width = max(position for position, cell in enumerate(header.cells, 1) if cell)
    for place, cells in _rows(text, header):
        if not any(cells) or cells == header.cells:
            continue
        if surplus := [cell for cell in cells[width:] if cell]:
            raise Fault(
                f"the cell {shown(surplus[0])} is beyond the last column. "
                f"Put double quotes around text that holds {header.separator!r}.",
                place,
            )
        yield Entry(place, {name: cells[at] for name, at in columns.items() if at < len(cells)})


def _find_header(text: str, named: Named, example: str) -> _Header:
    """The line, and the separator, that give the most known column names."""
    candidates = []
    for above, line in enumerate(text[:_HEADER_CHARACTERS].split("\n")[:_HEADER_LINES]):
        for separator in _SEPARATORS:
            with suppress(csv.Error):
                cells = _cleaned(
                    next(csv.reader([line], delimiter=separator, skipinitialspace=True))
                )
                known = set(map(named, cells)) - {None}
                candidates.append(_Header(len(known), above, separator, cells))
    best = max(candidates, key=lambda header: header.known_columns, default=None)
    if best is None or not best.known_columns:
        raise Fault(f"no row names the columns. Start with a header such as: {example}")
    return best


def _columns(header: _Header, named: Named) -> dict[str, int]:
    columns: dict[str, int] = {}
    for position, cell in enumerate(header.cells):
        name = named(cell)
        if name and columns.setdefault(name, position) != position:
            raise Fault(f"two columns are named {name}. Keep one.", f"row {header.lines_above + 1}")
    return columns


def _rows(text: str, header: _Header) -> Iterator[tuple[str, list[str]]]:
    """The rows under the header, numbered as a spreadsheet shows them."""
    lines = islice(io.StringIO(text), header.lines_above + 1, None)
    number = header.lines_above + 2
    try:
        for row in csv.reader(
            lines, delimiter=header.separator, skipinitialspace=True, strict=True
        ):
            yield f"row {number}", _cleaned(row)
            number += 1
    except csv.Error as error:
        raise Fault(
            f"the quotes do not match ({error}). Close each quoted cell, and double any quote "
            "inside it.",
            f"row {number}",
        ) from None


def _cleaned(cells: list[str]) -> list[str]:
    return [(cell[1:] if _FORMULA_GUARD.match(cell) else cell).strip() for cell in cells]
