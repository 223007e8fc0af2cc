"""What a row says was stored."""

from typing import cast, get_args

from audit.inputs.files.faults import Fault, shown
from audit.inputs.files.json_format import Number
from audit.inputs.files.lapse_traces import traced_memories, traced_system
from audit.inputs.files.row import Missing, Row, checked_text
from audit.model import Kind, Memory

_KINDS = get_args(Kind)
_TEXT_FIELDS = ("text", "memory", "fact")  # ours, mem0's and Graphiti's


def memories_in(row: Row) -> tuple[Memory, ...]:
    if traced_system(row):
        return tuple(_memory(item, row) for item in traced_memories(row))
    items = row.items("memory_details") or row.items("memories")
    if items is not None:
        return tuple(_memory(item, row) for item in items)
    if row.fields.get("memories") == "" or row.items("memory_details") == []:
        return ()
    if "memories" not in row.fields:
        raise Missing("memories")
    # Null may mean that the export failed, and a failure must not count as a fact not stored.
    raise Fault(
        "memories has no value. Write [] if nothing was stored, or set status to error if the "
        "write failed."
    )


def _memory(item: object, parent: Row) -> Memory:
    if isinstance(item, str) and not isinstance(item, Number):
        return Memory(text=checked_text("a memory", item))
    if not isinstance(item, dict):
        raise Fault(f"a memory is {shown(item)}. Give its text.")
    row = Row(item, parent.dates)
    texts = [row.fields[field] for field in _TEXT_FIELDS if row.fields.get(field) is not None]
    if not texts:
        raise Fault(f'the memory {shown(item)} has no text. Write it as {{"text": "..."}}.')
    kind = (row.name("kind") or "fact").lower()
    if kind not in _KINDS:
        raise Fault(f"unknown kind of memory {shown(kind)}. Choose from: {', '.join(_KINDS)}.")
    return Memory(
        text=checked_text("a memory", texts[0]),
        kind=cast(Kind, kind),
        id=row.name("id"),
        valid_at=row.date("valid_at"),
        invalid_at=row.date("invalid_at") or row.date("expiration_date"),
        created_at=row.date("created_at"),
    )
