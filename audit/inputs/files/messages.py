"""The messages of a conversation, as chat APIs and logs write them."""

import re
from typing import Any, Literal

from audit.inputs.files.clock import Clock
from audit.inputs.files.dates import Dates
from audit.inputs.files.faults import Fault, shown
from audit.inputs.files.json_format import Number
from audit.inputs.files.row import NO_VALUE, Row, checked_text
from audit.model import Message

Role = Literal["user", "assistant"]

_ROLES: dict[str, Role | None] = {
    **dict.fromkeys(("user", "human", "customer"), "user"),
    **dict.fromkeys(("assistant", "ai", "bot", "agent", "model"), "assistant"),
    **dict.fromkeys(("system", "developer", "tool", "function", "approval", "summary")),
}
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_EXAMPLE = '{"role": "user", "content": "..."}'


def messages_in(row: Row) -> tuple[Message, ...]:
    """What the user and the assistant said. Empty only if the row has no messages at all."""
    items = row.items("messages")
    if not items:
        return ()
    if items == [row.fields["messages"]]:
        raise Fault(
            f"messages is {shown(items[0])}. Give a list, such as [{_EXAMPLE}], or put the "
            "user's words in said."
        )
    messages = []
    for number, item in enumerate(items, 1):
        try:
            if message := message_in(item, row.dates):
                messages.append(message)
        except Fault as fault:
            raise Fault(f"in message {number}, {fault}") from None
    if not any(message.role == "user" for message in messages):
        raise Fault(f"messages holds no words of the user's. Add a message such as {_EXAMPLE}.")
    return tuple(messages)


def message_in(item: object, dates: Dates) -> Message | None:
    """Bare text is the user's. None for a system's or a tool's message, or one with no words."""
    if isinstance(item, str) and not isinstance(item, Number):
        item = {"role": "user", "content": item}
    row = Row(item, dates)
    role = role_of(row.name("role"))
    field = next((name for name in ("content", "text") if name in row.fields), None)
    if role == "user" and field is None:
        raise Fault(f"content is missing. Write it as {_EXAMPLE}.")
    content = text_of(row.fields[field], field) if role and field else ""
    if not (role and content):
        return None
    time = row.name("timestamp")
    return Message(
        role=role,
        content=checked_text("content", content),
        id=row.name("id"),
        name=_speaker(row.word("name")),
        timestamp=Clock(dates).read("timestamp", time) if time else None,
    )


def role_of(name: str | None) -> Role | None:
    """None for a message that neither side of the conversation said."""
    if name is None:
        raise Fault("role is missing. Give user or assistant.")
    if name.lower() not in _ROLES:
        raise Fault(f"the role {shown(name)} is not known. Give user or assistant.")
    return _ROLES[name.lower()]


def text_of(value: Any, field: str) -> str:
    """Text, or the text among the parts of a message. Pictures and tool calls give none."""
    if isinstance(value, str):
        # Chat apps cut emoji in half, and one of those is no reason to refuse a whole log.
        return _NOT_TEXT.sub("\ufffd", value).strip()
    if isinstance(value, list):
        return "\n".join(filter(None, (text_of(part, field) for part in value)))
    if isinstance(value, dict):
        return text_of(value.get("text") or value.get("parts"), field)
    if value is None:
        return ""
    raise Fault(f"{field} is {shown(value)}. Give it as text.")


def _speaker(name: str | None) -> str | None:
    is_blank = name is None or (name.lower() in NO_VALUE and name not in ("Nan", "Nat", "Na"))
    return None if is_blank else name
