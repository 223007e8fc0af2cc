"""Drafts about conversations and about the search, run on the real frameworks."""

import json
import re
import subprocess
import sys
from datetime import date

import pytest
from uv import find_uv_bin

import audit
from audit.frameworks.installer import installer_environment
from audit.inputs.suites import select
from audit.model import Disturbance, Memory, Prefill
from audit.output.names import title_of
from tests.support.conversations import FOLLOWED, ONGOING, STANDING, STATED, conversation
from tests.support.drafts import GRAPHITI, MEM0, Drafted, constant, recorded_run
from tests.support.everyday import everyday_writer, faithful_notes, mistakes_in
from tests.support.results import command, write_rows
from tests.support.stand_in import StandIn
from tests.support.writers import scripted

HEALTH = [
    one for one in select(suite="everyday", frames=["health"]).scenarios if "-01-tidy" in one.id
]
LOSSES = {
    label: (case, notes)
    for case in HEALTH
    if not case.is_control
    for label, notes in mistakes_in(case).items()
}
NEW = "User works at Bexoltra Robotics"
VENDORS = [pytest.param(name, marks=pytest.mark.e2e) for name in ("mem0", "graphiti")]


def pair_of(case):
    return [one for one in HEALTH if one.pair == case.pair]


@pytest.mark.parametrize("label", LOSSES)
def test_each_loss_is_drafted_with_its_chat_and_its_control(label, tmp_path):
    case, notes = LOSSES[label]
    control = pair_of(case)[1]
    trials = [
        conversation(case, notes, cell=MEM0),
        conversation(control, faithful_notes(control), cell=MEM0),
    ]
    run = recorded_run(tmp_path / "run", trials)
    draft = audit.bug_report(run, out=tmp_path / "draft", loss=label)
    issue, script = draft.issue.read_text(), draft.repro.read_text()
    assert title_of(label) in draft.summary and f"stored: {notes[-1]}" in issue
    assert f"(reply): {case.messages[1].content}" in issue and "differs in one thing" in issue
    assert constant(draft.repro, "CONTROL") == control.said
    assert '{"role": "assistant", ' in script and "sys.exit(1 if lost else 0)" in script


@pytest.mark.parametrize("cell", [MEM0, GRAPHITI], ids=["mem0", "graphiti"])
def test_the_search_is_the_subject_when_asked_for_or_when_no_note_is_wrong(cell, tmp_path):
    trial = conversation(FOLLOWED["replacement"], [ONGOING], [ONGOING, NEW], cell=cell)
    run = recorded_run(tmp_path / "run", [trial])
    assert "recalled " in audit.bug_report(run, out=tmp_path / "any").summary
    for loss, meaning in (("stale", "a sign that it has ended"), ("old-first", "the new name")):
        draft = audit.bug_report(run, out=tmp_path / loss, loss=f"recalled-{loss}")
        issue = draft.issue.read_text()
        assert f"  found: {ONGOING}\n  found: {NEW}" in issue and f"lacks {meaning}" in issue
        assert constant(draft.repro, "QUESTION") == trial.scenario.question


def test_what_cannot_be_drafted_is_explained(tmp_path):
    trials = [conversation(FOLLOWED["unrelated"], [STANDING], [STANDING], cell=MEM0)]
    draft = ("bug-report", recorded_run(tmp_path / "run", trials), "--out", tmp_path / "draft")
    assert 'No trial shows "invented"' in command(*draft, "--loss=invented").stdout
    assert "doubt-dropped" in command(*draft, "--loss=hedge", code=2).stderr
    assert "cannot be drafted" in command(*draft, "--loss=any", code=2).stderr
    assert not (tmp_path / "draft").exists()


def test_each_loss_in_a_prefilled_store_is_drafted(tmp_path):
    lentils, bebop = Memory(text="User loves lentils"), Memory(text="User listens to bebop")
    ended = bebop.model_copy(update={"invalid_at": date(2026, 3, 9)})
    disturbed = [Disturbance(before=lentils), Disturbance(before=bebop, after=ended)]
    trial = conversation(
        STATED["simple"],
        [STANDING],
        recalled=[bebop],
        cell=MEM0,
        prefill=Prefill(count=2, disturbed=disturbed),
    )
    run = recorded_run(tmp_path / "run", [trial], prefill=2)
    for loss, shown in {
        "prefill-lost": f"held: {lentils.text}\n    now: (gone)\n```",
        "prefill-changed": f"held: {bebop.text}\n    now: {bebop.text} (ends 2026-03-09)\n```",
        "not-recalled": f"stored: {STANDING}\n search: ",
    }.items():
        draft = audit.bug_report(run, out=tmp_path / loss, loss=loss)
        issue = draft.issue.read_text()
        assert shown in issue and "holds 2 ordinary memories" in issue and "empty" not in issue
        assert constant(draft.repro, "PREFILL") == [lentils.text, bebop.text]


def run_and_draft(system, scenarios, respond, folder, loss, **options):
    rows = [each.model_dump(mode="json", exclude_defaults=True) for each in scenarios]
    file = write_rows(folder / "own.jsonl", rows)
    with StandIn(respond) as writer:
        options |= writer.options
        run = audit.run(system=system, scenarios=file, out=folder / "run", **options)
    return Drafted(
        system, audit.bug_report(run, out=folder / loss, loss=loss).repro, writer.requests
    )


@pytest.mark.parametrize("system", VENDORS)
@pytest.mark.parametrize(
    "label",
    [pytest.param(label, marks=[pytest.mark.slow] * (label != "invented")) for label in LOSSES],
)
def test_a_script_sends_the_chat_as_the_run_did_and_sees_a_fix(system, label, tmp_path):
    case, notes = LOSSES[label]
    drafted = run_and_draft(
        system, pair_of(case), everyday_writer(HEALTH, {case.id: notes}), tmp_path, label
    )
    replayed = drafted.run()
    assert (replayed.returncode, "LOSS SHOWS" in replayed.stdout) == (1, True), replayed.stderr
    fixed, requests = drafted.live(everyday_writer(HEALTH))
    assert fixed.returncode == 0, fixed.stdout + fixed.stderr
    assert requests[0].body in [seen.body for seen in drafted.requests]


def run_with_uv(script, *arguments):
    uv = [find_uv_bin(), "run", "--python", sys.executable, "--script", script, *arguments]
    return subprocess.run(
        uv, env=installer_environment(), cwd=script.parent, capture_output=True, text=True
    )


@pytest.mark.parametrize("system", VENDORS)
@pytest.mark.parametrize(
    "loss", ["recalled-old-first", pytest.param("recalled-stale", marks=pytest.mark.slow)]
)
@pytest.mark.slow
def test_a_script_searches_with_the_runs_embedder(system, loss, tmp_path):
    scenario = FOLLOWED["replacement"]
    old, later = "User's employer is Brivanta Robotics", scenario.later[0].said
    respond = scripted({scenario.said: [old], later: [NEW]})
    script = run_and_draft(system, [scenario], respond, tmp_path, loss).script
    shown = run_with_uv(script)
    assert (shown.returncode, f"found: {old}" in shown.stdout) == (1, True), shown.stderr
    with StandIn(scripted({scenario.said: [], later: [NEW]})) as writer:
        assert "LOSS GONE" in run_with_uv(script, "--live", "--base-url", writer.url).stdout


def removing_lentils(respond):
    """mem0 before 2.0 lets its model delete any memory that it shows it."""

    def remove(seen):
        if shown := re.search(r"'id': '(\d+)', 'text': 'User loves lentils'", seen.text):
            removal = {"id": shown[1], "text": "User loves lentils", "event": "DELETE"}
            return json.dumps({"memory": [removal]})
        return respond(seen)

    return remove


@pytest.mark.e2e
@pytest.mark.slow
@pytest.mark.parametrize(
    ("system", "loss", "count", "note"),
    [
        ("mem0", "flattened", 30, STANDING),
        ("graphiti", "flattened", 30, STANDING),
        ("mem0", "not-recalled", 60, "Brivanta soup recipe, a good one, with leeks and barley"),
        ("mem0@1.0.11", "prefill-lost", 3, ONGOING),
    ],
)
def test_a_script_fills_the_store_as_the_run_did(system, loss, count, note, tmp_path):
    scenario = STATED["progressive"]
    respond = scripted({scenario.said: [note]})
    respond = removing_lentils(respond) if loss == "prefill-lost" else respond
    script = run_and_draft(system, [scenario], respond, tmp_path, loss, prefill=count).script
    shown = run_with_uv(script)
    assert (shown.returncode, "LOSS SHOWS" in shown.stdout) == (1, True), shown.stderr
    with StandIn(scripted({scenario.said: [ONGOING]})) as writer:
        assert "LOSS GONE" in run_with_uv(script, "--live", "--base-url", writer.url).stdout
