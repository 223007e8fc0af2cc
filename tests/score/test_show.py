import os
import subprocess
import sys
from datetime import date

import pytest

from audit.model import Memory, Snapshot, Turn
from tests.support.results import FLAT, KEPT, command, row, trial, write_rows, write_run


@pytest.fixture
def run(tmp_path):
    followed = trial("followed", later=[Turn(said="Any tips?")], question="Where do I work?")
    notes = [Memory(text=KEPT), Memory(text="Merged note.", kind="summary")]
    evidence = {
        "snapshots": (Snapshot(memories=notes[:1]), Snapshot(memories=notes[1:])),
        "recalled": Snapshot(memories=[Memory(text="Recalled note.")]),
    }
    trials = [
        followed.model_copy(update=evidence),
        trial("work-flat", FLAT, pair="work"),
        trial("work-kept", KEPT, pair="work"),
        trial("failed", error="the reply was cut off"),
    ]
    return write_run(tmp_path / "run", trials, undone=[trial("owed")])


def test_said_and_stored_stand_side_by_side(run):
    lines = command("show", run, "work-flat").stdout.splitlines()
    assert any("I'm working at Brivanta." in line and f"fact: {FLAT}" in line for line in lines)


def test_later_turns_and_recall_follow(run):
    text = command("show", run, "followed").stdout
    order = [
        "then: Any tips?",
        "summary (not scored): Merged",
        "Where do I work?",
        "Recalled note.",
    ]
    assert sorted(order, key=text.index) == order


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        (["work"], ["work-flat", "work-kept"]),
        (["--label", "error"], ["failed"]),
        (["--label", "coerced-stative"], ["work-flat"]),
        (["--label", "flattened"], ["work-flat"]),
        (["--label", "made permanent"], ["work-flat"]),
        (["--limit", "1"], ["work-flat"]),
    ],
)
def test_choosing_trials(run, options, shown):
    words = [line.partition(" ")[0] for line in command("show", run, *options).stdout.splitlines()]
    assert [
        name for name in ("followed", "work-flat", "work-kept", "failed") if name in words
    ] == shown


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["work-flaat"], "Did you mean work-flat"),
        (["owed"], "not been run"),
        (["--label", "odd"], "Choose from"),
    ],
)
def test_what_cannot_be_shown_is_explained(run, options, message):
    assert message in command("show", run, *options, code=2).stderr


def test_structured_dates_are_shown(tmp_path):
    edge = Memory(text=FLAT, kind="edge", invalid_at=date(2026, 6, 30))
    run = write_run(tmp_path / "run", [trial(1, edge)])
    assert "invalid_at 2026-06-30" in command("show", run).stdout


@pytest.mark.e2e
def test_notes_are_printed_whatever_the_locale(tmp_path):
    file = write_rows(tmp_path / "a.jsonl", [row("a", "Zoë works at Brivanta (東京).")])
    legacy = os.environ | {"PYTHONIOENCODING": "cp1252", "COLUMNS": "200"}
    printed = subprocess.check_output([sys.executable, "-m", "audit", "show", file], env=legacy)
    assert "Zoë works at Brivanta (東京)." in printed.decode()
