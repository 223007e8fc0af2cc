"""Graphiti's edges. Nodes are passed over: their summaries only repeat the edges."""

from collections.abc import Iterator

from audit.inputs.exports.record import Record
from audit.inputs.stores.note import Note

NAME = "Graphiti"


def fits(record: Record) -> bool:
    return record.has("uuid", "group_id") and not (record.has("content") or record.has("role"))


def notes(record: Record) -> Iterator[Note]:
    if record.has("fact"):
        invalid_at = record.time("invalid_at")
        yield Note(
            id=record.name("uuid") or "",
            text=record.text("fact"),
            user=record.name("group_id"),
            created_at=record.time("created_at"),
            valid_at=record.time("valid_at"),
            invalid_at=invalid_at,
            # Graphiti sets `expired_at` on every edge that has an end, even one still to come.
            deleted=invalid_at is None and record.time("expired_at") is not None,
            links=tuple(map(str, record.items("episodes"))),
            kind="edge",
        )
