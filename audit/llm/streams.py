"""Serves a stream from a whole reply, since no part may be seen before all of it is checked."""

import json

from audit.llm.calls import Json
from audit.llm.quirks import without

unstreamed = without("stream", "stream_options")


def as_events(completion: Json, request: Json) -> str:
    """The server-sent events of OpenAI's chat stream."""
    (choice,) = completion["choices"]
    delta = dict(choice["message"])
    if tool_calls := delta.get("tool_calls"):
        delta["tool_calls"] = [{"index": place} | each for place, each in enumerate(tool_calls)]
    chunks: list[Json] = [
        {"choices": [{"index": 0, "delta": delta, "finish_reason": None}]},
        {"choices": [{"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}]},
    ]
    # Only on request: a client that does not expect it looks for a choice in every chunk.
    if (request.get("stream_options") or {}).get("include_usage"):
        chunks.append({"choices": [], "usage": completion["usage"]})
    header = without("usage")(completion) | {"object": "chat.completion.chunk"}
    events = [*(json.dumps(header | chunk) for chunk in chunks), "[DONE]"]
    return "".join(f"data: {event}\n\n" for event in events)
