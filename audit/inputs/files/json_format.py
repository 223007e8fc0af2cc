"""JSON and JSONL, which are both JSON values one after another."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from audit.inputs.files.faults import Entry, Fault, shown


class Number(str):
    """A number as it was written, so that version 1.10 does not become 1.1."""

    __slots__ = ()


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise Fault(f"the field {shown(name)} is given twice. Keep one.")
    return fields


# Python programs write NaN for a missing value.
DECODER = json.JSONDecoder(
    parse_int=Number, parse_float=Number, parse_constant=lambda _: None, object_pairs_hook=_object
)
# Files that were joined end to end keep their byte order marks.
_VALUE_START = re.compile(r"[^\s\ufeff]")


def json_entries(text: str) -> Iterator[Entry]:
    line, counted, position = 1, 0, 0
    while start := _VALUE_START.search(text, position):
        line += text.count("\n", counted, start.start())
        counted = start.start()
        value, position = _decode(text, counted, line)
        yield Entry(f"line {line}", value)


def _decode(text: str, start: int, line: int) -> tuple[Any, int]:
    try:
        return DECODER.raw_decode(text, start)
    except json.JSONDecodeError as error:
        problem = (
            f"this is not valid JSON ({error.msg}: line {error.lineno}, column {error.colno}). "
            "Look for a missing quote, comma or bracket."
        )
    except RecursionError:
        problem = "this is nested too deeply. A row is a plain object of fields."
    except Fault as fault:
        problem = str(fault)
    raise Fault(problem, f"line {line}")
