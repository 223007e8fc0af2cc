"""What the newer adapters do beyond the contract: hooks, later turns and their own traps."""

import json
import re

import pytest

import audit
from audit.frameworks import worker
from audit.frameworks.adapter import built_in_adapters
from audit.inputs.suites import select
from audit.run import trial as trial_module
from audit.run_folder.folder import RunFolder
from tests.support import dialects
from tests.support.letta_dialect import tool_call
from tests.support.results import command, write_rows
from tests.support.stand_in import StandIn
from tests.support.systems import param
from tests.support.writers import scripted

pytestmark = pytest.mark.e2e

TWO = {"suite": "quick", "forms": "progressive", "frames": "lodging,workplace"}
LODGING, WORKPLACE = select(suite="quick", forms=["progressive"], limit=2).scenarios
OWN_PROMPT = "Keep what the customer says."
REMEDY = 'Write {{ "so" }} & <thus>.'
FIRST, SECOND = "I'm renting in Oskvale.", "I moved to Tarnby."
MOVE = [
    {"role": "user", "content": FIRST, "timestamp": "2026-03-09"},
    {"role": "assistant", "content": "How is the harbour?", "timestamp": "2026-03-09"},
    {"role": "user", "content": SECOND, "timestamp": "2026-08-01"},
]


def run(system, respond, folder, **options):
    with StandIn(respond) as writer:
        result = audit.run(system=system, **writer.options, **options, out=folder / "run")
    return {trial.scenario.id: trial for trial in RunFolder(result.path).trials()}, writer


def texts(snapshot):
    return {memory.text for memory in snapshot.memories if memory.kind in ("fact", "edge")}


@pytest.mark.parametrize(
    ("system", "config"),
    [
        param("agno", {"memory_capture_instructions": OWN_PROMPT}),
        param("langmem", {"instructions": OWN_PROMPT}, slow=True),
        param(
            "llamaindex",
            {"fact_extraction_prompt_template": f"{OWN_PROMPT}<existing_facts>"},
            slow=True,
        ),
        param("hindsight", {"retain_mission": OWN_PROMPT}),
        param("cognee", {"custom_prompt": OWN_PROMPT}),
        param("crewai", {"consolidation_threshold": 0.99}),
    ],
)
def test_a_conversation_with_settings_a_remedy_and_a_full_store(system, config, tmp_path):
    adapter = built_in_adapters()[system]
    (tmp_path / "config.json").write_text(json.dumps(config))
    (tmp_path / "own.yaml").write_text(json.dumps({"name": "own", "instruction": REMEDY}))
    trials, writer = run(
        system,
        scripted({FIRST: ["User is renting in Oskvale"], SECOND: ["User moved to Tarnby"]}),
        tmp_path,
        scenarios=write_rows(tmp_path / "chat.jsonl", [{"id": "move", "messages": MOVE}]),
        config=tmp_path / "config.json",
        remedy=tmp_path / "own.yaml" if adapter.instructions else "none",
        prefill=0 if system in ("hindsight", "cognee") else 3,
    )
    trial, prompt = trials["move"], writer.requests[0].text
    assert trial.error is None
    assert list(map(texts, trial.snapshots)) == [
        {"User is renting in Oskvale"},
        {"User is renting in Oskvale", "User moved to Tarnby"},
    ]
    assert "How is the harbour?" in prompt
    assert not adapter.instructions or (OWN_PROMPT in prompt and REMEDY in prompt)
    said = " ".join(command("table", tmp_path / "run").output.split())
    assert adapter.choices and all(choice in said for choice in adapter.choices)


@pytest.mark.parametrize("system", [param("agno"), param("langmem", slow=True)])
def test_an_edit_is_read_back_and_a_lost_one_is_an_error(system, tmp_path):
    sound = scripted({FIRST: ["User is renting in Oskvale"]})

    def respond(seen):
        if seen.body["messages"][-1]["role"] == "tool" or "Tarnby" not in seen.text:
            return sound(seen) if "as text" not in seen.text else '<tool_call>{"name": "x"}'
        known = re.search(r"(?<=ID: )\S+|\b[0-9a-f]{32}\b", seen.text)[0]
        name = "0123" * 8 if "unknown" in seen.text else known
        if system == "agno":
            return tool_call("update_memory", memory_id=name, memory="User is in Tarnby")
        patch = {"op": "replace", "path": "/content", "value": "User is in Tarnby"}
        return tool_call("PatchDoc", json_doc_id=name, planned_edits="Move.", patches=[patch])

    rows = [
        {"id": "edit", "messages": MOVE},
        {"id": "unknown", "messages": [*MOVE[:2], MOVE[2] | {"content": f"{SECOND} unknown"}]},
        {"id": "text", "messages": [MOVE[0] | {"content": f"{FIRST} as text"}]},
    ]
    trials, _ = run(system, respond, tmp_path, scenarios=write_rows(tmp_path / "s.jsonl", rows))
    assert texts(trials["edit"].snapshots[-1]) == {"User is in Tarnby"}
    assert "does not exist" in trials["unknown"].error
    assert "neither a tool call nor prose" in trials["text"].error


@pytest.mark.slow
def test_hindsight_s_observations_are_judged_and_a_failed_one_is_an_error(tmp_path):
    sound = scripted({LODGING.said: ["User likes soup"], WORKPLACE.said: ["User has a new job"]})

    def respond(seen):
        if not dialects.is_consolidation(seen):
            return sound(seen)
        if "new job" in dialects.last_in(seen):
            return '{"facts": []}'
        return dialects.observing(seen, lambda fact: [f"User lives at {LODGING.witness} Court"])

    trials, _ = run("hindsight", respond, tmp_path, **TWO)
    assert [memory.kind for memory in trials[LODGING.id].memories] == ["fact", "observation"]
    labels = audit.score(tmp_path / "run").set_index("id").label
    assert labels[LODGING.id] == "coerced-stative"
    assert "does not decide on each fact" in trials[WORKPLACE.id].error


@pytest.mark.slow
def test_hindsight_adds_a_fact_s_time_to_its_text_which_can_change_the_label(tmp_path):
    ends = {"Oskvale": "until December 2026", "Tarnby": "N/A"}
    rows = [
        {"id": town, "witness": town, "said": f"I'm staying in {town} until December 2026."}
        for town in ends
    ]

    def respond(seen):
        if dialects.is_consolidation(seen):
            return dialects.observing(seen, lambda fact: [])
        [town] = (town for town in ends if town in dialects.last_in(seen))
        fact = {"what": f"User lives in {town}", "when": ends[town], "fact_type": "world"}
        return json.dumps({"facts": [fact]})

    scenarios = write_rows(tmp_path / "s.jsonl", rows)
    trials, _ = run("hindsight", respond, tmp_path, scenarios=scenarios)
    assert [texts(trials[town].snapshots[-1]) for town in ends] == [
        {"User lives in Oskvale | When: until December 2026"},
        {"User lives in Tarnby"},
    ]
    labels = audit.score(tmp_path / "run").set_index("id").label.to_dict()
    assert labels == {"Oskvale": "preserved", "Tarnby": "bound-dropped"}


DATED = """
class Store:
    def __init__(self, setup):
        pass

    def write(self, said, when):
        pass

    def memories(self):
        return []

    async def recall(self, question, when):
        return [f"Asked on {when.date()}"]
"""


def test_a_search_that_takes_a_date_is_given_the_question_s(tmp_path):
    (tmp_path / "dated.py").write_text("# /// adapter\n# embeds = false\n# ///" + DATED)
    trials, _ = run(tmp_path / "dated.py", None, tmp_path, **TWO)
    assert texts(trials[LODGING.id].recalled) == {f"Asked on {LODGING.asked_on}"}


STUBBORN = """
import asyncio, json
from contextlib import suppress
from urllib.request import Request, urlopen

class Store:
    def __init__(self, setup):
        self.url = f"{setup.base_url}/chat/completions"

    async def write(self, said, when):
        body = json.dumps({"messages": [{"role": "user", "content": said}]}).encode()
        with suppress(OSError):
            await asyncio.to_thread(urlopen, Request(self.url, body))
        await asyncio.Event().wait()

    def memories(self):
        return []
"""


def test_a_trial_does_not_wait_for_a_framework_s_retries(tmp_path, monkeypatch):
    monkeypatch.setattr(trial_module, "GIVE_UP_SECONDS", 0.1)
    monkeypatch.setattr(trial_module, "STALL_SECONDS", None)  # so nothing else can end it
    (tmp_path / "stubborn.py").write_text("# /// adapter\n# embeds = false\n# ///" + STUBBORN)
    trials, _ = run(tmp_path / "stubborn.py", lambda seen: "", tmp_path, **TWO)
    assert {trial.error for trial in trials.values()} == {"unusable reply: it is empty"}


PATIENT = """
import json
from urllib.request import Request, urlopen

class Store:
    def __init__(self, setup):
        self.url = f"{setup.base_url}/chat/completions"

    def ask(self, *_):
        body = json.dumps({"messages": [{"role": "user", "content": "Well?"}]}).encode()
        return [json.load(urlopen(Request(self.url, body)))["choices"][0]["message"]["content"]]

    write = write_messages = recall = ask

    def memories(self):
        return []
"""


def test_a_slow_writer_is_no_stall_in_a_conversation_or_a_search(tmp_path, monkeypatch):
    monkeypatch.setattr(worker, "STALL_SECONDS", 3)
    (tmp_path / "patient.py").write_text("# /// adapter\n# embeds = false\n# ///" + PATIENT)
    chat = {"id": "chat", "messages": MOVE[:2], "question": "Where do I live?"}
    with StandIn(lambda seen: "Oskvale.", latency=3.2) as writer:
        scenarios = write_rows(tmp_path / "chat.jsonl", [chat])
        options = {"scenarios": scenarios, **writer.options, "out": tmp_path / "run"}
        result = audit.run(system=tmp_path / "patient.py", **options)
    assert (result.ok, writer.count) == (1, 2)
