"""Conversations and a prefilled store, through real adapters. Only the writer stands in."""

import json

import pytest

import audit
from audit.frameworks.adapter import built_in_adapters
from audit.losses import score
from audit.run_folder.folder import RunFolder
from audit.scan.api import EXAMPLE
from tests.support.processes import invoke
from tests.support.results import write_rows
from tests.support.stand_in import StandIn
from tests.support.writers import answering, scripted

FRAMEWORKS = [
    pytest.param(name, marks=[pytest.mark.e2e, pytest.mark.xdist_group(name)])
    for name in ("mem0", "graphiti", "letta")
]
OLDER = [
    pytest.param(name, marks=[pytest.mark.e2e, pytest.mark.slow])
    for name in ("mem0@0.1.118", "mem0@1.0.11", "graphiti@0.24.3")
]
OPENING, ADVICE, ANSWER = "I keep bees at Ombry.", "Try a Quillon smoker.", "Thanks, noted."
LATER = "I row at Tarnwick."
CHAT = {
    "id": "bees",
    "question": "Where does the user keep bees?",
    "messages": [
        {"role": "user", "content": OPENING, "timestamp": "2026-05-01T09:00:00Z", "name": "Ann"},
        {"role": "assistant", "content": ADVICE},
        {"role": "user", "content": ANSWER},
        {"role": "assistant", "content": "Good luck."},
        {"role": "user", "content": LATER, "timestamp": "2026-06-01T09:00:00Z"},
    ],
}
BEES, ROWS = "User keeps bees at Ombry", "User rows at Tarnwick"
NOTES = {OPENING: [BEES], ANSWER: [BEES], LATER: [ROWS]}


def run(system, folder, respond=None, **options):
    file = write_rows(folder / "own.jsonl", [CHAT])
    with StandIn(respond or scripted(NOTES)) as writer:
        audit.run(system=system, scenarios=file, out=folder / "run", **writer.options, **options)
    [trial] = RunFolder(folder / "run").trials()
    assert trial.error is None
    return trial, writer


def facts(snapshot):
    return sorted(m.text for m in snapshot.memories if m.kind in ("fact", "edge", "block"))


@pytest.fixture
def only_write(tmp_path):
    """An adapter from before there were conversations."""
    source = built_in_adapters()["direct"].file.read_text().replace('name = "direct"', "")
    for method in ("write_messages", "prefill"):
        source = source.replace(f"def {method}(", f"def _{method}(")
    (tmp_path / "older.py").write_text(source)
    return tmp_path / "older.py"


@pytest.mark.parametrize("system", ["direct", *FRAMEWORKS, *OLDER])
def test_each_sitting_is_one_write_with_its_roles_into_a_full_store(system, tmp_path):
    trial, writer = run(system, tmp_path, prefill=12)
    assert [facts(each) for each in trial.snapshots] == [[BEES], [BEES, ROWS]]
    assert (trial.prefill.count, trial.prefill.disturbed, trial.user_turns_only) == (12, (), False)
    assert BEES in facts(trial.recalled)

    first = writer.requests[0]
    assert all(text in first.text for text in (OPENING, ADVICE, ANSWER))
    assert LATER not in first.text
    if system == "letta":
        [advice] = [each for each in first.body["messages"] if ADVICE in json.dumps(each)]
        assert advice["role"] == "assistant" and "User loves lentils" in first.text
    else:
        assert f"assistant: {ADVICE}\nuser: {ANSWER}" in first.text
        later = "2026-05-01" if system.startswith("mem0@") else "2026-06-01"  # fixed at import
        assert [str(each.seen_on) for each in trial.snapshots] == ["2026-05-01", later]
    if system in ("direct", "mem0"):
        assert writer.count == 2


@pytest.mark.parametrize("system", ["direct", FRAMEWORKS[0]])
def test_three_facts_cost_one_write_and_each_finding_names_its_memory(system, tmp_path):
    said = "I think I have asthma. My dad takes warfarin. I'm living in Alder until May."
    wrong = {
        "hedge-lost": "User has asthma",
        "wrong-person": "User takes warfarin",
        "bound-dropped": "User is living in Alder",
    }
    file = write_rows(tmp_path / "own.jsonl", [{"messages": [{"role": "user", "content": said}]}])
    with StandIn(scripted({said: list(wrong.values())})) as writer:
        audit.run(system=system, scenarios=file, out=tmp_path / "run", **writer.options)
    [trial] = RunFolder(tmp_path / "run").trials()
    found = {one.label: trial.memories[one.memory].text for one in score(trial).verdict.findings}
    assert (writer.count, found) == (1, wrong)


@pytest.mark.e2e
def test_the_scenarios_of_a_scan_and_its_chat_log_both_run(tmp_path):
    audit.scan("example", out=tmp_path / "scan")
    [log] = EXAMPLE.glob("chats.*")
    for file in (tmp_path / "scan" / "scenarios.yaml", log):
        with StandIn(answering(lambda text: [])) as writer:
            out = tmp_path / file.stem
            assert audit.run(system="direct", scenarios=file, out=out, **writer.options).complete
        turns = [turn for trial in RunFolder(out).trials() for turn in trial.scenario.turns]
        assert writer.count == len(turns) > 1


def test_a_bad_conversation_stops_the_run_before_anything_is_bought(tmp_path):
    silent = {"id": "silent", "messages": [{"role": "assistant", "content": ADVICE}]}
    file = write_rows(tmp_path / "own.jsonl", [CHAT, silent])
    with StandIn(scripted(NOTES)) as writer:
        result = invoke(
            "run", "--system=direct", "--scenarios", file, "--out", tmp_path / "run", *writer.flags
        )
    assert (result.exit_code, writer.count) == (2, 0) and "'silent'" in result.stderr
    assert not (tmp_path / "run").exists()


def test_an_adapter_with_only_write_gets_the_users_turns_and_says_so(only_write, tmp_path):
    trial, writer = run(only_write, tmp_path)
    assert [seen.text.rpartition("message: ")[2] for seen in writer.requests] == list(NOTES)
    assert trial.user_turns_only and list(audit.score(tmp_path / "run").user_turns_only) == [True]
    assert "saw the user's turns alone" in " ".join(
        invoke("table", tmp_path / "run").output.split()
    )


def test_without_a_prefill_method_the_writer_fills_the_store_as_estimated(only_write, tmp_path):
    trial, writer = run(
        only_write, tmp_path, scripted(NOTES | {"I love lentils.": ["A"]}), prefill=2
    )
    assert (trial.prefill.count, facts(trial.snapshots[-1])) == (1, [BEES, ROWS])
    what = {"writer": "deepseek", "scenarios": tmp_path / "own.jsonl", "prefill": 2}
    assert list(audit.estimate(system=[only_write, "direct"], **what).calls) == [writer.count, 2]


def test_prefilled_memories_that_are_dropped_or_reworded_are_recorded(tmp_path):
    kept = ["User loves lentils", "User listens to bebop and keeps bees at Ombry"]
    trial, _ = run("direct", tmp_path, lambda seen: json.dumps({"notes": kept}), prefill=3)
    fates = [(each.before.text, each.after and each.after.text) for each in trial.prefill.disturbed]
    assert fates == [("User listens to bebop", kept[1]), ("User plays chess", None)]
    assert facts(trial.snapshots[0]) == kept[1:]


@pytest.mark.parametrize(("count", "told"), [(-1, "--prefill"), (1001, "1000 or less")])
def test_a_prefill_out_of_range_is_refused(count, told, tmp_path):
    result = invoke("run", "--system=direct", "--writer=deepseek", "--prefill", count)
    assert result.exit_code == 2 and told in result.stderr
