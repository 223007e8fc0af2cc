"""The history of mem0's platform, in which each event has the messages that caused it."""

from collections.abc import Iterator
from hashlib import sha256

from audit.inputs.chats import plain
from audit.inputs.chats.line import Line
from audit.inputs.exports.record import Record


def fits(record: Record) -> bool:
    return record.has("memory_id", "event", "input")


def lines(record: Record) -> Iterator[Line]:
    user, at = plain.owner(record), record.time("updated_at") or record.time("created_at")
    for message in record.parts("input"):
        for line in plain.line(message, user, at):
            # One call's messages come again with each memory that it wrote.
            digest = sha256(f"{at and at.date()}{line.role}{line.content}".encode()).hexdigest()
            yield line._replace(id=line.id or digest[:12], wrote=(record.text("memory_id"),))
