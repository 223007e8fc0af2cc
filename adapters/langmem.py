# /// adapter
# name = "langmem"
# about = "LangChain's LangMem, through its memory store manager"
# package = "langmem"
# # It imports this, but does not declare it.
# requires = ["orjson"]
# versions = ["0.0.30"]
# instructions = true
# needs_tools = true
# settings = ["instructions", "enable_inserts", "enable_deletes", "query_limit"]
# choices = [
#     "Its background manager writes the notes, and not an agent with its memory tools.",
# ]
# env = { LANGSMITH_TRACING = "false", LANGCHAIN_TRACING_V2 = "false" }
# volatile = ['[0-9a-f]{8}-[0-9a-f-]{27}', '\b[0-9a-f]{32}\b']
# memory_mb = 250
# disk_mb = 110
# estimates = [{ calls = 1, input_tokens = 700, output_tokens = 100 }]
# ///
"""LangMem, through `create_memory_store_manager` on an in-memory LangGraph store."""

import inspect
from datetime import datetime
from typing import Any
from uuid import uuid4

from langchain_openai import ChatOpenAI, OpenAIEmbeddings
from langgraph.store.base import PutOp
from langgraph.store.memory import InMemoryStore
from langmem import create_memory_store_manager

from .protocol import PATIENCE_SECONDS, Json, Message, Setup, Stored
from .replies import require_known, tool_calls
from .tls import trust_one_certificate

NAMESPACE = ("memories", "user")
EVERYTHING = 100_000
DEFAULT_PROMPT = inspect.signature(create_memory_store_manager).parameters["instructions"].default

trust_one_certificate()


class Store:
    def __init__(self, setup: Setup) -> None:
        gateway = {"base_url": setup.base_url, "api_key": setup.api_key}
        # The length check would download a tokenizer.
        embedder = OpenAIEmbeddings(
            model=setup.embedding_model, check_embedding_ctx_length=False, **gateway
        )
        model = ChatOpenAI(
            model=setup.model, use_responses_api=False, timeout=PATIENCE_SECONDS, **gateway
        )
        settings = dict(setup.config)
        if setup.instructions:  # the hook replaces the prompt, so they go after LangMem's own
            prompt = settings.get("instructions", DEFAULT_PROMPT)
            settings["instructions"] = f"{prompt}\n\n{setup.instructions}"
        self._store = InMemoryStore(index={"dims": setup.embedding_dimensions, "embed": embedder})
        self._manager = create_memory_store_manager(
            model, namespace=NAMESPACE, store=self._store, **settings
        )

    async def write(self, said: str, when: datetime) -> None:
        await self.write_messages([{"role": "user", "content": said}], when)

    async def write_messages(self, messages: list[Message], when: datetime) -> None:
        await self._manager.ainvoke({"messages": messages})

    async def prefill(self, notes: list[str], when: datetime) -> None:
        await self._store.abatch([PutOp(NAMESPACE, str(uuid4()), _value(note)) for note in notes])

    async def memories(self) -> list[Stored]:
        return list(map(_stored, await self._store.asearch(NAMESPACE, limit=EVERYTHING)))

    async def recall(self, question: str) -> list[Stored]:
        return list(map(_stored, await self._store.asearch(NAMESPACE, query=question)))

    async def update(self, old: Stored, new: Stored) -> None:
        await self._store.aput(NAMESPACE, old["id"], _value(new["text"]))

    def check_reply(self, request: Json, reply: Json) -> None:
        """LangMem drops a call that it cannot read or apply."""
        for arguments in tool_calls(request, reply):
            if "json_doc_id" in arguments:
                require_known(arguments["json_doc_id"], request)
            for patch in arguments.get("patches", ()):
                if not isinstance(patch, dict) or patch.get("path") not in ("", "/content"):
                    raise ValueError("it patches a part that no memory has")


def _value(note: str) -> Json:
    return {"kind": "Memory", "content": {"content": note}}


def _stored(item: Any) -> Stored:
    return {"text": item.value["content"]["content"], "id": item.key}
