# /// adapter
# name = "graphiti"
# about = "Graphiti's temporal knowledge graph, on Kuzu or Neo4j"
# package = "graphiti-core"
# extras = ["kuzu"]
# requires = ["httpx"]  # imported, but not declared
# versions = ["0.24.3", "0.30.1", "0.31.2"]
# server = "neo4j"
# instructions = true
# settings = [
#     "custom_extraction_instructions", "entity_types.*", "excluded_entity_types", "edge_types.*",
#     "store_raw_episode_content", "structured_output_mode", "temperature", "max_tokens",
# ]
# env = { GRAPHITI_TELEMETRY_ENABLED = "false" }
# max_stores = 32
# memory_mb = 3500
# estimates = [
#     { calls = 5, input_tokens = 4000, output_tokens = 300 },
#     { since = "0.30", calls = 2, input_tokens = 4300, output_tokens = 200 },
# ]
# ///
"""Graphiti, through `add_episode`, `get_by_group_ids` and `search`."""

import asyncio
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from graphiti_core import Graphiti
from graphiti_core.cross_encoder.openai_reranker_client import OpenAIRerankerClient
from graphiti_core.edges import EntityEdge
from graphiti_core.embedder.openai import OpenAIEmbedder, OpenAIEmbedderConfig
from graphiti_core.errors import GroupsEdgesNotFoundError
from graphiti_core.llm_client.config import LLMConfig
from graphiti_core.llm_client.openai_generic_client import OpenAIGenericClient
from graphiti_core.nodes import EntityNode, EpisodeType, EpisodicNode
from openai import AsyncOpenAI

from .graphiti_databases import Embedded, Server
from .graphiti_replies import check_shape
from .graphiti_settings import Settings
from .protocol import Json, Setup, Stored

# Its copies share one connection pool, which is costly to make. The gateway retries and times out.
_openai = AsyncOpenAI(api_key="unused", timeout=None, max_retries=0)


class Store:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._settings = Settings.of(setup)
        self._database = (
            Server(setup.name, setup.backend) if setup.backend else Embedded(setup.name)
        )
        self._groups = [setup.name]
        self._said_on: dict[str, datetime] = {}
        self._writing: asyncio.Task[Any] | None = None

    async def open(self) -> None:
        setup, settings = self._setup, self._settings
        client = _openai.with_options(base_url=setup.base_url, api_key=setup.api_key)
        model = LLMConfig(model=setup.model, small_model=setup.model, **settings.model)
        embedding = OpenAIEmbedderConfig(
            embedding_model=setup.embedding_model, embedding_dim=setup.embedding_dimensions
        )
        self._graphiti = Graphiti(
            graph_driver=await self._database.open(),
            llm_client=OpenAIGenericClient(model, client=client, **settings.client),
            embedder=OpenAIEmbedder(embedding, client=client),
            cross_encoder=OpenAIRerankerClient(model, client=client),
            **settings.graph,
        )

    async def write(self, said: str, when: datetime) -> None:
        self._writing = asyncio.create_task(
            self._graphiti.add_episode(
                name="message",
                episode_body=f"user: {said}",
                source=EpisodeType.message,
                source_description="chat message",
                reference_time=when,
                group_id=self._setup.name,
                **self._settings.episode,
            )
        )
        self._said_on[(await self._writing).episode.uuid] = when

    async def memories(self) -> list[Stored]:
        driver = self._graphiti.driver
        try:
            edges = await EntityEdge.get_by_group_ids(driver, self._groups)
        except GroupsEdgesNotFoundError:
            edges = []
        nodes = await EntityNode.get_by_group_ids(driver, self._groups)
        episodes = await EpisodicNode.get_by_group_ids(driver, self._groups)
        return [
            *_in_order(map(self._edge, edges)),
            *_in_order(map(_summary, nodes)),
            *_in_order(map(_episode, episodes)),
        ]

    async def recall(self, question: str) -> list[Stored]:
        query = self._database.plain_query(question)
        return list(map(self._edge, await self._graphiti.search(query, group_ids=self._groups)))

    def check_reply(self, request: Json, reply: Json) -> None:
        check_shape(request, reply)

    async def close(self) -> None:
        # An interrupted write must not land after its group has been removed.
        if self._writing and self._writing.cancel():
            await asyncio.wait([self._writing], timeout=1)
        await self._database.close()

    def _edge(self, edge: EntityEdge) -> Stored:
        # Graphiti's own `created_at` is the wall clock: in an application, the day it was said.
        first_said = min(filter(None, map(self._said_on.get, edge.episodes)), default=None)
        return {
            "text": edge.fact,
            "kind": "edge",
            "id": edge.uuid,
            "valid_at": edge.valid_at,
            "invalid_at": edge.invalid_at,
            "created_at": first_said,
        }


def _summary(node: EntityNode) -> Stored:
    return {"text": node.summary, "kind": "summary", "id": node.uuid}


def _episode(node: EpisodicNode) -> Stored:
    return {"text": node.content, "kind": "episode", "id": node.uuid, "created_at": node.valid_at}


def _in_order(memories: Iterable[Stored]) -> list[Stored]:
    """Oldest first, without the empty ones. Graphiti lists them by their random ids."""
    fields = ("created_at", "text", "valid_at", "invalid_at")
    written = (memory for memory in memories if memory["text"])
    return sorted(written, key=lambda memory: [str(memory.get(field)) for field in fields])
