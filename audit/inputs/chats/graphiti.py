"""Graphiti's episodes. One may hold several turns, each after its speaker's name."""

import re
from collections.abc import Iterator

from audit.inputs.chats.line import Line
from audit.inputs.exports.record import Record
from audit.inputs.files.messages import Role

_ASSISTANTS = ("assistant", "ai", "bot", "agent", "system")
# `user: `, `Ana: `, or `Ana(user): ` as Graphiti's own server writes it.
_SPEAKER = re.compile(r"^([^\W\d][\w.' -]{0,30}?)? ?(?:\((\w*)\))?: ", re.MULTILINE)


def fits(record: Record) -> bool:
    return record.has("uuid", "group_id", "content") and not record.has("role")


def lines(record: Record) -> Iterator[Line]:
    user, episode = record.name("group_id"), record.name("uuid")
    at = record.time("valid_at") or record.time("created_at")
    content = record.text("content")
    is_dialogue = record.fields.get("source", "message") in ("message", "EpisodeType.message")
    for role, name, text in _turns(content, is_dialogue):
        yield Line(user, role, text, episode, at, name)


def _turns(content: str, is_dialogue: bool) -> list[tuple[Role, str | None, str]]:
    starts = [found for found in _SPEAKER.finditer(content) if _is_speaker(found)]
    if not (is_dialogue and starts) or starts[0].start():
        return [("user", None, content)]
    turns: list[tuple[Role, str | None, str]] = []
    for found, end in zip(starts, [*(s.start() for s in starts[1:]), len(content)], strict=True):
        names = [name for name in found.groups() if name]
        role: Role = "assistant" if any(n.lower() in _ASSISTANTS for n in names) else "user"
        proper = (name for name in names if name.lower() not in (*_ASSISTANTS, "user", "human"))
        turns.append((role, next(proper, None), content[found.end() : end].strip()))
    return turns


def _is_speaker(found: re.Match[str]) -> bool:
    """After the first line, `note: ` is more likely a part of the message."""
    name = found[1] or ""
    if found[2] or name.lower() in (*_ASSISTANTS, "user", "human"):
        return True
    return 0 < len(name.split()) <= 2 and (not found.start() or name.istitle())
