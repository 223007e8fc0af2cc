"""A dated conversation, as the sittings in which a framework is given it: one for each day."""

from collections.abc import Sequence
from datetime import date, datetime
from itertools import pairwise

from audit.inputs.files.clock import HOUR_UNKNOWN
from audit.inputs.files.faults import Fault
from audit.model import Message, Turn, said_by_user


def sittings(messages: Sequence[Message], day: date | None = None) -> list[Turn]:
    """An undated message is of the day before it, starting from `day`. Each has a user's turn."""
    days: list[tuple[date | None, list[Message]]] = []
    for message in messages:
        day = message.timestamp.date() if message.timestamp else day
        if not days or (days[-1][0] != day and said_by_user(days[-1][1])):
            days.append((day, []))
        days[-1][1].append(message)
        days[-1] = (day, days[-1][1])  # the assistant may have opened it on an earlier day
    if len(days) > 1 and not said_by_user(days[-1][1]):
        _, late_reply = days.pop()
        days[-1][1].extend(late_reply)
    return [Turn(said=said_by_user(said), said_on=day, messages=tuple(said)) for day, said in days]


def require_in_order(messages: Sequence[Message], said_on: date | None) -> None:
    for before, after in pairwise(filter(None, (each.timestamp for each in messages))):
        if _is_earlier(after, before):
            raise Fault(
                f"a message of {_spelt(after)} follows one of {_spelt(before)}. "
                "Put the messages in order of time."
            )
    first = next((m.timestamp.date() for m in messages if m.timestamp and m.role == "user"), None)
    if first and said_on and first < said_on:
        raise Fault(
            f"a message of {first} is earlier than said_on, {said_on}. Correct one of them."
        )


def _is_earlier(one: datetime, other: datetime) -> bool:
    has_hours = HOUR_UNKNOWN.tzname(None) not in (one.tzname(), other.tzname())
    return one < other if has_hours else one.date() < other.date()


def _spelt(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M:%S}".removesuffix(" 00:00:00")
