"""A file of any format, as rows that know their place in it."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import webencodings

from audit.inputs.files.csv_format import csv_entries
from audit.inputs.files.faults import Entry, Fault
from audit.inputs.files.json_format import json_entries
from audit.inputs.files.limits import MAX_FILE_BYTES, MAX_YAML_BYTES, MEGABYTE
from audit.inputs.files.names import field_named
from audit.inputs.files.yaml_format import yaml_entries

Format = Callable[[str], Iterator[Entry]]

_FORMATS: dict[str, Format] = {
    ".jsonl": json_entries,
    ".ndjson": json_entries,
    ".json": json_entries,
    ".csv": csv_entries,
    ".tsv": csv_entries,
    ".yaml": yaml_entries,
    ".yml": yaml_entries,
}
_SAVE_AS = "Save it as UTF-8 JSONL, JSON or CSV (in Excel, 'CSV UTF-8')."


def read_entries(path: Path) -> list[Entry]:
    entries_in = _FORMATS.get(path.suffix.lower(), _json_or_csv)
    text = read_text(path, MAX_YAML_BYTES if entries_in is yaml_entries else MAX_FILE_BYTES)
    values = list(entries_in(text)) if text.strip() else []
    if len(values) == 1 and (listed := _listed_rows(values[0].value)) is not None:
        return [Entry(f"item {number}", row) for number, row in enumerate(listed, 1)]
    return values


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    return _text(_bytes(path, limit))


def _json_or_csv(text: str) -> Iterator[Entry]:
    """For a pipe or a .txt file, whose name does not tell."""
    return json_entries(text) if re.match(r"\s*[\[{]", text) else csv_entries(text)


def _bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            # A pipe has no size to ask for.
            if path.stat().st_size <= limit and len(data := file.read(limit + 1)) <= limit:
                return data
    except OSError as error:
        problem = f"cannot be read ({error.strerror}). Give the path of a JSONL, JSON or CSV file."
        raise Fault(problem) from None
    raise Fault(f"the file is larger than the limit of {limit // MEGABYTE} MB. Split it.")


def _text(data: bytes) -> str:
    try:
        text, _ = webencodings.decode(data, "utf-8", errors="strict")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Fault(f"this is not UTF-8 text. {_SAVE_AS}", f"line {line}") from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise Fault(f"this holds a NUL byte, so it is not plain text. {_SAVE_AS}", f"line {line}")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _listed_rows(value: Any) -> list[Any] | None:
    """The rows of a file that is one list, bare or under a name: {"scenarios": [...]}."""
    if isinstance(value, list):
        return value
    if not isinstance(value, dict):
        return None
    if any(field_named(str(name)) in ("form", "said", "messages", "witness") for name in value):
        return None
    lists = [item for item in value.values() if isinstance(item, list)]
    return lists[0] if len(lists) == 1 else None
