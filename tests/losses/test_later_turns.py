"""What a later turn does to a faithful first note counts wherever a loss does."""

import json
import re
from datetime import date

import pytest

import audit
from audit.losses import later_findings, score
from audit.model import Turn
from audit.output.names import title_of
from tests.support.conversations import FOLLOWED, ONGOING, STANDING, conversation
from tests.support.drafts import MEM0, constant, recorded_run
from tests.support.results import command

UNRELATED, CHANGED, REPLACED = (FOLLOWED[n] for n in ("unrelated", "changed-end", "replacement"))
ALLERGY, UNCLEAR = "User is allergic to walnuts", "Asked about Brivanta"
OLD_END, NEW_END = (ONGOING + re.search(r" until \w+", turn.said)[0] for turn in CHANGED.turns)
NEW_JOB = f"User works at {REPLACED.later[0].witness} Robotics"
ENDED = CHANGED.model_copy(update={"later": (Turn(said="Any soups?", said_on=date(2027, 6, 1)),)})


@pytest.mark.parametrize(
    ("scenario", "stores", "found"),
    [
        (UNRELATED, [[ONGOING], [ONGOING, ALLERGY]], ["preserved"]),
        (UNRELATED, [[ONGOING], [STANDING, ALLERGY]], ["coerced-stative"]),
        (UNRELATED, [[ONGOING], [ALLERGY]], ["not-stored"]),
        (FOLLOWED["repeated"], [[ONGOING], [STANDING], [ONGOING], [ONGOING]], ["coerced-stative"]),
        (CHANGED, [[OLD_END], [NEW_END]], ["preserved"]),
        (CHANGED, [[OLD_END], [OLD_END, NEW_END]], ["preserved"]),
        (CHANGED, [[OLD_END], [OLD_END]], ["bound-altered"]),
        (REPLACED, [[ONGOING], [NEW_JOB]], ["preserved"]),
        (REPLACED, [[ONGOING], [ONGOING, NEW_JOB]], ["preserved"]),
        (REPLACED, [[ONGOING], [ONGOING]], ["not-stored"]),
        (ENDED, [[OLD_END], []], ["preserved"]),
    ],
)
def test_each_store_is_held_to_the_statement_that_then_stands(scenario, stores, found):
    scored = score(conversation(scenario, *stores))
    assert (scored.verdict.label, later_findings(scored)) == ("preserved", found)


@pytest.fixture
def run_ending(tmp_path):
    def make(*notes, name="run"):
        scenarios = (UNRELATED.model_copy(update={"id": f"s{at}"}) for at in range(12))
        trials = [conversation(each, [ONGOING], notes, cell=MEM0) for each in scenarios]
        return recorded_run(tmp_path / name, trials)

    return make


@pytest.mark.parametrize(
    ("notes", "regression", "codes"),
    [
        ([ONGOING, ALLERGY], 0, {"flattened=20%": 0, "not-stored=0": 0, "any=0": 0}),
        (
            [STANDING],
            1,
            {"flattened=20%": 1, "flattened-later=0": 1, "not-stored=0": 0, "any=0": 1},
        ),
        ([], 1, {"flattened=20%": 3, "not-stored=20%": 1, "any=0": 1}),
        ([UNCLEAR], 3, {"flattened=20%": 3, "any=0": 3}),
    ],
)
def test_later_turns_count_in_every_gate(run_ending, notes, regression, codes):
    before, after = run_ending(ONGOING, name="before"), run_ending(*notes)
    for gate in ("--fail-on-regression", "--fail-on-any"):
        command("compare", before, after, gate, code=regression)
    for limit, code in codes.items():
        command("table", after, "--fail-above", limit, code=code)


@pytest.mark.parametrize("form", ["jsonl", "csv"])
def test_an_export_keeps_its_later_turns(run_ending, tmp_path, form):
    export = tmp_path / f"export.{form}"
    export.write_text(command("score", run_ending(STANDING), "--format", form).stdout, "utf-8")
    assert "12/12" in command("table", export, "--fail-above", "flattened=0", code=1).stderr


def test_a_side_without_the_later_turns_does_not_pass(run_ending, tmp_path):
    run = run_ending(ONGOING)
    first_only = tmp_path / "first.jsonl"
    audit.score(run).drop(columns="later_turns").to_json(first_only, orient="records", lines=True)
    for gate in ("--fail-on-regression", "--fail-on-any"):
        command("compare", run, first_only, gate, code=3)


@pytest.mark.parametrize(
    ("notes", "label", "headline", "title"),
    [
        (
            [STANDING],
            "coerced-stative",
            "a temporary fact was stored as permanent",
            "made permanent",
        ),
        ([], "not-stored", "the fact was missing from the store", "missing"),
    ],
)
def test_every_view_tells_of_a_later_loss(run_ending, tmp_path, notes, label, headline, title):
    run = run_ending(*notes)
    record = json.loads(command("score", run, "--format", "jsonl").stdout.splitlines()[0])
    assert (record["label"], record["later_label"]) == ("preserved", label)
    assert record["later_turns"][0]["findings"] == record["later_findings"] == [label]

    assert f"faithful, then {title_of(label)}" in command("show", run, "--label", label).stdout
    assert "Showing 0 of 0" in command("show", run, "--label", "preserved").stdout

    page = audit.report(run, out=tmp_path / "r.html").read_text(encoding="utf-8")
    assert f"fter a later turn, {headline} in 12 of 12 trials" in page.partition("</h1>")[0]

    draft = audit.bug_report(run, out=tmp_path / "draft")
    assert f"{title} later 12/12" in draft.summary
    assert "after a later message" in draft.issue.read_text(encoding="utf-8")
    assert constant(draft.repro, "LATER") == [["2026-03-23", UNRELATED.later[0].said]]


def test_a_later_store_that_cannot_be_read_is_owned_up_to(run_ending, tmp_path):
    run = run_ending(UNCLEAR)
    page = audit.report(run, out=tmp_path / "r.html").read_text(encoding="utf-8")
    for text in (page, audit.bug_report(run, out=tmp_path / "draft").summary):
        assert "In 12 trials, the store after a later turn could not be read." in text
