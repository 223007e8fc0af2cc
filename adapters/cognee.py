# /// adapter
# name = "cognee"
# about = "Cognee's knowledge graph, on its embedded databases"
# package = "cognee"
# versions = ["1.6.6"]
# instructions = true
# settings = ["custom_prompt", "chunk_size", "self_improvement"]
# choices = [
#     "It has no argument for a date, so each message is given as “[DATE] User: ...”.",
#     """Its edges are judged. It also keeps the raw text, which its search returns, so recall \
#     can look faithful where the edges are not.""",
# ]
# env.TELEMETRY_DISABLED = "1"
# env.HF_HUB_OFFLINE = "1"
# env.HF_HUB_DISABLE_TELEMETRY = "1"
# env.LITELLM_LOCAL_MODEL_COST_MAP = "True"
# # Or it may install torch, to extract the graph without the writer.
# env.GLINER_AUTO_INSTALL = "false"
# env.GRAPH_EXTRACTOR = "llm"
# env.COGNEE_SKIP_CONNECTION_TEST = "true"
# # Or each trial's databases start two more Python processes, which cost more than all the rest.
# env.GRAPH_DATABASE_SUBPROCESS_ENABLED = "false"
# env.VECTOR_DB_SUBPROCESS_ENABLED = "false"
# env.LOG_LEVEL = "ERROR"
# max_stores = 4
# memory_mb = 2500
# disk_mb = 1250
# estimates = [{ calls = 1, input_tokens = 1750, output_tokens = 350 }]
# ///
"""Cognee, through `remember` and `recall`, with one new dataset for each trial."""

import asyncio
import os
from datetime import datetime
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from .protocol import Json, Message, Setup, Stored
from .replies import json_object, list_of
from .tls import trust_one_certificate

# Read on import. tiktoken would download a file that litellm ships, and the databases would be
# made inside the installed package.
_TOKENIZERS = distribution("litellm").locate_file("litellm/litellm_core_utils/tokenizers")
os.environ["TIKTOKEN_CACHE_DIR"] = str(_TOKENIZERS)
for _area in ("DATA", "SYSTEM", "CACHE"):
    os.environ[f"{_area}_ROOT_DIRECTORY"] = str(Path(_area.lower()).absolute())
trust_one_certificate()

import cognee
from cognee import context_global_variables as context
from cognee.infrastructure.databases.graph import get_graph_engine
from cognee.infrastructure.databases.vector.embeddings.config import EmbeddingConfig
from cognee.infrastructure.llm.config import LLMConfig
from cognee.infrastructure.llm.prompts import render_prompt
from cognee.modules.engine.operations.setup import setup as create_tables
from cognee.modules.users.methods import get_default_user
from cognee.tasks.ingestion.data_item import DataItem

_SHOWN = {
    "Entity": ("description", "summary"),
    "TextSummary": ("text", "summary"),
    "DocumentChunk": ("text", "episode"),
}

_preparing = asyncio.Lock()
_prepared = asyncio.Event()


class Store:
    def __init__(self, setup: Setup) -> None:
        self._name = setup.name
        self._model = LLMConfig(
            llm_provider="custom",
            llm_model=f"openai/{setup.model}",
            llm_endpoint=setup.base_url,
            llm_api_key=setup.api_key,
        )
        self._embedder = EmbeddingConfig(
            embedding_provider="openai_compatible",
            embedding_model=setup.embedding_model,
            embedding_dimensions=setup.embedding_dimensions,
            embedding_endpoint=setup.base_url,
            embedding_api_key=setup.api_key,
        )
        self._settings = dict(setup.config)
        if setup.instructions:  # the hook replaces the prompt, so they go after Cognee's own
            default = render_prompt(self._model.graph_prompt_path, {})
            prompt = self._settings.get("custom_prompt") or default
            self._settings["custom_prompt"] = f"{prompt}\n{setup.instructions}"

    def _use_models(self) -> Json:
        """As arguments alone they miss its vector store, which reads them from the context."""
        context.llm_config.set(self._model)
        context.embedding_config.set(self._embedder)
        return {"llm_config": self._model, "embedding_config": self._embedder}

    async def open(self) -> None:
        self._use_models()
        async with _preparing:
            if not _prepared.is_set():
                await create_tables()
                await get_default_user()
                _prepared.set()

    async def write(self, said: str, when: datetime) -> None:
        await self.write_messages([{"role": "user", "content": said}], when)

    async def write_messages(self, messages: list[Message], when: datetime) -> None:
        text = "\n".join(
            f"[{when.date()}] {each.get('name') or each['role'].capitalize()}: {each['content']}"
            for each in messages
        )
        item = DataItem(text, literal_text=True)  # or it could be taken for a path or a URL
        result = await cognee.remember(item, self._name, **self._settings, **self._use_models())
        if result.error:
            raise RuntimeError(result.error)

    async def memories(self) -> list[Stored]:
        models = self._use_models()
        if not (dataset := await self._dataset()):
            return []
        async with context.set_database_global_context_variables(
            dataset.id, dataset.owner_id, **models
        ):
            found, edges = await (await get_graph_engine()).get_graph_data()
        nodes = dict(found)
        stored: list[Stored] = [
            {"text": _edge_text(nodes[source], name, nodes[target], fields), "kind": "edge"}
            for source, target, name, fields in edges
            if nodes[source]["type"] == "Entity"
            and nodes[target]["type"] in ("Entity", "Timestamp")
        ]
        for node in nodes.values():
            field, kind = _SHOWN.get(node["type"], ("", ""))
            if node.get(field):
                stored.append({"text": node[field], "kind": kind})
        return sorted(stored, key=lambda memory: (memory["kind"], memory["text"]))

    async def recall(self, question: str) -> list[Stored]:
        """The context that Cognee would give its model to answer from, which is one text."""
        models = self._use_models()
        found = await cognee.recall(question, datasets=[self._name], only_context=True, **models)
        # What comes before the context only repeats the question.
        texts = (each.text.split("\nContext:\n", 1)[-1].strip("`") for each in found if each.text)
        return [{"text": text, "kind": "passage"} for text in texts]

    def check_reply(self, request: Json, reply: Json) -> None:
        """Cognee takes any object for an empty graph, and drops an edge with an unknown end."""
        parsed = json_object(reply)
        if "source_node_id" not in str(request):
            return
        nodes = list_of(dict, parsed, "nodes")
        known = {str(node.get("id")) for node in nodes}
        for edge in list_of(dict, parsed, "edges"):
            if not {str(edge.get("source_node_id")), str(edge.get("target_node_id"))} <= known:
                raise ValueError("an edge ends at no node")

    async def close(self) -> None:
        self._use_models()
        if dataset := await self._dataset():
            await cognee.datasets.empty_dataset(dataset.id)

    async def _dataset(self) -> Any:
        datasets = await cognee.datasets.list_datasets()
        return next((each for each in datasets if each.name == self._name), None)


def _edge_text(source: Json, relation: str, target: Json, fields: Json) -> str:
    spelt_out = f"{source.get('name')} {relation.replace('_', ' ')} {target.get('name')}"
    return str(fields.get("edge_text") or spelt_out)
