# /// adapter
# name = "mem0"
# about = "mem0's open-source library, on Qdrant"
# vendor = "mem0"
# package = "mem0ai"
# versions = ["0.1.118", "1.0.11", "2.0.19", "2.2.1"]
# server = "qdrant"
# clock = "system"
# instructions = true
# settings = [
#     "custom_instructions", "custom_fact_extraction_prompt", "custom_update_memory_prompt",
#     "version", "llm.config.temperature", "llm.config.top_p", "llm.config.max_tokens",
# ]
# env = { MEM0_TELEMETRY = "False" }
# disk_mb = 150
# estimates = [
#     { calls = 2, input_tokens = 2700, output_tokens = 120 },
#     { since = "2", calls = 1, input_tokens = 8600, output_tokens = 100 },
# ]
# ///
"""mem0, through `Memory.add`, `get_all` and `search`."""

import inspect
import json
import os
import threading
from datetime import datetime

from mem0 import Memory
from mem0.configs.base import MemoryConfig
from mem0.memory import utils
from mem0.vector_stores.qdrant import Qdrant
from qdrant_client import QdrantClient

from .protocol import Json, Message, Setup, Stored
from .replies import list_of
from .tls import trust_one_certificate

USER = "user"
EVERYTHING = 10_000  # get_all stops at 20 or 100 unless told otherwise

# Told by its signatures and not by its version number, so that any checkout works.
_GET_ALL = inspect.signature(Memory.get_all).parameters
BEFORE_2 = "top_k" not in _GET_ALL
DATE_FIXED_AT_IMPORT = BEFORE_2
SCOPE: Json = {"user_id": USER} if BEFORE_2 else {"filters": {"user_id": USER}}
READ_ALL: Json = {"limit" if BEFORE_2 else "top_k": EVERYTHING}
if "show_expired" in _GET_ALL:
    READ_ALL["show_expired"] = True  # an expired note is hidden, but it was stored

_constructing = threading.Lock()  # 0.1.x shares a folder between all instances
if not os.environ.get("AUDIT_BACKEND_USES_TLS"):
    trust_one_certificate()


class Store:
    """A fresh `Memory` for each trial: a shared one is not thread-safe, and replays its history."""

    def __init__(self, setup: Setup) -> None:
        with _constructing:
            self._memory = Memory.from_config(_config(setup))
        self._name = setup.name
        if setup.backend:
            # Before 2.0, a server in the settings would get a `mem0migrations` collection too.
            self._memory.vector_store.client.close()
            self._memory.vector_store = _on_server(setup)
        self._replies = 0
        self._to_add: set[str] = set()

    def write(self, said: str, when: datetime) -> None:
        self.write_messages([{"role": "user", "content": said}], when)

    def write_messages(self, messages: list[Message], when: datetime) -> None:
        self._replies, self._to_add = 0, set()
        results = self._memory.add(messages, user_id=USER)["results"]
        # mem0 only logs it when the store refuses an insert.
        added = {result["memory"] for result in results if result["event"] == "ADD"}
        missing = (added | self._to_add) - {memory["text"] for memory in self.memories()}
        if missing:
            raise RuntimeError(f"mem0 failed to store {min(missing)!r}, and did not say so")

    def prefill(self, notes: list[str], when: datetime) -> None:
        messages = [{"role": "user", "content": note} for note in notes]
        self._memory.add(messages, user_id=USER, infer=False)

    def memories(self) -> list[Stored]:
        found = self._memory.get_all(**SCOPE, **READ_ALL)["results"]
        # Qdrant lists them by their random ids.
        return sorted(map(_stored, found), key=lambda memory: memory["text"])

    def recall(self, question: str) -> list[Stored]:
        return [_stored(found) for found in self._memory.search(question, **SCOPE)["results"]]

    def update(self, old: Stored, new: Stored) -> None:
        self._memory.update(old["id"], new["text"])

    def check_reply(self, request: Json, reply: Json) -> None:
        """mem0 treats a reply that it cannot read as if there were nothing to remember."""
        self._replies += 1
        parsed = _parse(reply.get("content") or "")
        if BEFORE_2 and self._replies == 1:
            list_of(str, parsed, "facts")
            return
        for item in list_of(dict, parsed, "memory"):
            if BEFORE_2 and item.get("event") not in ("ADD", "UPDATE", "DELETE", "NONE"):
                raise ValueError('a memory has no known "event"')
            if not isinstance(item.get("text"), str) and item.get("event") != "NONE":
                raise ValueError('a memory has no "text"')
            if BEFORE_2 and item["event"] == "ADD" and item["text"]:
                self._to_add.add(item["text"])
            if BEFORE_2 and item["event"] in ("UPDATE", "DELETE"):
                _require_known_id(item, request)

    def close(self) -> None:
        qdrant = self._memory.vector_store.client
        for collection in qdrant.get_collections().collections:
            if collection.name.startswith(self._name):  # 2.x keeps entities in a second one
                qdrant.delete_collection(collection.name)
        qdrant.close()
        self._memory.llm.client.close()
        self._memory.embedding_model.client.close()


def _on_server(setup: Setup) -> Qdrant:
    client = QdrantClient(setup.backend["url"], api_key=setup.backend["key"] or None, timeout=60)
    return Qdrant(setup.name, setup.embedding_dimensions, client)


def _config(setup: Setup) -> Json:
    if unknown := setup.config.keys() - MemoryConfig.model_fields.keys():
        prompts = [name for name in MemoryConfig.model_fields if name.startswith("custom_")]
        raise ValueError(
            f"this version of mem0 would ignore the setting {min(unknown)}. "
            f"Its prompt settings are: {', '.join(prompts)}"
        )
    gateway = {"openai_base_url": setup.base_url, "api_key": setup.api_key}
    sampling = setup.config.get("llm", {}).get("config", {})
    config = setup.config | {
        "llm": {"provider": "openai", "config": sampling | gateway | {"model": setup.model}},
        "embedder": {"provider": "openai", "config": gateway | {"model": setup.embedding_model}},
        "vector_store": {
            "provider": "qdrant",
            "config": {
                "collection_name": setup.name,
                "embedding_model_dims": setup.embedding_dimensions,
                "path": ":memory:",
            },
        },
        "history_db_path": ":memory:",
    }
    if setup.instructions:
        # The older hook replaces the prompt, so the instructions go after mem0's own.
        hook = "custom_fact_extraction_prompt" if BEFORE_2 else "custom_instructions"
        default = utils.get_fact_retrieval_messages("")[0] if BEFORE_2 else ""
        config[hook] = f"{config.get(hook) or default}\n{setup.instructions}".lstrip()
    return config


def _parse(content: str) -> Json:
    """Read a reply as leniently as this version does, and no more."""
    text = utils.remove_code_blocks(content)
    lenient = "extract_json" in vars(inspect.getmodule(Memory))
    for candidate in (text, utils.extract_json(text)) if lenient else (text,):
        try:
            parsed = json.loads(candidate, strict=not lenient)
        except ValueError:
            continue
        if isinstance(parsed, dict):
            return parsed
    raise ValueError("it is not a JSON object")


def _require_known_id(item: Json, request: Json) -> None:
    if f"{{'id': {item.get('id')!r}, 'text':" not in request["messages"][-1]["content"]:
        raise ValueError(f"it changes memory {item.get('id')!r}, which does not exist")


def _stored(found: Json) -> Stored:
    return {
        "text": found["memory"],
        "id": found["id"],
        "created_at": found.get("created_at"),
        "invalid_at": found.get("expiration_date"),
    }
