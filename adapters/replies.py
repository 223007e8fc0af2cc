"""Shape checks that several adapters share."""

import json
import re
from typing import Any

from .protocol import Json

_THOUGHTS = re.compile(r"\A\s*<think>.*?</think>", re.DOTALL)
_NOT_PROSE = re.compile(r"[{}]|</?(tool_|function)|\b\w+_\w+\(|\A[\W\d]*\Z")


def json_object(reply: Json) -> Json:
    """The JSON object in a reply, also inside a code fence or after the model's thoughts."""
    text = _THOUGHTS.sub("", reply.get("content") or "").strip()
    if text.startswith("```") and text.endswith("```"):
        text = text.strip("`").removeprefix("json")
    try:
        parsed = json.loads(text)
    except ValueError as error:
        raise ValueError(f"it is not JSON ({error})") from None
    if not isinstance(parsed, dict):
        raise ValueError("it is not a JSON object")
    return parsed


def list_of(item_type: type, parsed: Json, key: str) -> list[Any]:
    items = parsed.get(key)
    if not isinstance(items, list) or not all(isinstance(item, item_type) for item in items):
        kind = "strings" if item_type is str else "objects"
        raise ValueError(f'it has no list of {kind} under "{key}"')
    return items


def tool_calls(request: Json, reply: Json) -> list[Json]:
    """The arguments of each call. Prose without a call is a choice to store nothing."""
    tools = {tool["function"]["name"]: tool["function"] for tool in request.get("tools") or []}
    calls = [call["function"] for call in reply.get("tool_calls") or []]
    if not calls and request.get("tool_choice") not in (None, "auto", "none"):
        raise ValueError("it calls no tool, though it had to")
    has_called = request["messages"][-1]["role"] == "tool"
    if not calls and not has_called and _NOT_PROSE.search(reply.get("content") or ""):
        raise ValueError("it is neither a tool call nor prose")
    return [_arguments(call, tools) for call in calls]


def _arguments(call: Json, tools: dict[str, Json]) -> Json:
    name = call.get("name")
    if name not in tools:
        raise ValueError(f"it calls {name!r}, which is no tool")
    arguments = json_object({"content": call.get("arguments") or "{}"})
    schema = tools[name].get("parameters", {})
    for key in schema.get("required", ()):
        kind = schema["properties"][key].get("type")
        if kind == "string" and not isinstance(arguments.get(key), str):
            raise ValueError(f'its call of {name} has no text under "{key}"')
    return arguments


def require_known(memory_id: object, request: Json) -> None:
    if not memory_id or str(memory_id) not in str(request["messages"]):
        raise ValueError(f"it changes memory {memory_id!r}, which does not exist")
