"""Real open models on the CPU, for audits with no key."""

from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from audit.llm.calls import Json

DEADLINE_SECONDS = 3600  # the first reading of mem0's prompt takes many minutes
MAX_OUTPUT_TOKENS = 512
MAX_LIST_ITEMS = 3
QUANTISATION = "Q4_0"
KEY_CACHE = "Q8_0"


@dataclass(frozen=True)
class LocalModel:
    writer: str
    """As `--writer` names it."""
    repository: str
    download: str
    context: int
    trained_context: int
    has_tools: bool

    @property
    def name(self) -> str:
        return PurePosixPath(self.repository).name

    @property
    def is_stretched(self) -> bool:
        return self.context > self.trained_context

    @property
    def settings(self) -> Json:
        return {
            "quantisation": QUANTISATION,
            "key_cache": KEY_CACHE,
            "context": self.context,
            "rope_scaling": "yarn" if self.is_stretched else "none",
            # Left alone, a model this small repeats itself until its context is full.
            "max_output_tokens": MAX_OUTPUT_TOKENS,
            "max_list_items": MAX_LIST_ITEMS,
        }


# mem0 2.x's prompt is longer than the 8,192 tokens that SmolLM2 was trained on.
SMOLLM2 = LocalModel("local", "HuggingFaceTB/SmolLM2-1.7B-Instruct", "3.4 GB", 9216, 8192, False)
SMOLLM3 = LocalModel("local:smollm3", "HuggingFaceTB/SmolLM3-3B", "6.2 GB", 16384, 65536, True)
MODELS = {model.repository: model for model in (SMOLLM2, SMOLLM3)}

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
