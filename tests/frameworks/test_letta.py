"""The Letta adapter, on one real server that was started separately."""

import asyncio
import json
import socket
from datetime import date
from types import SimpleNamespace

import psutil
import pytest

import audit
from audit.inputs.suites import select
from audit.run_folder.folder import RunFolder
from tests.support.letta_dialect import insert, tool_call
from tests.support.letta_server import letta_server
from tests.support.processes import assert_all_end, start, wait_for
from tests.support.stand_in import StandIn, failure
from tests.support.writers import echoing

pytestmark = [pytest.mark.e2e, pytest.mark.slow, pytest.mark.xdist_group("letta-server")]

ONE = {"suite": "quick", "frames": "lodging", "forms": "progressive"}
(SCENARIO,) = select(suite="quick", frames=["lodging"], forms=["progressive"]).scenarios
BAD_WRITE = insert("Rows", label="no such block")
BAD_SEARCH = tool_call("conversation_search", start_date="no date")
SEARCH = tool_call("conversation_search", query="row")


@pytest.fixture(scope="module")
def server():
    with letta_server() as running, pytest.MonkeyPatch.context() as patch:
        patch.setenv("AUDIT_LETTA_URL", running.url)
        patch.setenv("AUDIT_LETTA_PASSWORD", running.password)
        patch.setenv("AUDIT_GATEWAY_HOST", "127.0.0.1")
        model = {"model": "theirs", "model_endpoint_type": "openai", "context_window": 30_000}
        theirs = {
            "name": "lapse_audit_of_someone_else",
            "llm_config": model | {"model_endpoint": running.url},
            "memory_blocks": [{"label": "human", "value": "Not to be touched"}],
        }
        running.ask("/v1/agents/", theirs)
        yield running


@pytest.fixture(autouse=True)
def the_server_is_left_as_it_was(server):
    before = server.contents()
    yield
    assert server.contents() == before


def in_order(*replies):
    """Gives one reply for each step of a turn, and then ends it."""

    def respond(seen):
        step = sum(message["role"] == "tool" for message in seen.body["messages"])
        return replies[step] if step < len(replies) else "Done."

    return respond


def run(respond, out, what=ONE, system="letta", **options):
    with StandIn(respond) as writer:
        audit.run(system=system, backend="compose", **what, **writer.options, out=out, **options)
    return RunFolder(out).trials(), writer


def as_file(folder, content):
    (folder / "file.json").write_text(json.dumps(content))
    return folder / "file.json"


def texts(memories):
    return [memory.text for memory in memories]


def test_what_an_agent_does_is_told_apart_from_what_went_wrong(tmp_path):
    renamed = tool_call(
        "memory_replace", label="human", old_string="Chad", new_string="Chad, rower"
    )
    cases = {
        "Silent": ([], []),
        "Persona": ([insert("Rows", "persona")], ["Rows"]),
        "Replace": ([renamed], ["First name: Chad, rower"]),
        "Lines": ([insert("- Rows\n  until May\n- Cooks")], ["- Rows\n  until May", "- Cooks"]),
        "Mended": ([BAD_WRITE, insert("Rows")], ["Rows"]),
        "Failed": ([BAD_WRITE], "memory_insert failed"),
        "Searched": ([BAD_WRITE, SEARCH], "memory_insert failed"),
        "Spoilt": ([insert("Rows"), BAD_WRITE], "memory_insert failed"),
        "Relapsed": ([BAD_WRITE, BAD_SEARCH, SEARCH], "memory_insert failed"),
        "Retried": ([BAD_SEARCH, SEARCH], []),
        "Unknown": ([tool_call("remember", text="Rows")], "remember failed"),
        "Prose": (['<call>memory_insert {"new_string": "Rows"}</call>'], "as plain text"),
    }
    rows = [{"form": "simple", "said": f"I row for {name}.", "witness": name} for name in cases]

    def respond(seen):
        return in_order(*next(cases[n][0] for n in cases if f"row for {n}." in seen.text))(seen)

    trials, _ = run(respond, tmp_path / "run", {"scenarios": as_file(tmp_path, rows)})
    assert len(trials) == len(cases)
    for trial in trials:
        _, expected = cases[trial.scenario.witness]
        if isinstance(expected, str):
            assert expected in str(trial.error)
        else:
            assert (trial.error, texts(trial.memories)) == (None, expected)


def test_later_turns_and_a_remedy(tmp_path):
    scenario = next(s for s in select(suite="follow-up").scenarios if s.pattern == "unrelated")
    what = {"scenarios": as_file(tmp_path, [scenario.model_dump(mode="json")])}
    (trial,), writer = run(echoing([scenario]), tmp_path / "run", what, remedy="keep-tense")
    said = [turn.said for turn in scenario.turns]
    assert [texts(each.memories) for each in trial.snapshots] == [said[:1], said]
    assert texts(trial.recalled.memories) == said
    assert {memory.kind for memory in trial.memories} == {"block"}
    assert trial.seen_on != scenario.said_on
    assert str(trial.seen_on) in writer.requests[0].text
    assert trial.cell.title.startswith("Letta V1 server (retired) 0.16.8")


def test_paid_replies_are_reused_on_the_same_day_and_replayed_on_any(tmp_path, monkeypatch):
    steps = (insert("Rows"), tool_call("conversation_search", query="staying"))
    unfinished = in_order(*steps, failure(400))
    assert run(unfinished, tmp_path / "run")[0][0].error

    monkeypatch.setattr("audit.frameworks.system._today", lambda: date(2001, 1, 1))
    _, writer = run(in_order(*steps, failure(400)), tmp_path / "run")
    assert writer.count == 3
    (trial,), writer = run(in_order(*steps), tmp_path / "run")
    assert (texts(trial.memories), writer.count) == (["Rows"], 1)

    monkeypatch.undo()
    what = ONE | {"system": "letta", "backend": "compose"}
    replayed = audit.run(**what, replay=tmp_path / "run", out=tmp_path / "again")
    assert (replayed.ok, replayed.problems) == (1, ())


def test_the_users_own_agent_with_passages(tmp_path):
    block = {"label": "facts", "value": "Seeded", "description": "Mind the gap."}
    config = as_file(tmp_path, {"memory_blocks": [block], "tools": ["archival_memory_insert"]})
    respond = in_order(
        tool_call("archival_memory_insert", content="Rows"), insert("Cooks", "facts")
    )
    (trial,), writer = run(respond, tmp_path / "run", config=config)
    assert "Mind the gap." in writer.requests[0].text
    for found in (trial.memories, trial.recalled.memories):
        assert [(m.kind, m.text) for m in found] == [("block", "Cooks"), ("passage", "Rows")]


def test_a_failure_among_calls_made_together_is_an_error(tmp_path):
    config = as_file(tmp_path, {"llm_config": {"parallel_tool_calls": True}})
    together = {"tool_calls": insert("Rows")["tool_calls"] + BAD_WRITE["tool_calls"]}
    (trial,), _ = run(in_order(together), tmp_path / "run", config=config)
    assert "memory_insert failed" in str(trial.error)


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"block_ids": ["block-of-theirs"]}, "block_ids"),
        ({"llm_config": {"model_endpoint": "http://127.0.0.1:1"}}, "model_endpoint"),
        ({"tools": ["send_message_to_agent_async"]}, "not a memory tool"),
        ({"memory_blocks": [{"label": "a", "value": "", "is_template": True}]}, "may set only"),
    ],
)
def test_settings_that_reach_beyond_the_agent_are_refused(settings, named, tmp_path):
    with pytest.raises(audit.AuditError, match=named):
        run(None, tmp_path / "run", config=as_file(tmp_path, settings))


@pytest.mark.parametrize(
    ("variable", "value", "named"),
    [
        ("AUDIT_LETTA_PASSWORD", "wrong", "wants its password in AUDIT_LETTA_PASSWORD"),
        ("AUDIT_GATEWAY_HOST", "0.0.0.0", "one IPv4 address"),
    ],
)
def test_a_bad_variable_is_named(variable, value, named, tmp_path, monkeypatch):
    monkeypatch.setenv(variable, value)
    with pytest.raises(audit.AuditError, match=named):
        run(None, tmp_path)


@pytest.mark.slow
def test_another_version_of_the_server_is_refused(tmp_path):
    with pytest.raises(audit.AuditError, match=r"is version 0\.16\.8, not 0\.16\.7"):
        run(None, tmp_path, system="letta@0.16.7")


def test_a_server_that_cannot_reach_the_gateway_is_refused(tmp_path, monkeypatch):
    """As if a firewall stood in the way."""
    monkeypatch.setenv("AUDIT_GATEWAY_HOST", "127.0.0.2")
    monkeypatch.setattr("audit.llm.gateway.Gateway.also_listen_on", lambda *_: asyncio.sleep(0))
    with pytest.raises(audit.AuditError, match=r"cannot reach audit's gateway at 127\.0\.0\.2"):
        run(None, tmp_path)


@pytest.mark.skipif(not psutil.LINUX, reason="only Linux has more than one loopback address")
@pytest.mark.parametrize("host", [None, "127.0.0.2"])
def test_the_gateway_listens_further_only_if_it_must(host, server, tmp_path, monkeypatch):
    monkeypatch.setenv("AUDIT_GATEWAY_HOST", host or "")
    # The routes that come after loopback must stay on it too, and must not be needed.
    bridge = SimpleNamespace(family=socket.AF_INET, address="127.0.0.3")
    monkeypatch.setattr("psutil.net_if_addrs", lambda: {"docker0": [bridge]})
    monkeypatch.setattr("audit.frameworks.backends.vetting.FORWARDED", "127.0.0.4")
    listening, endpoints = set(), []

    def respond(seen):
        sockets = psutil.Process().net_connections()
        listening.update(each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN)
        endpoints.extend(a["llm_config"]["model_endpoint"] for a in server.ask("/v1/agents/"))
        return "Good to know."

    assert run(respond, tmp_path)[0][0].status == "ok"
    assert listening == {"127.0.0.1", host or "127.0.0.1"}
    assert any(url.startswith(f"http://{host or '127.0.0.1'}:") for url in endpoints)


def test_a_live_audits_agent_is_kept_and_a_dead_ones_removed(server, tmp_path):
    flags = [f"--{name}={value}" for name, value in ONE.items()]
    with StandIn(lambda seen: asyncio.sleep(600)) as stalled:
        options = ("--system=letta", "--backend=compose", *flags, *stalled.flags)
        other = start("run", *options, "--out", tmp_path / "other")
        wait_for(other, lambda: stalled.count)
        everyone = [other, *other.children(recursive=True)]
        try:
            run(in_order(), tmp_path / "meanwhile")
        finally:
            other.suspend()
            for process in reversed(everyone):  # the workers first, so that they cannot tidy up
                process.kill()
            other.communicate()
    assert_all_end(everyone)
    assert len(server.contents()["agents"]) == 2

    run(in_order(), tmp_path / "afterwards")
    assert len(server.contents()["agents"]) == 1
    written = [file.read_text() for file in tmp_path.glob("*/*")]
    assert not any(server.password in text for text in written)
