"""Tells whether two requests ask the same thing."""

import hashlib
import json
import re
from collections.abc import Iterable

from audit.llm.calls import Json


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def text_of(message: Json) -> str:
    content = message.get("content") or ""
    if isinstance(content, list):
        return "\n".join(part.get("text", "") for part in content)
    return str(content)


def fingerprint(messages: list[Json], volatile: Iterable[re.Pattern[str]]) -> str:
    def lines(message: Json) -> list[str]:
        text = text_of(message)
        for pattern in volatile:
            text = pattern.sub("", text)
        return sorted(text.splitlines())  # Letta lists its blocks in any order

    return digest([(message.get("role"), lines(message)) for message in messages])


def settings_of(request: Json) -> Json:
    """A request without its bulk: tools by name, and a response format by kind."""
    settings = {name: value for name, value in request.items() if name not in ("messages", "model")}
    if settings.get("tools"):
        settings["tools"] = sorted(tool["function"]["name"] for tool in settings["tools"])
    if settings.get("response_format"):
        settings["response_format"] = settings["response_format"].get("type")
    return settings
