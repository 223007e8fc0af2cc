"""The items of a LangGraph store, LangMem's among them."""

from collections.abc import Iterator
from typing import Any

from audit.inputs.exports.record import Record
from audit.inputs.files.messages import text_of
from audit.inputs.stores.note import Note

NAME = "LangGraph"
_TEXT_KEYS = ("content", "memory", "text", "fact", "data")
_NOT_USERS = ("memories", "memory", "user", "users", "profile", "profiles", "facts", "preferences")


def fits(record: Record) -> bool:
    return record.has("namespace", "key", "value")


def notes(record: Record) -> Iterator[Note]:
    namespace = tuple(map(str, record.items("namespace")))
    # An application lays its namespaces out as it likes. The chats settle it, if there are any.
    named = [part for part in namespace if part.lower() not in _NOT_USERS]
    yield Note(
        id=record.name("key") or "",
        text=_text(record.fields["value"]),
        user="/".join(named) or None,
        created_at=record.time("created_at"),
        updated_at=record.time("updated_at"),
        scopes=namespace,
    )


def _text(value: Any) -> str:
    """The note in a value. An object of the application's own is read as `field: value` lines."""
    if isinstance(value, list):
        return ", ".join(filter(None, map(_text, value)))
    if not isinstance(value, dict):
        return text_of(str(value).lower() if isinstance(value, bool) else value, "value")
    if key := next((key for key in _TEXT_KEYS if value.get(key)), None):
        return _text(value[key])
    texts = {name.replace("_", " "): _text(item) for name, item in value.items()}
    return "\n".join(f"{name}: {text}" for name, text in texts.items() if text)
