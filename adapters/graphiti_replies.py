"""Holds the writer's reply to the shape that Graphiti asked for."""

import json
from typing import Any

from graphiti_core.llm_client.openai_generic_client import OpenAIGenericClient
from pydantic import BaseModel, ValidationError

from .protocol import Json

_SCHEMA_IN_PROMPT = "Respond with a JSON object in the following format:"


def check_shape(request: Json, reply: Json) -> None:
    """Graphiti would buy some bad replies again, and take others for an edge with no dates."""
    parsed, schema = _parse(reply.get("content") or ""), _schema(request)
    if not isinstance(parsed, dict):
        raise ValueError("it is not a JSON object")
    keys = schema.get("properties", {})
    if parsed and keys and parsed.keys().isdisjoint(keys):
        raise ValueError(f"it has none of the keys that were asked for ({', '.join(keys)})")
    # Graphiti's own class is exactly as lenient as Graphiti, which a JSON Schema check is not.
    for shape in BaseModel.__subclasses__():
        if shape.__module__.startswith("graphiti_core.") and shape.__name__ == schema.get("title"):
            try:
                shape.model_validate(parsed)
            except ValidationError as error:
                first = error.errors()[0]
                raise ValueError(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None


def _parse(content: str) -> Any:
    """Read a reply as leniently as this version does, and no more."""
    unfence = getattr(OpenAIGenericClient, "_strip_code_fences", str)
    try:
        return json.loads(unfence(content))
    except ValueError as error:
        raise ValueError(f"it is not JSON ({error})") from None


def _schema(request: Json) -> Any:
    if wanted := request.get("response_format", {}).get("json_schema"):
        return wanted["schema"]
    _, found, schema = request["messages"][-1]["content"].rpartition(_SCHEMA_IN_PROMPT)
    return json.loads(schema) if found else {}
