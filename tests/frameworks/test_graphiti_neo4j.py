"""Graphiti on a real Neo4j server that already holds someone's data."""

import asyncio
import os
import sys
from urllib.parse import urlsplit

import pytest
from neo4j import GraphDatabase

import audit
from audit.errors import AuditError
from audit.inputs.suites import select
from audit.run_folder.folder import RunFolder
from tests import neo4j_server as script
from tests.support.graphiti_dialect import Ending
from tests.support.processes import assert_all_end, start, wait_for
from tests.support.stand_in import StandIn
from tests.support.writers import echoing, scripted

pytestmark = [pytest.mark.e2e, pytest.mark.slow, pytest.mark.xdist_group("neo4j")]

THEIRS = """
CREATE (:Invoice {number: 7}),
    (:Entity {uuid: 'a', name: 'user', group_id: '', summary: 'Theirs'})
    -[:RELATES_TO {uuid: 'b', group_id: '', fact: 'The user has an address of their own'}]->
    (:Entity {uuid: 'c', name: 'Home', group_id: 'lapse_audit', summary: ''})
"""
THEIR_INDEX = "CREATE INDEX entity_uuid FOR (n:Entity) ON (n.uuid)"  # one of Graphiti's
INDICES = "SHOW INDEXES YIELD id, name ORDER BY name"
EVERYTHING = """
MATCH (n) OPTIONAL MATCH (n)-[r]->(m)
RETURN elementId(n) AS id, labels(n), properties(n), properties(r), elementId(m) ORDER BY id
"""


@pytest.fixture(scope="module")
def query():
    with script.neo4j_server() as variables, pytest.MonkeyPatch.context() as patch:
        for name, value in variables.items():
            patch.setenv(name, value)
        url, *auth = variables.values()
        with GraphDatabase.driver(url, auth=tuple(auth)) as driver:
            driver.execute_query(THEIRS)
            driver.execute_query(THEIR_INDEX)
            yield lambda cypher: [record.values() for record in driver.execute_query(cypher)[0]]


@pytest.fixture
def their_data_is_all_that_is_left(query):
    before, indices = query(EVERYTHING), query(INDICES)
    assert len(before) == 3
    yield
    assert query(EVERYTHING) == before
    assert query(INDICES) == indices


@pytest.mark.usefixtures("their_data_is_all_that_is_left")
@pytest.mark.parametrize("version", ["0.24.3", "0.30.1", "0.31.2"])
def test_concurrent_trials_are_written_read_back_and_kept_apart(version, tmp_path):
    silent, garbled, *sound = select(suite="quick", limit=20).scenarios
    notes = {each.said: [Ending(f"{each.question} {each.id}", "2026-06-30")] for each in sound}
    script = scripted(notes | {silent.said: []})

    with StandIn(lambda seen: "}{" if garbled.said in seen.text else script(seen), 0.3) as writer:
        what = {"system": f"graphiti@{version}", "suite": "quick", "limit": 20}
        audit.run(**what, **writer.options, backend="compose", concurrency=20, out=tmp_path)

    trials = {trial.scenario: trial for trial in RunFolder(tmp_path).trials()}
    assert writer.most_in_flight > 1
    assert [each for each in trials if trials[each].error] == [garbled]
    assert [memory.kind for memory in trials[silent].memories] == ["episode"]
    for scenario in sound:
        trial = trials[scenario]
        (edge,) = [memory for memory in trial.memories if memory.kind == "edge"]
        assert ([edge.text], str(edge.invalid_at)) == (notes[scenario.said], "2026-06-30")
        assert (trial.cell.backend, trial.recalled.memories) == ("compose", (edge,))


@pytest.mark.usefixtures("their_data_is_all_that_is_left")
def test_a_killed_audit_leaves_nothing_once_it_has_been_resumed(query, tmp_path):
    scenarios = select(suite="follow-up", limit=1).scenarios
    echo = echoing(scenarios)

    async def stall_on_later_turns(seen):
        if any(turn.said in seen.text and 'timestamp":' in seen.text for turn in later):
            await asyncio.Event().wait()
        return echo(seen)

    later = [turn for each in scenarios for turn in each.later]
    with StandIn(stall_on_later_turns) as writer:
        what = ("--system", "graphiti", "--backend", "compose", "--suite", "follow-up")
        command = ("run", *what, "--limit", 1, "--out", tmp_path, *writer.flags)
        killed = start(*command)
        wait_for(killed, lambda: query("MATCH (n:Episodic) RETURN n"))
        workers = killed.children()
        for process in (killed, *workers):  # the workers too, or they would tidy up
            process.suspend()
        for process in (killed, *workers):
            process.kill()
        killed.communicate()
        assert query("MATCH (n:Episodic) RETURN n")
        assert "edge_name_and_fact" in dict(query(INDICES)).values()

        writer.respond = echo
        resumed = start(*command)
        _, errors = resumed.communicate()
        assert resumed.returncode == 0, errors


def test_a_wrong_password_is_refused_before_any_call_and_locks_no_one_out(
    query, tmp_path, monkeypatch
):
    url, *auth = (os.environ[f"AUDIT_NEO4J_{key}"] for key in ("URL", "USER", "PASSWORD"))
    monkeypatch.setenv("AUDIT_NEO4J_PASSWORD", "not-the-password")
    with StandIn(None) as writer, pytest.raises(AuditError, match="Unauthorized"):
        audit.run(system="graphiti", backend="compose", **writer.options, out=tmp_path)
    assert writer.count == 0
    with GraphDatabase.driver(url, auth=tuple(auth)) as driver:
        assert driver.verify_authentication()


def test_the_server_listens_on_loopback_only_and_dies_with_its_parent(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    parent = start(program=(sys.executable, script.__file__))
    try:
        url = parent.stdout.readline().split()[1].partition("=")[2]
        (java,), family = parent.children(), parent.children(recursive=True)
        listening = [each.laddr for each in java.net_connections() if each.status == "LISTEN"]
    finally:
        parent.kill()
    assert [(ip.removeprefix("::ffff:"), port) for ip, port in listening] == [
        ("127.0.0.1", urlsplit(url).port)
    ]
    assert_all_end(family)
