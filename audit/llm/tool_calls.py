"""Carries a model's hidden state across tool calls, which frameworks drop and providers need."""

from audit.llm.calls import Call, Json
from audit.llm.prompts import digest, text_of

_THOUGHTS = ("reasoning_content", "reasoning_details")  # DeepSeek and Z.ai; OpenRouter
_SIGNATURE = "extra_content"  # Gemini


class ToolCalls:
    def __init__(self) -> None:
        self._originals: dict[str, tuple[Json, Json]] = {}
        self._by_text: dict[str, Json] = {}

    def for_framework(self, call: Call) -> Json:
        """The bare reply, with ids that differ within the 29 characters that Letta keeps."""
        message: Json = {"role": "assistant", "content": call.reply.get("content")}
        for place, tool_call in enumerate(call.reply.get("tool_calls") or []):
            short_id = f"call_{digest([call.id, place])}"
            self._originals[short_id] = call.reply, tool_call
            bare = {"id": short_id, "type": "function", "function": tool_call["function"]}
            message.setdefault("tool_calls", []).append(bare)
        if "tool_calls" not in message:
            self._by_text[text_of(message).strip()] = call.reply
        return message

    def for_provider(self, request: Json) -> Json:
        """The request, with the framework's history as the provider first wrote it."""
        messages = map(self._with_original_calls, request["messages"])
        if request.get("tools"):
            messages = map(self._with_thoughts, messages)
        return request | {"messages": list(messages)}

    def _with_thoughts(self, message: Json) -> Json:
        if message.get("role") != "assistant" or message.get("tool_calls"):
            return message
        return message | _present(self._by_text.get(text_of(message).strip(), {}), *_THOUGHTS)

    def _with_original_calls(self, message: Json) -> Json:
        if message.get("tool_call_id") in self._originals:
            _, original = self._originals[message["tool_call_id"]]
            return message | {"tool_call_id": original.get("id") or message["tool_call_id"]}
        if not message.get("tool_calls"):
            return message
        restored: Json = message | {"tool_calls": []}
        for tool_call in message["tool_calls"]:
            reply, original = self._originals.get(tool_call.get("id"), ({}, {}))
            restored |= _present(reply, *_THOUGHTS)
            restored["tool_calls"].append(tool_call | _present(original, "id", _SIGNATURE))
        return restored


def _present(fields: Json, *names: str) -> Json:
    return {name: fields[name] for name in names if fields.get(name)}
