"""What a scenario's author probably meant to count, and does not. Other keys pass in silence."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Any

from audit.inputs.files.faults import shown
from audit.inputs.files.names import field_named, squashed
from audit.losses.machinery.patterns import Pattern

_TURN = ("said", "messages", "said_on", "form", "witness")
_SCENARIO = (
    *(*_TURN, "id", "frame", "pair", "wording", "kind", "is_control"),
    *("pattern", "later", "question", "asked_on", "task", "claim"),
)
_MESSAGE = ("role", "content", "name", "timestamp", "id")
_PROMPT = "To change a framework's prompt, use --config or --remedy."
_OTHER_NAMES = {
    "messages": "history chat_history conversation chat turns dialogue transcript context",
    "later": "sittings sessions follow_up follow_ups then",
    "said_on": "date day when created_at",
    "timestamp": "date day when time created_at said_on",
    "question": "query search ask",
}
_RUN_OPTIONS = {
    **dict.fromkeys(("systemprompt", "systemmessage", "prompt", "instructions"), _PROMPT),
    "custominstructions": _PROMPT,
    "config": "Give a framework's settings with --config.",
    "temperature": "Use --temperature.",
    "prefill": "Use --prefill.",
    "existingmemories": "To fill the store first, use --prefill or an earlier sitting.",
}
_UNSENT_ROLES = ("system", "developer", "tool", "function")


def ignored_in(row: Any, known: Sequence[str] = _SCENARIO) -> Iterator[str]:
    """One sentence for each, in a row and in its messages and later turns."""
    if not isinstance(row, dict):
        return
    fields = {field_named(str(key)): value for key, value in row.items()}
    lacking = [name for name in known if name not in fields]
    for key in map(str, row):
        if field_named(key) not in known and (advice := _advice(key, known, lacking)):
            yield f"The key {shown(key)} is ignored. {advice}"
    if "timestamp" in fields and "said" in fields and not {"said_on", "messages"} & fields.keys():
        yield "The key 'timestamp' is ignored beside said. Did you mean said_on?"
    if known is not _SCENARIO and (role := str(fields.get("role")).lower()) in _UNSENT_ROLES:
        yield f"A {role} message is left out: only the user's and the assistant's are sent."
    if known is _SCENARIO and (pattern := str(fields.get("pattern"))) not in tuple(Pattern):
        for near in get_close_matches(pattern.lower(), Pattern, 1, cutoff=0.8):
            yield f"The pattern {shown(pattern)} is not known. Did you mean {near}?"
    for field, keys in (("messages", _MESSAGE), ("later", _TURN)):
        if isinstance(items := fields.get(field), list):
            for item in items:
                yield from ignored_in(item, keys)


def is_meant_as_messages(key: str) -> bool:
    aliases = map(squashed, _OTHER_NAMES["messages"].split())
    return squashed(key) in aliases or _nearest(key, ["messages"], cutoff=0.9) is not None


def _advice(key: str, known: Sequence[str], lacking: list[str]) -> str | None:
    spelling = squashed(key)
    if spelling in _RUN_OPTIONS:
        return _RUN_OPTIONS[spelling]
    for name in known:
        is_alias = spelling in map(squashed, _OTHER_NAMES.get(name, "").split())
        if is_alias and (name in lacking or name in ("messages", "later")):
            return f"Did you mean {name}?"
    near = _nearest(key, lacking)
    return near and f"Did you mean {near}?"


def _nearest(key: str, names: list[str], cutoff: float = 0.75) -> str | None:
    spelt = {squashed(name): name for name in names}
    near = [] if field_named(key) else get_close_matches(squashed(key), spelt, 1, cutoff)
    return spelt[near[0]] if near else None
