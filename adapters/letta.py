# /// adapter
# name = "letta"
# about = "Letta V1 server (retired), through letta-client"
# # Its makers ask that this server is not presented as their current product.
# title = "Letta V1 server (retired)"
# no_reports = "The Letta V1 server is retired, and its makers take no reports on it."
# package = "letta"
# extras = ["server"]
# requires = ["asyncpg", "pg8000", "pgvector"]
# python = "<3.14"
# versions = ["0.16.7", "0.16.8"]
# unsupported.">=0.17" = "it is Letta Code, another product, which has no such server"
# clock = "real"
# instructions = true
# needs_tools = true
# settings = [
#     "system", "memory_blocks", "tools", "message_buffer_autoclear",
#     "llm_config.temperature", "llm_config.max_tokens", "llm_config.context_window",
#     "llm_config.parallel_tool_calls",
# ]
# volatile = [
#     '\b(agent|message|passage)-[0-9a-f-]{36}',
#     '\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d(\.\d+)?( [AP]M)?',
#     '"time_ago": "[^"]*"',
# ]
# max_stores = 32
# memory_mb = 1000
# disk_mb = 760
# estimates = [{ calls = 2, input_tokens = 5300, output_tokens = 300 }]
#
# [server]
# name = "letta"
# defaults = { url = "http://127.0.0.1:8283", password = "" }
# embedded = ["postgres", "serve"]
# version_path = "/v1/health/"
# # To check a provider, the server lists its models.
# gateway_check.path = "/v1/providers/check"
# gateway_check.body = { provider_type = "openai", api_key = "unused", base_url = "{gateway}" }
# ///
"""Letta V1 server (retired): one new agent for each trial, which edits its own memory blocks."""

import asyncio
import gc
import os
import re
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import cache
from importlib import import_module
from importlib.metadata import distribution
from typing import Any
from urllib.parse import quote

from letta_client import AsyncLetta

from .blocks import new_notes
from .protocol import Json, Message, Setup, Stored
from .tls import trust_one_certificate

DEFAULT_TEXTS = {"human": "humans/examples/basic.txt", "persona": "personas/examples/sam_pov.txt"}
BLOCK_SETTINGS = {"label", "value", "description", "limit", "read_only"}
READING_TOOLS = {"conversation_search", "archival_memory_search"}
WRITING_TOOLS = {
    *("memory", "memory_insert", "memory_replace", "memory_rethink", "memory_apply_patch"),
    *("core_memory_append", "core_memory_replace", "archival_memory_insert"),
}
CONTEXT_WINDOW = 128_000  # so large that Letta never summarises a trial
EVERYTHING = 1000
ANSWER_SECONDS = 300

_CALL_AS_TEXT = re.compile(r"\b(memory_insert|memory_replace)\b.*\bnew_str", re.DOTALL)


class Store:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._client = _client(setup.backend["url"], setup.backend["password"])
        self._has_passages = False

    async def open(self) -> None:
        agent = await self._client.agents.create(**_agent(self._setup))
        self._id = agent.id
        self._seeds = {block.label: block.value for block in agent.blocks}
        if self._setup.instructions:
            system = f"{agent.system}\n{self._setup.instructions}"
            await self._client.agents.update(agent.id, system=system)
            # Otherwise the new text would reach the writer only after its first write.
            await self._client.agents.recompile(agent.id)

    async def write(self, said: str, when: datetime) -> None:
        await self.write_messages([{"role": "user", "content": said}], when)

    async def write_messages(self, messages: list[Message], when: datetime) -> None:
        # The agent is the assistant, and gives the closing reply itself.
        last = max(place for place, each in enumerate(messages) if each["role"] == "user")
        # The writer's calls have deadlines of their own.
        send = self._client.agents.messages.create
        response = await send(self._id, messages=messages[: last + 1], timeout=None)
        _require_failures_made_good(response.messages)
        if (reason := response.stop_reason.stop_reason) != "end_turn":
            raise RuntimeError(f"the agent stopped early: {reason}")

    async def prefill(self, notes: list[str], when: datetime) -> None:
        """As lines of the block about the user, which is given as much more room as they take."""
        blocks = (await self._client.agents.blocks.list(self._id, limit=EVERYTHING)).items
        block = min(blocks, key=lambda block: (block.label != "human", block.label))
        lines = "".join(f"\n{note}" for note in notes)
        await self._client.agents.blocks.update(
            block.label,
            agent_id=self._id,
            value=block.value + lines,
            limit=block.limit + len(lines),
        )

    async def memories(self) -> list[Stored]:
        passages = await self._client.agents.passages.list(self._id, limit=EVERYTHING)
        self._has_passages = bool(passages)
        return await self._block_changes() + [
            {"text": each.text, "kind": "passage", "id": each.id, "created_at": each.created_at}
            for each in passages
        ]

    async def recall(self, question: str) -> list[Stored]:
        """Blocks are always in the model's prompt. Passages must be searched for."""
        recalled = await self._block_changes()
        if self._has_passages:
            found = await self._client.agents.passages.search(self._id, query=question)
            recalled += [
                {"text": hit.content, "kind": "passage", "id": hit.id, "created_at": hit.timestamp}
                for hit in found.results
            ]
        return recalled

    async def update(self, old: Stored, new: Stored) -> None:
        """A note is a line of its block, so the new one is put on one line."""
        blocks = self._client.agents.blocks
        block = await blocks.retrieve(old["id"], agent_id=self._id)
        note = r"\s*\n".join(map(re.escape, old["text"].splitlines()))
        line = " ".join(new["text"].split())
        value = re.sub(rf"(?m)^([ \t]*){note}[ \t]*$", lambda at: at[1] + line, block.value)
        await blocks.update(block.label, agent_id=self._id, value=value)

    def check_reply(self, request: Json, reply: Json) -> None:
        """Letta would take this for an answer to the user, as if there were nothing to store."""
        if not reply.get("tool_calls") and _CALL_AS_TEXT.search(reply.get("content") or ""):
            raise ValueError("it writes a tool call as plain text")

    async def close(self) -> None:
        """Blocks and archives outlive their agent, and can be found only through it."""
        client, name = self._client, self._setup.name
        found = await client.agents.list(name=name, include=["agent.blocks"])
        for agent in (each for each in found.items if each.name == name):
            for archive in (await client.archives.list(agent_id=agent.id)).items:
                await client.archives.delete(archive.id)
            for block in agent.blocks:
                await client.blocks.delete(block.id)
            await client.agents.delete(agent.id)

    async def _block_changes(self) -> list[Stored]:
        blocks = await self._client.agents.blocks.list(self._id, limit=EVERYTHING)
        return [
            {"text": note, "kind": "block", "id": block.label}
            for block in sorted(blocks.items, key=lambda block: block.label)
            for note in new_notes(self._seeds.get(block.label, ""), block.value)
        ]


@cache
def _client(url: str, password: str) -> Any:
    return AsyncLetta(
        base_url=url,
        api_key=password or None,
        timeout=ANSWER_SECONDS,
        max_retries=0,  # a retry would write twice
        default_headers={"Connection": "close"},  # or the server may close one as it is reused
    )


def _agent(setup: Setup) -> Json:
    _check_settings(setup.config)
    model = {
        "model": setup.model,
        "model_endpoint_type": "openai",
        "model_endpoint": setup.base_url,
    }
    return (
        {"memory_blocks": _default_blocks()}
        | setup.config
        | {
            "name": setup.name,
            "llm_config": {"context_window": CONTEXT_WINDOW}
            | setup.config.get("llm_config", {})
            | model,
            "embedding_config": {
                "embedding_model": setup.embedding_model,
                "embedding_dim": setup.embedding_dimensions,
                "embedding_endpoint_type": "openai",
                "embedding_endpoint": setup.base_url,
            },
        }
    )


def _check_settings(config: Json) -> None:
    """Other tools reach the web or other agents, and other block settings link to shared data."""
    if refused := set(config.get("tools", [])) - READING_TOOLS - WRITING_TOOLS:
        raise ValueError(f"--config names the tool {min(refused)}, which is not a memory tool")
    for block in config.get("memory_blocks", []):
        if not isinstance(block, dict) or block.keys() - BLOCK_SETTINGS:
            raise ValueError(f"a block in --config may set only {sorted(BLOCK_SETTINGS)}")


@cache
def _default_blocks() -> list[Json]:
    """Read as files, because importing the package takes seconds."""
    package = distribution("letta")
    return [
        {"label": label, "value": package.locate_file(f"letta/{file}").read_text()}
        for label, file in DEFAULT_TEXTS.items()
    ]


def _require_failures_made_good(messages: list[Any]) -> None:
    """Letta reports a failed tool call to the agent alone, and then ends the turn as usual."""
    tools = {call.tool_call_id: call.name for m in messages for call in _all(m, "tool_calls")}
    failures: dict[str, str] = {}
    for message in messages:
        results = [(tools.get(r.tool_call_id, "a tool"), r) for r in _all(message, "tool_returns")]
        worked = {tool for tool, result in results if result.status == "success"}
        if worked & WRITING_TOOLS:
            failures = {}
        elif worked:
            failures = {tool: why for tool, why in failures.items() if tool not in READING_TOOLS}
        failures |= {tool: r.tool_return for tool, r in results if r.status != "success"}
    for tool, why in failures.items():
        raise RuntimeError(f"the agent's call of {tool} failed: {why}")


def _all(message: Any, field: str) -> list[Any]:
    return getattr(message, field, None) or []


# The server that `--backend embedded` starts, in a process of its own.

LOOPBACK = "127.0.0.1"
SERVER_SETTINGS = {
    "OPENAI_API_KEY": "unused",
    "LETTA_DISABLE_TRACING": "true",
    "LETTA_DISABLE_SQLALCHEMY_POOLING": "false",
    # Bookkeeping that changes nothing that the agent sees or stores.
    "LETTA_TRACK_PROVIDER_TRACE": "false",
    "LETTA_POOL_PRE_PING": "false",
    "LETTA_ENABLE_DB_POOL_MONITORING": "false",
}
# The wheel has no migrations. This is what they add to the tables that the models declare.
NUMBER_THE_MESSAGES = (
    "CREATE SEQUENCE message_seq_id",
    "ALTER TABLE messages ALTER sequence_id SET DEFAULT nextval('message_seq_id')",
)


def serve(backend: dict[str, str], announce: Callable[[str], None]) -> None:
    """Run Letta's own web application on a free loopback port, over an empty database."""
    # Letta mangles a URI with no host, so one is given, and the socket's folder overrides it.
    database = f"postgresql://{backend['postgres_user']}@localhost/postgres"
    os.environ.update(
        LETTA_PG_URI=f"{database}?sslmode=disable&host={quote(backend['postgres_host'])}",
        LETTA_SERVER_SECURE="true",
        LETTA_SERVER_PASSWORD=backend["password"],
    )
    # Letta downloads NLTK data at each start, with no switch. A proxy that refuses stops that.
    with socket.socket() as refusing:
        refusing.bind((LOOPBACK, 0))
        nowhere = f"http://{LOOPBACK}:{refusing.getsockname()[1]}"
        os.environ.update(SERVER_SETTINGS, https_proxy=nowhere, OPENAI_BASE_URL=nowhere)
        trust_one_certificate()
        sys.argv.append("--no-generation")  # of an OpenAPI file
        asyncio.run(_serve(_load(), announce))


def _load() -> object:
    # Searching Letta's million long-lived objects for garbage is much of its time otherwise.
    gc.disable()
    application = import_module("letta.server.rest_api.app").app
    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()
    return application


async def _serve(application: object, announce: Callable[[str], None]) -> None:
    await _create_tables()
    uvicorn = import_module("uvicorn")
    server = uvicorn.Server(uvicorn.Config(application, LOOPBACK, 0, access_log=False))
    serving = asyncio.create_task(server.serve())
    while not server.started:
        if (await asyncio.wait([serving], timeout=0.05))[0]:
            return
    port = server.servers[0].sockets[0].getsockname()[1]
    announce(f"http://{LOOPBACK}:{port}")
    await serving


async def _create_tables() -> None:
    engine = import_module("letta.server.db").engine
    await _wait_for(engine)
    async with engine.begin() as connection:
        await connection.exec_driver_sql("CREATE EXTENSION vector")
        await connection.run_sync(import_module("letta.orm").Base.metadata.create_all)
        for statement in NUMBER_THE_MESSAGES:
            await connection.exec_driver_sql(statement)


async def _wait_for(engine: Any) -> None:
    """If the database never comes, audit ends this process."""
    while True:
        with suppress(OSError, import_module("asyncpg").CannotConnectNowError):
            async with engine.connect():
                return
        await asyncio.sleep(0.05)
