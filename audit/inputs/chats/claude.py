"""Claude's conversations.json."""

from collections.abc import Iterator

from audit.inputs.chats.line import Line
from audit.inputs.exports.record import Record
from audit.inputs.files.messages import role_of, text_of


def fits(record: Record) -> bool:
    return record.has("chat_messages")


def lines(record: Record) -> Iterator[Line]:
    user = record.part("account").name("uuid")
    for message in record.parts("chat_messages"):
        if role := role_of(message.name("sender")):
            at = message.time("created_at") or record.time("created_at")
            text = message.text("content") or text_of(message.fields.get("text"), "text")
            yield Line(user, role, text, message.name("uuid"), at)
