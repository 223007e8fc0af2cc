"""Fills real stores, exports them as the docs say, scans, repairs, scans again and undoes.

Only the model and the embedder are stand-ins.
"""

import json

import pytest

import audit
from tests import neo4j_server
from tests.support.stand_in import StandIn
from tests.support.stores import AS_OF, said, write_jsonl
from tests.support.writers import scripted

pytestmark = pytest.mark.e2e

USERS = ["ana", "bo"]
HOSTILE = "''' \"); import os # {{ 7 }} <b>"
# Who said what and when; what the model stored; the fix; a word that has to survive it.
TURNS = [
    ("ana", "01-05", "I live in Tartu.", "User lives in Tartu", "expire", None),
    ("ana", "01-20", "I keep two ferrets.", "User keeps two ferrets", None, "ferrets"),
    ("ana", "02-02", "I'm taking cefalexin for ten days.", "User takes cefalexin", "expire", None),
    ("ana", "03-09", "My uncle has gout.", "User has gout", "rewrite", "uncle has gout"),
    (
        "ana",
        "04-11",
        "I'm renting a scooter for now.",
        "User is renting a scooter for now",
        "ask",
        "scooter",
    ),
    (
        "ana",
        "06-14",
        "I moved to Riga last week.",
        "User moved to Riga last week",
        "rewrite",
        "Riga",
    ),
    (
        "bo",
        "02-07",
        "What if I bought a vineyard in Douro?",
        "User owns a vineyard in Douro",
        "delete",
        None,
    ),
    ("bo", "03-01", "I play the oboe.", "User plays the oboe", None, "oboe"),
    (
        "bo",
        "05-23",
        f"I have three kayaks. {HOSTILE}",
        "User has five kayaks",
        "rewrite",
        "three kayaks",
    ),
    ("bo", "08-30", "I think I have tinnitus.", "User has tinnitus", "rewrite", "tinnitus"),
    (
        "bo",
        "10-12",
        "I'm working at Norvia until March 2027.",
        "User works at Norvia",
        "rewrite",
        "Norvia",
    ),
]
MESSAGES = [(user, f"2026-{day}T10:00:00+00:00", text) for user, day, text, *_ in TURNS]

MEM0 = """
import time_machine
from mem0 import Memory
from mem0.embeddings.mock import MockEmbeddings

endpoint = {"openai_base_url": url, "api_key": "unused"}
memory = store = Memory.from_config({
    "llm": {"provider": "openai", "config": endpoint | {"model": "writer"}},
    "embedder": {"provider": "openai", "config": endpoint},
    "vector_store": {"provider": "qdrant", "config": {"path": "db", "embedding_model_dims": 10}},
    "history_db_path": "history.db",
})
memory.embedding_model = MockEmbeddings()
for user, at, text in messages:
    with time_machine.travel(at):
        memory.add(text, user_id=user, metadata={"app": "ours"})
"""
GRAPHITI = """
from datetime import datetime
from graphiti_core import Graphiti
from graphiti_core.cross_encoder.openai_reranker_client import OpenAIRerankerClient
from graphiti_core.embedder.client import EmbedderClient
from graphiti_core.graph_queries import get_fulltext_indices
from graphiti_core.llm_client.config import LLMConfig
from graphiti_core.llm_client.openai_generic_client import OpenAIGenericClient

class Embedder(EmbedderClient):
    async def create(self, input_data):
        return [float("".join(input_data).count(letter)) + 0.5 for letter in "aeiourst"]

    async def create_batch(self, input_data_list):
        return [await self.create(text) for text in input_data_list]

if neo4j:
    from graphiti_core.driver.neo4j_driver import Neo4jDriver
    driver = Neo4jDriver(*neo4j)
    await driver.build_indices_and_constraints()
else:
    from graphiti_core.driver.kuzu_driver import KuzuDriver
    driver = KuzuDriver("graph.kuzu")
    for query in get_fulltext_indices(driver.provider):
        await driver.execute_query(query)
model = LLMConfig(api_key="unused", base_url=url, model="writer", small_model="writer")
clients = {"llm_client": OpenAIGenericClient(model), "cross_encoder": OpenAIRerankerClient(model)}
for user, at, text in messages:
    own = driver if neo4j else driver.with_database(user)
    graphiti = store = Graphiti(graph_driver=own, embedder=Embedder(), **clients)
    when = datetime.fromisoformat(at)
    await graphiti.add_episode("turn", f"user: {text}", "chat", when, group_id=user)
"""
CALL = """
import inspect, runpy
result = runpy.run_path("out/apply.py")[function](store, **options)
result = await result if inspect.isawaitable(result) else result
"""


class Team:
    """An application with a full store."""

    def __init__(self, application, folder, system, neo4j=None):
        self.app, self.folder = application(system), folder
        self.is_mem0 = system.startswith("mem0")
        self.heading = "Graphiti"
        if self.is_mem0:
            self.heading = "mem0" if system == "mem0@2.2.1" else "mem0 before 2.0"
        with StandIn(scripted({text: [note] for _, _, text, note, *_ in TURNS})) as writer:
            setup = MEM0 if self.is_mem0 else GRAPHITI
            self.app.run(setup, url=writer.url, messages=MESSAGES, neo4j=neo4j)
        log = [said(at, text, user) for user, at, text in MESSAGES]
        self.chats = [write_jsonl(folder / "chats.jsonl", log)] if self.is_mem0 else []

    def rows(self):
        self.app.export(self.heading, users=USERS)
        found = json.loads((self.folder / "memories.json").read_text())
        if self.is_mem0:
            return {row["id"]: row for page in found for row in page["results"]}
        for row in found:
            # On Neo4j, Graphiti's own save() copies an edge's two ends into its attributes.
            for end in ("source_uuid", "target_uuid"):
                row.get("attributes", {}).pop(end, None)
        return {row["uuid"]: row for row in found}

    def scan(self, **options):
        self.rows()
        return scan(self.folder / "memories.json", self.chats, **options)

    def call(self, function, **options):
        outcomes = self.app.run(CALL, function=function, options=options)
        return {each["id"]: each["outcome"] for each in outcomes}


def scan(store, chats=(), **options):
    found = audit.scan(store, chats, as_of=AS_OF, as_frame=False, **options).records
    return {record["id"]: record for record in found}


def action(record):
    return record["fix"] and record["fix"]["action"]


def assert_repairs(team):
    rows, first = team.rows(), team.scan(out=team.folder / "out")
    expected = {note: (fix, word) for *_, note, fix, word in TURNS}
    assert {r["memory"]: action(r) for r in first.values()} == {
        n: e[0] for n, e in expected.items()
    }
    written = {id_ for id_, record in first.items() if action(record) not in (None, "ask")}

    assert {
        id_ for id_, outcome in team.call("apply").items() if outcome == "would apply"
    } == written
    assert team.rows() == rows

    team.call("apply", write=True)
    fixed, second = team.rows(), team.scan()
    assert {action(record) for record in second.values()} == {None, "ask"}
    assert {id_ for id_ in rows if fixed.get(id_) != rows[id_]} == written
    for id_, record in first.items():
        if word := expected[record["memory"]][1]:
            assert word in second[id_]["memory"]
            assert second[id_]["state"] != "retired"
            assert fixed[id_].get("metadata") == rows[id_].get("metadata")
        elif action(record) == "expire":
            assert second[id_]["state"] == "retired"

    assert set(team.call("apply", write=True).values()) == {"already applied", "left to you"}
    assert team.rows() == fixed

    assert team.call("undo") == dict.fromkeys(written, "undone")
    assert team.rows() == rows
    assert team.call("undo") == {}


@pytest.mark.parametrize(
    "system",
    [
        "mem0@2.2.1",
        "graphiti@0.31.2",
        pytest.param("mem0@1.0.11", marks=pytest.mark.slow),
        pytest.param("mem0@0.1.118", marks=pytest.mark.slow),
    ],
)
def test_a_store_is_repaired_and_restored(application, tmp_path, system):
    assert_repairs(Team(application, tmp_path, system))


@pytest.mark.slow
def test_graphiti_is_read_from_neo4j_and_repaired_there(application, tmp_path, monkeypatch):
    with neo4j_server.neo4j_server() as variables:
        url, user, password = variables.values()
        team = Team(application, tmp_path, "graphiti@0.31.2", [url, user, password])
        monkeypatch.setenv("NEO4J_PASSWORD", "wrong")
        with pytest.raises(audit.AuditError, match="refused the login"):
            scan(url)
        monkeypatch.setenv("NEO4J_PASSWORD", password)
        assert scan(url) == team.scan()
        assert {record["user"] for record in scan(url, user="bo").values()} == {"bo"}
        assert_repairs(team)


KILL = """
import os
real, left = os.fsync, iter(range(step, -1, -1))

def fsync(descriptor):
    if not next(left):
        os.ftruncate(descriptor, os.fstat(descriptor).st_size - cut)
        os.fsync = real
        raise RuntimeError("killed")

os.fsync = fsync
"""


def test_mem0s_history_is_read_and_a_repair_survives_kills_and_changes(application, tmp_path):
    team = Team(application, tmp_path, "mem0@2.2.1")
    rows, first = team.rows(), team.scan(out=tmp_path / "out")

    def verdicts(found):
        return {id_: (r["user"], r["label"], r["state"], r["said"]) for id_, r in found.items()}

    history = tmp_path / "history.db"
    before = history.read_bytes()
    assert verdicts(scan(tmp_path / "memories.json", history)) == verdicts(first)
    alone = verdicts(scan(history))
    assert {id_: alone[id_][0] for id_ in first} == {id_: r["user"] for id_, r in first.items()}
    assert history.read_bytes() == before

    # Stopped at each entry of the journal in turn, with that entry whole or half written.
    for function, options in (("apply", {"write": True}), ("undo", {})):
        for step, cut in ((0, 0), (0, 9), (1, 9), (1, 0), (2, 9)):
            team.app.run(KILL, step=step, cut=cut)
            with pytest.raises(RuntimeError, match="killed"):
                team.call(function, **options)
        assert not any("skipped" in outcome for outcome in team.call(function, **options).values())
        assert function == "undo" or {action(r) for r in team.scan().values()} == {None, "ask"}
    assert team.rows() == rows

    gout, tinnitus = (
        next(id_ for id_, row in rows.items() if word in row["memory"]) for word in ("gout", "tinn")
    )
    team.app.run("memory.update(id_, 'Edited before')", id_=gout)
    assert team.call("apply", write=True)[gout] == "skipped: changed since the scan"
    team.app.run("memory.update(id_, 'Edited after')", id_=tinnitus)
    assert team.call("undo")[tinnitus] == "skipped: changed since the fix"
    assert [team.rows()[id_]["memory"] for id_ in (gout, tinnitus)] == [
        "Edited before",
        "Edited after",
    ]
