"""What mem0's `get_all` returns, from the library or the platform."""

from collections.abc import Iterator

from audit.inputs.exports.record import Record
from audit.inputs.stores import plain
from audit.inputs.stores.note import Note

NAME = "mem0"


def fits(record: Record) -> bool:
    return "memory" in record.fields and (record.has("hash") or record.has("metadata"))


def notes(record: Record) -> Iterator[Note]:
    for note in plain.notes(record):
        yield note._replace(deleted=note.deleted or record.name("replaced_by") is not None)
