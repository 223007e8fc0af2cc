"""mem0's events, from history.db or the platform. A memory is its last event."""

from collections.abc import Iterator

from audit.inputs.chats.plain import owner
from audit.inputs.exports.record import Record
from audit.inputs.stores.note import Note

NAME = "mem0 history"


def fits(record: Record) -> bool:
    return record.has("memory_id", "event", "new_memory")


def notes(record: Record) -> Iterator[Note]:
    yield Note(
        id=record.name("memory_id") or "",
        text=record.text("new_memory") or record.text("old_memory"),
        user=owner(record),
        created_at=record.time("created_at"),
        updated_at=record.time("updated_at"),
        deleted=record.name("event") == "DELETE",
    )


def latest(events: list[Note]) -> list[Note]:
    """The platform may list the newest first, and before 1.0 a deletion has no time."""
    kept: dict[str, Note] = {}
    for event in events:
        first = kept.setdefault(event.id, event)
        older, newer = first, event
        if first.written_at and event.written_at and event.written_at < first.written_at:
            older, newer = event, first
        kept[event.id] = newer._replace(
            created_at=older.created_at or newer.created_at,
            updated_at=newer.written_at,
            user=newer.user or older.user,
        )
    return list(kept.values())
