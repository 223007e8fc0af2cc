"""Builds the OpenAI client's reply types before threads race to do so."""

import sys
from functools import cache
from importlib import import_module

from .protocol import Json

_CALL = {"id": "", "type": "function", "function": {"name": "", "arguments": ""}}
_COMPLETION: Json = {"choices": [{"message": {"tool_calls": [_CALL]}}], "usage": {}}
_EMBEDDINGS: Json = {"data": [{"embedding": []}], "usage": {}}


def build_reply_types() -> None:
    """The client builds each on first use, and a second thread that meets one half built fails."""
    if "openai.types" in sys.modules:
        _build()


@cache
def _build() -> None:
    import_module("openai.types.chat").ChatCompletion.construct(**_COMPLETION)
    import_module("openai.types").CreateEmbeddingResponse.construct(**_EMBEDDINGS)
