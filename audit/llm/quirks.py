"""Small edits that fit a framework's request to a provider. None touches the prompt's prefix."""

import json
import re
from collections.abc import Callable

from audit.llm.calls import Json

Quirk = Callable[[Json], Json]
THINKING_TOKENS = 16_384
SAMPLING = ("temperature", "top_p")

# These lists go stale. They save a refused call, from which the client would learn the same.
_ALWAYS_REASONS = re.compile(r"o\d|gpt-5(?!\.)|gpt-6-astra|gpt-6\.1-sol|gpt-6\.2(?!\d)")
_NO_SAMPLING_SINCE = {"opus": (4, 7), "sonnet": (5, 0), "haiku": (5, 5)}


def without(*names: str) -> Quirk:
    return lambda request: {name: value for name, value in request.items() if name not in names}


def room_to_think(request: Json) -> Json:
    """Thinking counts against the output limit, and can use up all of mem0's 2,000 tokens."""
    limits = ("max_tokens", "max_completion_tokens")
    asked = [request[name] for name in limits if request.get(name)]
    raised = {"max_tokens": max(THINKING_TOKENS, *asked)} if asked else {}
    return without(*limits)(request) | raised


def schema_in_prompt(request: Json) -> Json:
    """For providers that take no `json_schema`: ask for JSON, and show the schema."""
    response_format = request.get("response_format") or {}
    if response_format.get("type") != "json_schema":
        return request
    schema = json.dumps(response_format["json_schema"]["schema"])
    addition = f"\n\nAnswer with one JSON object that follows this schema:\n{schema}"
    *earlier, last = request["messages"]
    content = last["content"]
    content = content + (addition if isinstance(content, str) else [_text_part(addition)])
    messages = [*earlier, last | {"content": content}]
    return request | {"messages": messages, "response_format": {"type": "json_object"}}


def _text_part(text: str) -> Json:
    return {"type": "text", "text": text}


def openai_reasoning(request: Json) -> Json:
    """Its reasoning models take tools and a temperature only with reasoning switched off."""
    if "max_tokens" in request:
        request = without("max_tokens")(request) | {"max_completion_tokens": request["max_tokens"]}
    if _ALWAYS_REASONS.match(request["model"]):
        return without(*SAMPLING)(request)
    if re.match(r"gpt-(5\.|[6-9])", request["model"]):
        return request | {"reasoning_effort": "none"}
    return request


def claude_sampling(request: Json) -> Json:
    """Later models refuse a temperature."""
    found = re.search(r"claude-([a-z]+)-(\d+)(?:[-.](\d)(?!\d))?", request["model"])
    if found and (int(found[2]), int(found[3] or 0)) >= _NO_SAMPLING_SINCE.get(found[1], (5, 0)):
        return without(*SAMPLING)(request)
    return request


def thoughts_in_every_turn(request: Json) -> Json:
    """With tools, DeepSeek wants them even in a turn that the framework wrote for it."""
    if not (request.get("tools") and "messages" in request):
        return request
    messages = [
        each | {"reasoning_content": each.get("reasoning_content") or ""}
        if each.get("role") == "assistant"
        else each
        for each in request["messages"]
    ]
    return request | {"messages": messages}
