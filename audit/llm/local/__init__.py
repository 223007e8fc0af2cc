"""A real open model on the CPU, for audits with no key."""

from typing import Any

from audit.llm.calls import Json

MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
DEADLINE_SECONDS = 3600  # the first reading of mem0's prompt takes many minutes
MAX_OUTPUT_TOKENS = 512
MAX_LIST_ITEMS = 3

SETTINGS = {
    "quantisation": "Q4_0",
    "key_cache": "Q8_0",
    # mem0 2.x's prompt is longer than the 8,192 tokens that the model was trained on.
    "context": 9216,
    "rope_scaling": "yarn",
    # Left alone, a model this small repeats itself until its context is full.
    "max_output_tokens": MAX_OUTPUT_TOKENS,
    "max_list_items": MAX_LIST_ITEMS,
}


_ANY_VALUE = [{"type": kind} for kind in ("array", "object", "string", "number", "boolean", "null")]
_ANY_OBJECT = {"type": "object", "additionalProperties": {"anyOf": _ANY_VALUE}}


def reined_in(request: Json) -> Json:
    """Cap the reply and, if it is to be JSON, its lists."""
    capped = request | {"max_tokens": MAX_OUTPUT_TOKENS}
    if wanted := request.get("response_format"):
        if wanted.get("type") == "json_object":
            wanted = {"type": "json_schema", "json_schema": {"name": "any", "schema": _ANY_OBJECT}}
        capped["response_format"] = _with_short_lists(wanted)
    return capped


def _with_short_lists(schema: Any) -> Any:
    if isinstance(schema, list):
        return list(map(_with_short_lists, schema))
    if not isinstance(schema, dict):
        return schema
    limit = {"maxItems": MAX_LIST_ITEMS} if schema.get("type") == "array" else {}
    return limit | {key: _with_short_lists(value) for key, value in schema.items()}
