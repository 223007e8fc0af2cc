"""One memory a row, in CSV or JSON."""

from collections.abc import Iterator

from audit.inputs.chats.plain import owner
from audit.inputs.exports.record import Record
from audit.inputs.stores.note import Note

NAME = "plain"


def fits(record: Record) -> bool:
    return record.has("memory") or (record.has("text") and not record.has("role"))


def notes(record: Record) -> Iterator[Note]:
    yield Note(
        id=record.name("id") or "",
        text=record.text("memory" if record.has("memory") else "text"),
        user=owner(record),
        created_at=record.time("created_at"),
        updated_at=record.time("updated_at"),
        valid_at=record.time("valid_at"),
        invalid_at=record.time("invalid_at"),
        deleted=str(record.get("is_deleted")).lower() in ("1", "true", "yes"),
        links=tuple(map(str, record.items("source"))),
    )
