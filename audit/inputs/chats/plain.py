"""One message a row, or one {user_id, timestamp, messages} a row."""

from collections.abc import Iterator
from datetime import datetime

from audit.inputs.chats.line import Line
from audit.inputs.exports.record import Record
from audit.inputs.files.messages import role_of


def fits(record: Record) -> bool:
    return record.has("messages") or (record.has("role", "text") and not record.has("memory"))


def lines(record: Record) -> Iterator[Line]:
    user = owner(record)
    if record.has("messages"):
        at = record.time("created_at")
        for message in record.parts("messages"):
            yield from line(message, user or owner(message), at)
    else:
        yield from line(record, user)


def owner(record: Record) -> str | None:
    """mem0 files a memory under an agent or a run where it has no user."""
    return record.name("user_id") or record.name("agent_id") or record.name("run_id")


def line(message: Record, user: str | None, at: datetime | None = None) -> Iterator[Line]:
    if role := role_of(message.name("role")):
        at = message.time("created_at") or at
        yield Line(user, role, message.text("text"), message.name("id"), at, message.name("name"))
