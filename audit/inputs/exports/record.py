"""One record of an export, whose fields are checked as they are read."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any

from audit.inputs.files.clock import Clock
from audit.inputs.files.faults import Fault, shown
from audit.inputs.files.json_format import DECODER
from audit.inputs.files.limits import MAX_NAME_CHARACTERS
from audit.inputs.files.messages import text_of
from audit.inputs.files.row import NO_VALUE, checked_text

# Each field of the plain shapes, with its other names, best first.
_NAMES = {
    "id": "id message_id memory_id uuid key",
    "user_id": "user_id user customer_id account_id group_id",
    "memory": "memory fact note",
    "text": "content text message body",
    "role": "role sender author speaker",
    "name": "name",
    "messages": "messages",
    "created_at": "created_at timestamp created time date sent_at",
    "updated_at": "updated_at updated",
    "valid_at": "valid_at",
    "invalid_at": "invalid_at expiration_date expires_at",
    "source": "source_id source_ids source_message_id sources source",
}
_KEPT = ("agent_id", "run_id", "replaced_by", "is_deleted", "episodes", "expired_at")
TIME_FIELDS = ("created_at", "updated_at", "valid_at", "invalid_at")


def _squashed(name: str) -> str:
    return re.sub(r"[\W_]+", "", name).casefold()


_SPELLINGS = {
    _squashed(name): (field, rank, name)
    for field, names in (_NAMES | {name: name for name in _KEPT}).items()
    for rank, name in enumerate(names.split())
}


@lru_cache(maxsize=1024)
def column_named(heading: str) -> str | None:
    """`User ID` is `user_id`. None for a column that is not read."""
    known = _SPELLINGS.get(_squashed(heading))
    return known[2] if known else None


@lru_cache(maxsize=1024)
def _keys_by_field(keys: tuple[str, ...]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {key: [key] for key in keys}
    known = sorted((_SPELLINGS[_squashed(key)], key) for key in keys if column_named(key))
    for field in {spelling[0] for spelling, _ in known}:
        found[field] = [key for spelling, key in known if spelling[0] == field]
    return found


class Record:
    def __init__(self, fields: dict[str, Any], clock: Clock) -> None:
        self.fields, self.clock = fields, clock

    @cached_property
    def _keys(self) -> dict[str, list[str]]:
        return _keys_by_field(tuple(self.fields))

    @property
    def outline(self) -> str:
        """For a message, which must not repeat what people said."""
        return f"its fields are {shown(list(self.fields))}"

    def has(self, *fields: str) -> bool:
        return all(field in self._keys for field in fields)

    def get(self, field: str) -> Any:
        """The value under the field's best name that has one."""
        for key in self._keys.get(field, ()):
            if (value := self.fields[key]) not in (None, ""):
                return value
        return None

    def name(self, field: str) -> str | None:
        """A short field, such as an id."""
        value = self.get(field)
        if value is None:
            return None
        text = str(value) if isinstance(value, int | float) else value
        word = checked_text(field, text, MAX_NAME_CHARACTERS).strip()
        # Nan and Na may be people.
        meant = field in ("user_id", "name") and word.istitle() and word != "None"
        return None if word.lower() in NO_VALUE and not meant else word

    def text(self, field: str) -> str:
        return text_of(self.get(field), field)

    def time(self, field: str) -> datetime | None:
        text = self.name(field)
        return self.clock.read(field, text) if text else None

    def part(self, field: str) -> "Record":
        """A nested object, or an empty one."""
        value = _decoded(self.get(field))
        return Record(value if isinstance(value, dict) else {}, self.clock)

    def parts(self, field: str) -> Iterator["Record"]:
        for item in self.items(field):
            if not isinstance(item, dict):
                raise Fault(f"{field} holds {shown(item)}. Give a list of objects.")
            yield Record(item, self.clock)

    def items(self, field: str) -> list[Any]:
        value = _decoded(self.get(field))
        return value if isinstance(value, list) else [] if value is None else [value]


def _decoded(value: Any) -> Any:
    """A cell, or a tool call's arguments, may spell out a list or an object."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        with suppress(json.JSONDecodeError, RecursionError):
            return DECODER.decode(value)
    return value
