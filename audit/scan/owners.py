"""Gives each user their own memories and messages. Nothing is ever matched across users."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from datetime import timedelta
from typing import NamedTuple

from audit.errors import AuditError
from audit.inputs.chats import Line
from audit.inputs.files.faults import shown
from audit.inputs.stores import Note, Store
from audit.scan.search import stems

_SAME_CALL = timedelta(seconds=30)
_MOST_IN_A_CALL = 200
_Lines = dict[str | None, list[Line]]


class Account(NamedTuple):
    notes: list[tuple[int, Note]]
    """Each with its place in the store."""
    lines: list[Line]


def accounts_of(store: Store, only: str | None) -> list[Account]:
    """Adds to the store's notices whatever could not be paired."""
    lines = store.logs.by_user()
    notes = _owned(store.notes, lines)
    users = list(dict.fromkeys(note.user for note in notes))
    if only is not None:
        if users == [None] and not lines.keys() - {None}:
            raise AuditError(f"The store has no user ids, so --user {shown(only)} selects nothing.")
        if only not in users:
            raise AuditError(f"No memory belongs to {shown(only)}. The store has {_some(users)}.")
        users = [only]
    if list(lines) == [None] and users != [None]:
        if len(users) > 1:
            raise AuditError(
                f"The chats have no user ids, and the store has {_some(users)}. Add a user_id to "
                "each message or, if they are all one user's, name that user with --user."
            )
        lines = {users[0]: lines[None]}
    by_user: dict[str | None, list[tuple[int, Note]]] = {user: [] for user in users}
    for place, note in enumerate(notes):
        if note.user in by_user:
            by_user[note.user].append((place, note))
    if len(lines) > 1 and (nameless := lines.pop(None, None)):
        store.notices.append(f"{len(nameless):,} messages have no user id, and were not used.")
    if lines and users:
        store.notices += _unpaired(by_user, lines, only)
    return [Account(owned, lines.get(user, [])) for user, owned in by_user.items()]


def _unpaired(
    by_user: dict[str | None, list[tuple[int, Note]]], lines: _Lines, only: str | None
) -> list[str]:
    absent = [user for user in by_user if user not in lines]
    if len(absent) == len(by_user) and only is None:
        raise AuditError(
            f"No user id of the store is in the chats. The store has {_some(absent)}; the chats "
            f"have {_some(lines)}. Export both with the same ids."
        )
    notices = []
    if named := [user for user in absent if user is not None]:
        count = sum(len(by_user[user]) for user in named)
        notices.append(
            f"The chats hold nothing from {_some(named)}, so their memories ({count:,}) cannot be "
            "checked against what was said."
        )
    if None in absent:
        notices.append(
            f"{len(by_user[None]):,} of the memories have no user id, so they cannot be checked "
            "against what was said. Scan an export that has them, such as mem0's get_all."
        )
    return notices


def _some(users: Iterable[str | None]) -> str:
    names = [shown(user) for user in users if user is not None]
    if len(names) > 3:
        return f"the users {', '.join(names[:3])} and {len(names) - 3:,} more"
    return f"the user{'s' * (len(names) > 1)} {', '.join(names)}" if names else "no user ids"


def _owned(notes: list[Note], lines: _Lines) -> list[Note]:
    notes = [_by_scope(note, lines) for note in notes]
    if not lines or any(note.user is not None for note in notes):
        return notes
    if len(lines) == 1:
        [user] = lines
        return [note._replace(user=user) for note in notes]
    dated = sorted(
        ((line.at, line) for each in lines.values() for line in each if line.at),
        key=lambda item: item[0],
    )
    times = [at for at, _ in dated]

    def owner(note: Note) -> str | None:
        """history.db names no user: take the only one who was saying such words at that moment."""
        if note.written_at is None:
            return None
        start = bisect_left(times, note.written_at - _SAME_CALL)
        stop = bisect_right(times, note.written_at + _SAME_CALL)
        words = set(stems(note.text))
        if stop - start > _MOST_IN_A_CALL:
            return None
        speakers = {
            line.user
            for _, line in dated[start:stop]
            if 2 * len(words.intersection(stems(line.content))) >= len(words) > 0
        }
        return speakers.pop() if len(speakers) == 1 else None

    return [note._replace(user=owner(note)) for note in notes]


def _by_scope(note: Note, lines: _Lines) -> Note:
    known = [scope for scope in note.scopes if scope in lines]
    return note._replace(user=known[0]) if len(known) == 1 else note
