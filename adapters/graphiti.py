# /// adapter
# name = "graphiti"
# about = "Graphiti's temporal knowledge graph, on Kuzu or Neo4j"
# vendor = "Graphiti"
# package = "graphiti-core"
# extras = ["kuzu"]
# requires = ["httpx"]  # imported, but not declared
# python = "<3.14"  # Kuzu has no later wheels for macOS
# versions = ["0.24.3", "0.30.1", "0.31.2"]
# server = "neo4j"
# instructions = true
# instructions_since = "0.25"
# settings = [
#     "custom_extraction_instructions", "entity_types.*", "excluded_entity_types", "edge_types.*",
#     "store_raw_episode_content", "structured_output_mode", "temperature", "max_tokens",
# ]
# env = { GRAPHITI_TELEMETRY_ENABLED = "false" }
# max_stores = 32
# memory_mb = 3500
# disk_mb = 75
# estimates = [
#     { calls = 5, input_tokens = 4000, output_tokens = 300 },
#     { since = "0.30", calls = 2, input_tokens = 4300, output_tokens = 200 },
# ]
# ///
"""Graphiti, through `add_episode`, `get_by_group_ids` and `search`."""

import asyncio
import inspect
import json
import re
import shutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import Any, Literal

from graphiti_core import Graphiti
from graphiti_core.cross_encoder.openai_reranker_client import OpenAIRerankerClient
from graphiti_core.driver.neo4j_driver import Neo4jDriver
from graphiti_core.edges import EntityEdge
from graphiti_core.embedder.openai import OpenAIEmbedder, OpenAIEmbedderConfig
from graphiti_core.errors import GroupsEdgesNotFoundError
from graphiti_core.graph_queries import get_fulltext_indices, get_range_indices
from graphiti_core.helpers import validate_excluded_entity_types
from graphiti_core.llm_client.config import LLMConfig
from graphiti_core.llm_client.openai_generic_client import OpenAIGenericClient
from graphiti_core.nodes import EntityNode, EpisodeType, EpisodicNode
from graphiti_core.utils.bulk_utils import add_nodes_and_edges_bulk
from graphiti_core.utils.maintenance.graph_data_operations import clear_data
from openai import AsyncOpenAI
from pydantic import BaseModel, ValidationError, create_model

from .protocol import Json, Message, Setup, Stored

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
        await self.write_messages([{"role": "user", "content": said}], when)

    async def write_messages(self, messages: list[Message], when: datetime) -> None:
        self._writing = asyncio.create_task(
            self._graphiti.add_episode(
                name="message",
                episode_body="\n".join(map(_line, messages)),
                source=EpisodeType.message,
                source_description="chat message",
                reference_time=when,
                group_id=self._setup.name,
                **self._settings.episode,
            )
        )
        self._said_on[(await self._writing).episode.uuid] = when

    async def prefill(self, notes: list[str], when: datetime) -> None:
        """Each note is an edge from the user to a node of its own. `add_triplet` asks a model."""
        made: Json = {"group_id": self._setup.name, "created_at": when}
        user = EntityNode(name="user", labels=["Entity"], **made)
        things = [EntityNode(name=note, labels=["Entity"], **made) for note in notes]
        ends = {"source_node_uuid": user.uuid, "name": "RELATES_TO", "valid_at": when, **made}
        edges = [EntityEdge(target_node_uuid=to.uuid, fact=to.name, **ends) for to in things]
        graph = self._graphiti
        await add_nodes_and_edges_bulk(graph.driver, [], [], [user, *things], edges, graph.embedder)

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

    async def update(self, old: Stored, new: Stored) -> None:
        graph = self._graphiti
        edge = await EntityEdge.get_by_uuid(graph.driver, old["id"])
        edge.fact = new["text"]
        if new["valid_at"] != old["valid_at"]:
            edge.valid_at = _midnight(new["valid_at"])
        if new["invalid_at"] != old["invalid_at"]:
            edge.invalid_at, edge.expired_at = _midnight(new["invalid_at"]), None
        await edge.generate_embedding(graph.embedder)
        await edge.save(graph.driver)

    def check_reply(self, request: Json, reply: Json) -> None:
        _check_shape(request, reply)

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


def _midnight(day: date | str | None) -> datetime | None:
    return datetime.fromisoformat(f"{day}T00:00Z") if day else None


def _line(message: Message) -> str:
    """A speaker's name goes where Graphiti's own server puts it."""
    role = message["role"]
    speaker = f"{message['name']}({role})" if "name" in message else role
    return f"{speaker}: {message['content']}"


def _summary(node: EntityNode) -> Stored:
    return {"text": node.summary, "kind": "summary", "id": node.uuid}


def _episode(node: EpisodicNode) -> Stored:
    return {"text": node.content, "kind": "episode", "id": node.uuid, "created_at": node.valid_at}


def _in_order(memories: Iterable[Stored]) -> list[Stored]:
    """Oldest first, without the empty ones. Graphiti lists them by their random ids."""
    fields = ("created_at", "text", "valid_at", "invalid_at")
    written = (memory for memory in memories if memory["text"])
    return sorted(written, key=lambda memory: [str(memory.get(field)) for field in fields])


# Where the graph is kept: a Kuzu file of the store's own, or a group on a Neo4j server.

OUR_INDICES = "LapseAuditIndices"
TEMPLATE = "empty.kuzu"
SEARCHED_INDICES = ("node_name_and_summary", "edge_name_and_fact")
# By default a Kuzu database reserves 8 TB of addresses, so the 16th in a process fails.
KUZU_LIMITS = {"max_db_size": 2**30, "buffer_pool_size": 2**28, "max_num_threads": 1}

_preparing = asyncio.Lock()
_drivers: dict[str, Any] = {}
"""Prepared once in each worker, by address."""


class Embedded:
    """Groups cannot share a database: Kuzu picks the best keyword matches before it filters by
    group, so one trial's edges would crowd out another's.
    """

    def __init__(self, name: str) -> None:
        self._name = name
        self._folder = Path(name)
        self._driver: Any = None

    async def open(self) -> Any:
        async with _preparing:
            if TEMPLATE not in _drivers:
                _drivers[TEMPLATE] = await _make_template()
        self._driver = await asyncio.to_thread(self._open_copy)
        # The file is about to be deleted, and writing it out is much of a trial's work.
        await self._driver.execute_query("CALL force_checkpoint_on_close=false")
        return self._driver

    def plain_query(self, question: str) -> str:
        """Kuzu reads `?` and `*` as wildcards, and then misses every edge that was saved twice."""
        return question.replace("?", " ").replace("*", " ").strip()

    async def close(self) -> None:
        if self._driver:
            await asyncio.to_thread(_close_kuzu, self._driver)
        shutil.rmtree(self._folder, ignore_errors=True)

    def _open_copy(self) -> Any:
        """Copying an empty database costs a fraction of building its tables and indices."""
        import kuzu

        self._folder.mkdir()
        driver = _drivers[TEMPLATE].with_database(self._name)
        driver.db = kuzu.Database(shutil.copy(TEMPLATE, self._folder), **KUZU_LIMITS)
        driver.client = kuzu.AsyncConnection(driver.db, max_concurrent_queries=1)
        return driver


async def _make_template() -> Any:
    # Imported late: Kuzu is deprecated, and a release without it can still run on Neo4j.
    from graphiti_core.driver.kuzu_driver import KuzuDriver

    driver = KuzuDriver(TEMPLATE)
    for query in get_fulltext_indices(driver.provider):
        if any(index in query for index in SEARCHED_INDICES):
            await driver.execute_query(query)
    _close_kuzu(driver)
    return driver


def _close_kuzu(driver: Any) -> None:
    driver.client.executor.shutdown(cancel_futures=True)  # a failed write leaves queries running
    driver.client.close()
    driver.db.close()


class Server:
    """It may be the user's, so nothing is ever removed but what audit made."""

    def __init__(self, group: str, address: dict[str, str]) -> None:
        self._group, self._address = group, address

    async def open(self) -> Any:
        url = self._address["url"]
        async with _preparing:
            if url not in _drivers:
                driver = await _connect(self._address)
                await _note_missing_indices(driver)
                await driver.build_indices_and_constraints()
                _drivers[url] = driver
        return _drivers[url]

    def plain_query(self, question: str) -> str:
        """Graphiti escapes Neo4j's wildcards itself."""
        return question

    async def close(self) -> None:
        if driver := _drivers.get(self._address["url"]):
            await clear_data(driver, [self._group])


async def _connect(address: dict[str, str]) -> Any:
    # Made in an event loop, it would build indices in a task whose failure is unseen.
    driver = await asyncio.to_thread(
        Neo4jDriver, address["url"], address["user"], address["password"]
    )
    # Indices are built over many connections, and Neo4j locks a user out after three wrong
    # passwords.
    await driver.client.verify_connectivity()
    return driver


async def _note_missing_indices(driver: Any) -> None:
    """In the database and before they are made, so that any later run knows that they are ours."""
    queries = get_range_indices(driver.provider) + get_fulltext_indices(driver.provider)
    wanted = set(re.findall(r"INDEX (\w+) IF NOT EXISTS", "\n".join(queries)))
    if missing := wanted - set(await _values(driver, "SHOW INDEXES YIELD name")):
        await driver.execute_query(f"CREATE (:{OUR_INDICES} {{names: $names}})", names=[*missing])


async def leave_server(backend: dict[str, str]) -> None:
    """Drop the indices that audit made, unless an audit on another machine is amid a trial."""
    driver = _drivers.get(backend["url"]) or await _connect(backend)
    ours = await _values(driver, f"MATCH (n:{OUR_INDICES}) UNWIND n.names AS name RETURN name")
    in_use = "MATCH (n:Episodic) WHERE n.group_id =~ 'lapse_audit_[0-9a-f]{32}' RETURN 1 LIMIT 1"
    if ours and not await _values(driver, in_use):
        for name in set(ours):
            await driver.execute_query("DROP INDEX $name IF EXISTS", name=name)
        await driver.execute_query(f"MATCH (n:{OUR_INDICES}) DELETE n")


async def _values(driver: Any, query: str) -> list[Any]:
    return [record[0] for record in (await driver.execute_query(query)).records]


# `--config` and a remedy's text, sorted into the arguments of Graphiti's public calls.

HOOK = "custom_extraction_instructions"


class _Config(BaseModel):
    """Graphiti checks few of these, and some only after the writer has been paid."""

    custom_extraction_instructions: str | None = None
    entity_types: dict[str, str] | None = None
    excluded_entity_types: list[str] | None = None
    edge_types: dict[str, str] | None = None
    store_raw_episode_content: bool | None = None
    structured_output_mode: Literal["json_schema", "json_object"] | None = None
    temperature: float | None = None
    max_tokens: int | None = None


@dataclass(frozen=True)
class Settings:
    model: Json
    client: Json
    graph: Json
    episode: Json

    @classmethod
    def of(cls, setup: Setup) -> "Settings":
        config = _read(setup.config)
        if setup.instructions:
            if not _taken_by(Graphiti.add_episode, {HOOK: setup.instructions}):
                raise NotImplementedError("this version of Graphiti takes no extra instructions")
            config[HOOK] = f"{config.get(HOOK, '')}\n{setup.instructions}".lstrip()
        # Told by its signatures and not by its version number, so that any checkout works.
        calls = (LLMConfig, OpenAIGenericClient, Graphiti, Graphiti.add_episode)
        arguments = [_taken_by(call, config) for call in calls]
        if unknown := set(config).difference(*arguments):
            raise ValueError(f"this version of Graphiti has no setting {min(unknown)}")
        return cls(*arguments)


def _read(given: Json) -> Json:
    try:
        config = _Config.model_validate(given).model_dump(exclude_none=True)
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"setting {'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    for kind in config.keys() & {"entity_types", "edge_types"}:
        config[kind] = {
            name: create_model(name, __doc__=about) for name, about in config[kind].items()
        }
    validate_excluded_entity_types(config.get("excluded_entity_types"), config.get("entity_types"))
    return config


def _taken_by(call: Callable[..., Any], config: Json) -> Json:
    return {name: config[name] for name in config if name in inspect.signature(call).parameters}


# The writer's reply, held to the shape that Graphiti asked for.

_SCHEMA_IN_PROMPT = "Respond with a JSON object in the following format:"


def _check_shape(request: Json, reply: Json) -> None:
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
