"""The blocks of Letta's agent file. Each statement in a block is a memory."""

from collections.abc import Iterator

from audit.inputs.chats.letta import agents, fits, turns
from audit.inputs.chats.line import Line
from audit.inputs.exports.record import Record
from audit.inputs.stores.note import Note, statements

__all__ = ["NAME", "fits", "notes"]
NAME = "Letta"
_NEW_TEXT = ("new_string", "new_str", "new_content", "new_memory", "content", "insert_text")


def notes(record: Record) -> Iterator[Note]:
    for user, agent in agents(record):
        writers = _writers(user, agent)
        ids = agent.items("block_ids")
        shared = (block for block in record.parts("blocks") if block.name("id") in ids)
        for block in (*agent.parts("core_memory"), *shared):
            # The persona is about the agent, and a read-only block is the developer's.
            if block.name("label") == "persona" or block.get("read_only") is True:
                continue
            for number, text in enumerate(statements(block.text("value")), 1):
                source = writers.get(text)
                yield Note(
                    id=f"{block.name('id') or block.name('label')}:{number}",
                    text=text,
                    user=user,
                    created_at=source.at if source else None,
                    links=(source.id,) if source and source.id else (),
                    kind="block",
                )


def _writers(user: str, agent: Record) -> dict[str, Line]:
    """The message in answer to which each statement was first written."""
    writers: dict[str, Line] = {}
    for line, calls in turns(user, agent):
        for call in calls:
            if "memory" in (call.name("name") or ""):
                for text in map(call.part("arguments").text, _NEW_TEXT):
                    for statement in statements(text):
                        writers.setdefault(statement, line)
    return writers
