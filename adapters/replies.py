"""Shape checks that several adapters share."""

import json
import re
from typing import Any

from .protocol import Json

_THOUGHTS = re.compile(r"\A\s*<think>.*?</think>", re.DOTALL)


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
