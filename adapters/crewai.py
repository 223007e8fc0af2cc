# /// adapter
# name = "crewai"
# about = "CrewAI's unified Memory, on LanceDB"
# package = "crewai"
# versions = ["1.15.44"]
# python = "<3.14"
# clock = "system"
# settings = [
#     "recency_weight", "semantic_weight", "importance_weight", "recency_half_life_days",
#     "consolidation_threshold", "consolidation_limit", "default_importance",
# ]
# choices = [
#     """Its Memory is called directly, with the text that an Agent saves after a turn. Where a \
#     scenario has no reply from the assistant, the agent's result is given as “Noted.”""",
# ]
# env.CREWAI_DISABLE_TELEMETRY = "true"
# env.CREWAI_DISABLE_VERSION_CHECK = "true"
# env.CREWAI_TRACING_ENABLED = "false"
# env.OTEL_SDK_DISABLED = "true"
# env.ANONYMIZED_TELEMETRY = "False"
# volatile = ['[0-9a-f]{8}-[0-9a-f-]{27}']
# max_stores = 64
# memory_mb = 1200
# disk_mb = 700
# estimates = [{ calls = 3, input_tokens = 1600, output_tokens = 150 }]
# ///
"""CrewAI, through `Memory.extract_memories` and `remember_many`, as `Agent.kickoff` calls them."""

import shutil
from collections.abc import Iterator
from datetime import datetime
from itertools import groupby
from pathlib import Path
from typing import Any

from crewai import LLM, Memory
from crewai.memory import analyze
from crewai.memory.storage.lancedb_storage import LanceDBStorage
from crewai.memory.types import MemoryRecord, embed_texts
from crewai.rag.embeddings.factory import build_embedder

from .protocol import PATIENCE_SECONDS, Json, Message, Setup, Stored
from .replies import require_known
from .tls import trust_one_certificate

EVERYTHING = 100_000
RESULT = "Noted."

trust_one_certificate()


class Store:
    def __init__(self, setup: Setup) -> None:
        self._folder = Path(setup.name).absolute()
        model = LLM(
            model=setup.model,
            provider="openai",
            base_url=setup.base_url,
            api_key=setup.api_key,
            timeout=PATIENCE_SECONDS,
        )
        embedding = {
            "model_name": setup.embedding_model,
            "api_base": setup.base_url,
            "api_key": setup.api_key,
        }
        self._embedder = build_embedder({"provider": "openai", "config": embedding})
        self._storage = LanceDBStorage(self._folder)
        self._memory = Memory(
            llm=model, embedder=self._embedder, storage=self._storage, **setup.config
        )
        self._merged = False
        """The writer chose to fold a new note into an old one."""

    def write(self, said: str, when: datetime) -> None:
        self.write_messages([{"role": "user", "content": said}], when)

    def write_messages(self, messages: list[Message], when: datetime) -> None:
        for said, result in _exchanges(messages):
            text = f"Input: {said}\nAgent: Assistant\nResult: {result}"
            notes = self._memory.extract_memories(text)
            if text in notes:
                raise RuntimeError("CrewAI's extraction failed, and it kept its raw input instead")
            self._save(notes)

    def _save(self, notes: list[str]) -> None:
        """CrewAI saves in the background, where a failure raises nothing."""
        self._merged = False
        self._memory.remember_many(notes)
        self._memory.drain_writes()
        stored = {memory["text"] for memory in self.memories()}
        # It may drop some as repeats of the others.
        if notes and not self._merged and stored.isdisjoint(notes):
            raise RuntimeError(f"CrewAI failed to store {notes[0]!r}, and did not say so")

    def prefill(self, notes: list[str], when: datetime) -> None:
        pairs = zip(notes, embed_texts(self._embedder, notes), strict=True)
        self._storage.save([MemoryRecord(content=note, embedding=vector) for note, vector in pairs])

    def memories(self) -> list[Stored]:
        found = self._memory.list_records(limit=EVERYTHING)
        return sorted(map(_stored, found), key=lambda memory: memory["text"])

    def recall(self, question: str) -> list[Stored]:
        return [_stored(match.record) for match in self._memory.recall(question)]

    def update(self, old: Stored, new: Stored) -> None:
        self._memory.update(old["id"], content=new["text"])

    def check_reply(self, request: Json, reply: Json) -> None:
        """CrewAI answers every failure with a default: for an extraction, the raw input."""
        if not (wanted := request.get("response_format", {}).get("json_schema")):
            return
        shape = getattr(analyze, wanted["name"])
        parsed = shape.model_validate_json(reply.get("content") or "")
        if not parsed.model_fields_set:
            raise ValueError(f"it has no field of {wanted['name']}")
        for action in getattr(parsed, "actions", ()):
            require_known(action.record_id, request)
        self._merged |= not getattr(parsed, "insert_new", True)

    def close(self) -> None:
        self._memory.close()
        shutil.rmtree(self._folder, ignore_errors=True)


def _exchanges(messages: list[Message]) -> Iterator[tuple[str, str]]:
    """What the user said, and what the assistant answered. An Agent saves each such pair."""
    said = None
    for role, turns in groupby(messages, key=lambda message: message["role"]):
        text = "\n".join(turn["content"] for turn in turns)
        if role == "user":
            said = text
        else:
            yield said or "User request", text  # CrewAI's own words for a turn with no input
            said = None
    if said is not None:
        yield said, RESULT


def _stored(record: Any) -> Stored:
    return {"text": record.content, "id": record.id, "created_at": record.created_at}
