"""Reads a store and its chat logs, and says so when the two are mixed up."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType

from audit.errors import AuditError
from audit.inputs.chats.logs import Logs, unknown_chat
from audit.inputs.exports.export import Export
from audit.inputs.exports.record import Record
from audit.inputs.files.faults import Fault
from audit.inputs.files.row import checked_text
from audit.inputs.stores import (
    chatgpt,
    claude,
    graphiti,
    langgraph,
    letta,
    mem0,
    mem0_history,
    neo4j,
    plain,
)
from audit.inputs.stores.note import Note

_FORMATS = (chatgpt, claude, letta, langgraph, mem0_history, mem0, graphiti)
_SHAPES = (
    'Give one {"id", "user_id", "memory", "created_at"} a row, or an export of mem0, Graphiti, '
    "Letta, LangGraph, ChatGPT or Claude."
)
_USAGE = "The store comes first: audit scan MEMORIES --chats CHATS."
_DEFAULT_PAGES = (20, 100)


@dataclass
class Store:
    format: str = ""
    notes: list[Note] = field(default_factory=list)
    logs: Logs = field(default_factory=Logs)
    """The messages of the chat logs, and any that the store holds itself."""
    notices: list[str] = field(default_factory=list)


def read_store(source: str | Path, chats: Sequence[Path] = (), user: str | None = None) -> Store:
    """`user` only spares a server the work of sending the others."""
    store = Store()
    if neo4j.is_address(str(source)):
        _take_store(store, neo4j.records(str(source), user))
        if not store.notes:
            whose = f" with the group_id {user!r}" if user else ""
            raise AuditError(f"{source} holds no Graphiti edges{whose}.")
    else:
        export = Export(Path(source))
        with export.naming_faults():
            _take_store(store, export)
            if not store.format and store.logs:
                raise Fault(f"this is a chat log, and holds no memories. {_USAGE}")
        store.notices += export.notices[-1:]
    for path in chats:
        export = Export(path)
        with export.naming_faults():
            _take_chats(store, export)
    return store


def _take_store(store: Store, records: Iterable[Record]) -> None:
    found: dict[ModuleType, list[Note]] = {}
    count = blank = 0
    for record in records:
        is_chat = store.logs.take(record)
        format_ = _format_of(record, is_chat)
        if format_ is None and not is_chat:
            raise Fault(f"this is no memory that audit knows ({record.outline}). {_SHAPES}")
        if format_ is None:
            continue
        store.format = store.format or format_.NAME
        for note in format_.notes(record):
            count += 1
            blank += not note.text
            if checked_text("the memory", note.text):
                named = note if note.id else note._replace(id=f"memory-{count}")
                found.setdefault(format_, []).append(named)
    for format_, notes in found.items():
        # Pages of an export may overlap.
        store.notes += dict.fromkeys(getattr(format_, "latest", list)(notes))
    if blank:
        store.notices.append(f"{blank:,} of the memories have no text, and were passed over.")
    if mem0 in found:
        store.notices += _cut_short(store.notes)


def _format_of(record: Record, is_chat: bool) -> ModuleType | None:
    formats = _FORMATS if is_chat else (*_FORMATS, plain)
    return next((format_ for format_ in formats if format_.fits(record)), None)


def _take_chats(store: Store, export: Export) -> None:
    before, holds = len(store.logs), None
    for record in export:
        if not store.logs.take(record):
            holds = _format_of(record, is_chat=False)
            if holds is None or (holds is plain and not record.has("memory")):
                raise unknown_chat(record)
    if len(store.logs) > before:
        return
    if holds is mem0_history:
        raise Fault("this history has no messages: mem0 keeps them only from 2.0. Give a chat log.")
    raise Fault(
        f"this holds memories, and no messages. {_USAGE}" if holds else "this has no messages."
    )


def _cut_short(notes: list[Note]) -> list[str]:
    most = max(Counter(note.user for note in notes).values())
    if most not in _DEFAULT_PAGES:
        return []
    return [
        f"No user has more than {most} memories, which is where mem0's get_all stops by default. "
        "If the store holds more, export it with a higher limit."
    ]
