"""ChatGPT's memories: messages to its `bio` tool, and the list that some chats begin with."""

import re
from collections.abc import Iterator
from hashlib import sha256

from audit.inputs.chats.chatgpt import Tree, fits
from audit.inputs.exports.record import Record
from audit.inputs.stores.note import Note

__all__ = ["NAME", "fits", "latest", "notes"]
NAME = "ChatGPT"
_LISTED = re.compile(r"^\d+\. (?:\[(\d{4}-\d\d-\d\d)\]\.? )?(.+?)(?=\n+\d+\. |\Z)", re.M | re.S)


def notes(record: Record) -> Iterator[Note]:
    tree = Tree(record)
    for key in tree.writes():
        message = tree.message(key)
        text = message.text("content")
        if not text.lower().startswith("forget "):
            earlier = filter(None, map(tree.line, tree.upwards(key, set())))
            source = next((line.id for line in earlier if line.role == "user"), None)
            at = message.time("create_time") or tree.started
            yield Note(message.name("id") or key, text, None, at, links=(source,) if source else ())
    for key in tree.nodes:
        listing = tree.message(key).part("content").text("model_set_context")
        for day, text in _LISTED.findall(listing):
            at = record.clock.read("model_set_context", day) if day else None
            yield Note(sha256(text.encode()).hexdigest()[:12], text.strip(), None, at)


def latest(found: list[Note]) -> list[Note]:
    """A listed memory counts only where the message that wrote it is gone."""
    written = {note.text for note in found if note.links}
    return [note for note in found if note.links or note.text not in written]
