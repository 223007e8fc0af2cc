"""The `messages` table of mem0 2.x's history.db: the last ten of each scope."""

from collections.abc import Iterator
from urllib.parse import unquote

from audit.inputs.chats import plain
from audit.inputs.chats.line import Line
from audit.inputs.exports.record import Record


def fits(record: Record) -> bool:
    return record.has("session_scope", "role")


def lines(record: Record) -> Iterator[Line]:
    pairs = (pair.partition("=") for pair in record.text("session_scope").split("&"))
    scope = Record({name: unquote(value) for name, _, value in pairs}, record.clock)
    return plain.line(record, plain.owner(scope))
