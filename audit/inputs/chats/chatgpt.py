"""ChatGPT's conversations.json, in which a conversation is a tree of messages."""

from collections.abc import Iterator

from audit.inputs.chats.line import Line
from audit.inputs.exports.record import Record
from audit.inputs.files.messages import role_of

_SPOKEN = ("text", "multimodal_text")


def fits(record: Record) -> bool:
    return isinstance(record.fields.get("mapping"), dict)


def lines(record: Record) -> Iterator[Line]:
    """The branch that was left showing, and any other that wrote a memory."""
    tree = Tree(record)
    last = record.name("current_node")
    leaves = [last, *tree.writes()] if last in tree.nodes else list(tree.nodes)
    seen: set[str] = set()
    for leaf in filter(None, leaves):
        for key in reversed(list(tree.upwards(leaf, seen))):
            if line := tree.line(key):
                yield line


class Tree:
    def __init__(self, conversation: Record) -> None:
        mapping = conversation.part("mapping")
        self.nodes = {
            key: Record(node, mapping.clock)
            for key, node in mapping.fields.items()
            if isinstance(node, dict)
        }
        self.started = conversation.time("create_time")

    def message(self, key: str) -> Record:
        return self.nodes[key].part("message")

    def writes(self) -> list[str]:
        return [key for key in self.nodes if self.message(key).name("recipient") == "bio"]

    def upwards(self, key: str | None, seen: set[str]) -> Iterator[str]:
        while key is not None and key in self.nodes and key not in seen:
            seen.add(key)
            yield key
            key = self.nodes[key].name("parent")

    def line(self, key: str) -> Line | None:
        message = self.message(key)
        spoken = message.part("content").name("content_type") in _SPOKEN
        if not spoken or message.name("recipient") not in (None, "all"):
            return None
        role = role_of(message.part("author").name("role"))
        at = message.time("create_time") or self.started
        return role and Line(None, role, message.text("content"), message.name("id") or key, at)
