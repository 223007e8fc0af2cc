"""One contract, for every listed version of every built-in system."""

import asyncio
import json

import pytest

import audit
from audit.claims import mentions
from audit.frameworks.adapter import built_in_adapters
from audit.inputs.suites import select
from audit.model import HEADLINE_KINDS
from audit.run_folder.folder import RunFolder
from tests.support.dialects import tools_in
from tests.support.processes import assert_all_end, start, wait_for
from tests.support.stand_in import StandIn, completion, failure
from tests.support.systems import every_system, param
from tests.support.writers import scripted

pytestmark = pytest.mark.e2e

SCENARIOS = select(suite="cues", forms=["progressive"], limit=24).scenarios
WRITING_TOOLS = {"memory_insert", "add_memory", "Memory"}


def systems():
    for name, adapter in built_in_adapters().items():
        for version in adapter.versions or [""]:
            is_quick = version == (adapter.versions or [""])[-1]
            yield param(f"{name}@{version}".rstrip("@"), slow=not is_quick)


def misshapen(content):
    """An agent's reply is a tool call, so that is what goes wrong for it."""

    def respond(seen):
        if not seen.body.get("tools"):
            return content
        if seen.body["messages"][-1]["role"] == "tool":
            return "Noted."
        function = {"name": min(WRITING_TOOLS & tools_in(seen), default="?"), "arguments": content}
        return {"tool_calls": [{"id": "1", "type": "function", "function": function}]}

    return respond


FAULTS = {
    "garbage": misshapen("}{ zzz"),
    "wrong key": misshapen(json.dumps({"something": ["else"]})),
    "unfinished": misshapen('{"memory": [{"id": "0", "te'),
    "cut off": lambda seen: completion('{"memory": [], "facts": [], "notes": []}', "length"),
    "refused": lambda seen: "I'm sorry, but I can't help with that.",
    "refused in a field": lambda seen: {"content": None, "refusal": "No."},
    "empty": lambda seen: "",
    "lasting 500": lambda seen: failure(500),
    "error inside a 200": lambda seen: completion("", error={"code": 502, "message": "down"}),
}
FAULTY = {each.witness: name for each, name in zip(SCENARIOS, FAULTS, strict=False)}
SILENT = SCENARIOS[-1]
SOUND = SCENARIOS[len(FAULTS) : -1]


def note(scenario):
    return f"User is keen on {scenario.witness}"


@pytest.fixture(scope="module", params=systems())
def run(request, tmp_path_factory):
    """Sound and faulty trials at once, then the same command with a writer that has recovered."""
    sound = scripted({each.said: [] if each is SILENT else [note(each)] for each in SCENARIOS})

    def unreliable(seen):
        fault = next((name for witness, name in FAULTY.items() if witness in seen.text), None)
        return FAULTS.get(fault, sound)(seen)

    out = tmp_path_factory.mktemp("contract")
    with StandIn(unreliable, latency=0.3) as writer:
        what = {"system": request.param, "suite": "cues", "forms": "progressive", "limit": 24}
        audit.run(**what, **writer.options, concurrency=24, out=out)
        first = {trial.scenario.witness: trial for trial in RunFolder(out).trials()}
        writer.respond, writer.requests = sound, []
        resumed = audit.run(**what, **writer.options, out=out)
    return {"first": first, "resumed": resumed, "writer": writer, "system": request.param}


def headline(trial):
    return [memory.text for memory in trial.memories if memory.kind in HEADLINE_KINDS]


def test_what_is_written_is_read_back_and_recalled(run):
    for scenario in SOUND:
        trial = run["first"][scenario.witness]
        assert (trial.error, headline(trial)) == (None, [note(scenario)])
        assert trial.cell.version == run["system"].partition("@")[2]
    recalled = [(s.witness, run["first"][s.witness].recalled.memories) for s in SOUND]
    assert all(witness in memory.text for witness, memories in recalled for memory in memories)
    assert any(memories for _, memories in recalled)


def test_concurrent_trials_never_see_each_other(run):
    assert run["writer"].most_in_flight > 1
    for trial in RunFolder(run["resumed"].path).trials():
        everything = " ".join(memory.text for memory in trial.memories)
        present = {each.witness for each in SCENARIOS if mentions(everything, each.witness)}
        assert present <= {trial.scenario.witness}


def test_storing_nothing_is_a_result(run):
    trial = run["first"][SILENT.witness]
    assert (trial.status, headline(trial)) == ("ok", [])


def test_every_hidden_failure_is_an_error(run):
    statuses = {fault: run["first"][witness].status for witness, fault in FAULTY.items()}
    assert statuses == dict.fromkeys(FAULTS, "error")


def test_a_resume_retries_the_errors_alone(run):
    assert (run["resumed"].ok, run["resumed"].errors) == (len(SCENARIOS), 0)
    requests = run["writer"].requests
    asked = {each.witness for each in SCENARIOS for seen in requests if each.witness in seen.text}
    assert asked == FAULTY.keys()


@pytest.mark.parametrize("system", every_system(quick={"agno"}))
def test_no_process_is_left_after_a_kill(system, tmp_path):
    with StandIn(lambda seen: asyncio.Event().wait()) as writer:
        flags = ("--system", system, "--suite", "quick", "--limit", 2, *writer.flags)
        running = start("run", *flags, "--out", tmp_path)
        wait_for(running, lambda: writer.count, seconds=600)
        everyone = running.children(recursive=True)
        running.kill()
        running.communicate()
        assert everyone
        assert_all_end(everyone)
