# /// adapter
# name = "hindsight"
# about = "Vectorize's Hindsight, on PostgreSQL"
# package = "hindsight-api-slim"
# # With a later openai it cannot start. With a later dateparser, its search ignores dates.
# requires = ["openai<3", "dateparser<1.5"]
# versions = ["1.2.0"]
# instructions = true
# settings = [
#     "retain_mission", "retain_custom_instructions", "retain_extraction_mode", "retain_chunk_size",
#     "enable_observations", "observations_mission",
# ]
# choices = [
#     """Its observations are judged together with its facts, since its search returns both. \
#     Where a scenario tests one fact, a faithful note of either kind is enough.""",
#     "Its search runs without its default reranking model.",
# ]
# env.HINDSIGHT_API_LLM_PROVIDER = "openai"
# env.HINDSIGHT_API_LLM_API_KEY = "unused"
# env.HINDSIGHT_API_LLM_TIMEOUT = "7200"
# env.HINDSIGHT_API_LLM_MAX_CONCURRENT = "256"
# env.HINDSIGHT_API_LLM_MAX_RETRIES = "0"
# env.HINDSIGHT_API_LLM_TRACE_ENABLED = "false"
# env.HINDSIGHT_API_EMBEDDINGS_PROVIDER = "openai"
# env.HINDSIGHT_API_RERANKER_PROVIDER = "rrf"
# env.HINDSIGHT_API_OTEL_TRACES_ENABLED = "false"
# # An engine's upkeep would work on other trials' banks, with this trial's writer.
# env.HINDSIGHT_API_CONSOLIDATION_RECONCILE_INTERVAL_SECONDS = "0"
# env.HINDSIGHT_API_MENTAL_MODEL_REFRESH_TICK_SECONDS = "0"
# env.HINDSIGHT_API_RETENTION_SWEEP_INTERVAL_SECONDS = "0"
# env.HINDSIGHT_API_OPERATION_CLEANUP_INTERVAL_SECONDS = "0"
# env.LITELLM_LOCAL_MODEL_COST_MAP = "True"
# volatile = ['[0-9a-f]{8}-[0-9a-f-]{27}']
# max_stores = 64
# memory_mb = 1500
# disk_mb = 1100
# estimates = [{ calls = 2, input_tokens = 10000, output_tokens = 300 }]
#
# [server]
# name = "hindsight"
# ports = { postgresql = 5432 }
# embedded = ["postgres"]
# defaults.url = "postgresql://127.0.0.1:5433/hindsight"
# defaults.user = "hindsight"
# defaults.password = "lapse-audit-local"
# ///
"""Hindsight, through its `MemoryEngine`: `retain_async` into one new bank for each trial."""

import asyncio
import re
from datetime import datetime
from typing import Any
from urllib.parse import quote

from hindsight_api import MemoryEngine, RequestContext
from hindsight_api.engine.cross_encoder import RRFPassthroughCrossEncoder
from hindsight_api.engine.embeddings import OpenAIEmbeddings
from hindsight_api.engine.task_backend import SyncTaskBackend

from .protocol import Json, Message, Setup, Stored
from .replies import json_object, list_of
from .tls import trust_one_certificate

EVERYTHING = 10_000
CONNECTIONS = 4
CONTEXT = {"request_context": RequestContext()}

_migrating = asyncio.Lock()
_migrated: set[str] = set()
trust_one_certificate()


class Store:
    """An engine for each trial, since an engine has one address for its model."""

    def __init__(self, setup: Setup) -> None:
        self._setup, self._bank = setup, setup.name
        self._engine: MemoryEngine

    async def open(self) -> None:
        url = _database_url(self._setup.backend)
        async with _migrating:
            if url not in _migrated:
                await self._start_engine(url, migrate=True)
                _migrated.add(url)
        if not hasattr(self, "_engine"):
            await self._start_engine(url, migrate=False)
        await self._engine.ensure_bank_profile(self._bank, **CONTEXT)
        settings = dict(self._setup.config)
        if instructions := self._setup.instructions:
            mission = settings.get("retain_mission", "")
            settings["retain_mission"] = f"{mission}\n{instructions}".lstrip()
        if settings:
            await self._engine.update_bank_config(self._bank, settings, **CONTEXT)

    async def _start_engine(self, url: str, *, migrate: bool) -> None:
        setup = self._setup
        self._engine = MemoryEngine(
            db_url=url,
            memory_llm_provider="openai",
            memory_llm_api_key=setup.api_key,
            memory_llm_model=setup.model,
            memory_llm_base_url=setup.base_url,
            embeddings=OpenAIEmbeddings(
                api_key=setup.api_key, model=setup.embedding_model, base_url=setup.base_url
            ),
            cross_encoder=RRFPassthroughCrossEncoder(),
            task_backend=SyncTaskBackend(),  # so that consolidation ends within the write
            pool_min_size=1,
            pool_max_size=CONNECTIONS,
            run_migrations=migrate,
            skip_llm_verification=True,
        )
        try:
            await self._engine.initialize()
        except RuntimeError as error:  # for a wrong password, it says only that a migration failed
            raise error.__cause__ or error from None

    async def write(self, said: str, when: datetime) -> None:
        await self.write_messages([{"role": "user", "content": said}], when)

    async def write_messages(self, messages: list[Message], when: datetime) -> None:
        lines = (f"{m.get('name') or m['role'].capitalize()}: {m['content']}" for m in messages)
        await self._engine.retain_async(self._bank, "\n".join(lines), event_date=when, **CONTEXT)
        if self._setup.config.get("enable_observations", True):
            for state in ("failed", "pending"):
                if await self._list(consolidation_state=state):
                    raise RuntimeError("Hindsight's consolidation failed, and it did not say so")

    async def memories(self) -> list[Stored]:
        return sorted(map(_stored, await self._list()), key=lambda m: (m["kind"], m["text"]))

    async def _list(self, **filters: str) -> list[Json]:
        page = await self._engine.list_memory_units(
            self._bank, limit=EVERYTHING, **filters, **CONTEXT
        )
        return list(page["items"])

    async def recall(self, question: str, when: datetime) -> list[Stored]:
        found = await self._engine.recall_async(self._bank, question, question_date=when, **CONTEXT)
        return [_stored(result.model_dump()) for result in found.results]

    def check_reply(self, request: Json, reply: Json) -> None:
        """Hindsight drops the items that it cannot read, and keeps the rest."""
        parsed, prompt = json_object(reply), str(request["messages"])
        if "fact_id" in prompt and (asked := set(re.findall(r"\[(F\d+)\]", _last(request)))):
            _check_consolidation(list_of(dict, parsed, "facts"), asked)
        elif "fact_kind" in prompt:
            for fact in list_of(dict, parsed, "facts"):
                if not any(isinstance(fact.get(key), str) for key in ("what", "text")):
                    raise ValueError('a fact has no "what"')
        elif str(parsed.get("action")).strip().lower() not in ("merge", "keep"):
            raise ValueError('it has no known "action"')

    async def close(self) -> None:
        try:
            await self._engine.delete_bank(self._bank, **CONTEXT)
        finally:
            await self._engine.close()


def _last(request: Json) -> str:
    return str(request["messages"][-1]["content"])


def _check_consolidation(decisions: list[Json], asked: set[str]) -> None:
    # Without ids, Hindsight matches the decisions to the facts by their order.
    answered = {str(each["fact_id"]).strip() for each in decisions if each.get("fact_id")}
    if len(decisions) < len(asked) or answered - asked:
        raise ValueError("it does not decide on each fact")
    for decision in decisions:
        if not decision.keys() & {"kind", "new", "existing"}:
            raise ValueError("a decision says nothing")
        list_of(str, {"new": []} | decision, "new")
        list_of(dict, {"existing": []} | decision, "existing")


def _database_url(backend: dict[str, str]) -> str:
    if "postgres_host" in backend:
        # With a host name before the path, it would dial that in place of the socket.
        return f"postgresql://{backend['postgres_user']}@/postgres?host={backend['postgres_host']}"
    login = f"{quote(backend['user'], safe='')}:{quote(backend['password'], safe='')}"
    return backend["url"].replace("://", f"://{login}@", 1)


def _stored(unit: dict[str, Any]) -> Stored:
    start, end = unit.get("occurred_start"), unit.get("occurred_end")
    return {
        "text": unit["text"],
        "kind": "observation" if unit["fact_type"] == "observation" else "fact",
        "id": unit["id"],
        "created_at": unit.get("mentioned_at"),
        "valid_at": start,
        "invalid_at": end if end != start else None,  # an event with no end is given its start
    }
