"""What the LAPSE authors' Graphiti and Letta traces say was stored."""

from collections.abc import Iterator
from typing import Any

from audit.inputs.files.faults import Fault, shown
from audit.inputs.files.row import Row, checked_text


def traced_system(row: Row) -> str | None:
    """Such a trace does not name its system, and has no `memories`."""
    if "memories" in row.fields or "memory_details" in row.fields:
        return None
    return (
        "graphiti" if "edges" in row.fields else "letta" if "blocks_after" in row.fields else None
    )


def traced_memories(row: Row) -> list[dict[str, Any]]:
    """As `memory_details` would give them."""
    if traced_system(row) == "graphiti":
        summaries = (node.get("summary") for node in _objects(row, "nodes"))
        return [
            *(edge | {"kind": "edge"} for edge in _objects(row, "edges", required=True)),
            *({"text": text, "kind": "summary"} for text in summaries if text),
        ]
    # A block starts out with text that the writer did not write.
    before = set(_block_lines(row, "blocks_before"))
    after = _block_lines(row, "blocks_after", required=True)
    passages = (
        each if isinstance(each, dict) else {"text": each} for each in _items(row, "passages")
    )
    return [
        *({"text": line, "kind": "block"} for label, line in after if (label, line) not in before),
        *(passage | {"kind": "passage"} for passage in passages),
    ]


def _block_lines(row: Row, field: str, *, required: bool = False) -> Iterator[tuple[str, str]]:
    for block in _objects(row, field, required=required):
        value = checked_text(f"a value in {field}", block.get("value"))
        yield from (
            (str(block.get("label")), line.strip()) for line in value.splitlines() if line.strip()
        )


def _objects(row: Row, field: str, *, required: bool = False) -> list[dict[str, Any]]:
    items = _items(row, field, required=required)
    for item in items:
        if not isinstance(item, dict):
            raise Fault(f"{field} holds {shown(item)}. Give a list of objects.")
    return items


def _items(row: Row, field: str, *, required: bool = False) -> list[Any]:
    items = row.items(field)
    if items is None and required:
        raise Fault(
            f"{field} has no value. Write [] if nothing was stored, or set status to error if the "
            "write failed."
        )
    return items or []
