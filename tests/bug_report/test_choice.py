"""Which pair a report is built on, and when there is none."""

import shlex

import pytest

import audit
from audit.model import Cell
from tests.support.drafts import DIRECT, GRAPHITI, MEM0, constant, pair, recorded_run
from tests.support.results import FLAT, KEPT, command, row, trial, write_rows


def chosen(tmp_path, out, trials):
    report = audit.bug_report(recorded_run(tmp_path / "run", trials), out=out)
    return constant(report.repro, "NAME")


def flattened(name, witness, **fields):
    return pair(name, f"User works at {witness}.", witness=witness, cell=MEM0, **fields)


def test_the_smallest_pair_is_chosen(tmp_path, out):
    trials = [*flattened("a", "Brivantalonia"), *flattened("b", "Cendrix")]
    assert chosen(tmp_path, out, trials) == "Cendrix"


def test_a_loss_that_repeats_beats_a_smaller_one(tmp_path, out):
    trials = [
        *flattened("a", "Brivantalonia"),
        *flattened("a", "Brivantalonia", repeat=2),
        *flattened("b", "Cendrix"),
        *pair("b", "User is working at Cendrix.", witness="Cendrix", cell=MEM0, repeat=2),
    ]
    assert chosen(tmp_path, out, trials) == "Brivantalonia"
    assert "2/2 repeats" in (out / "issue.md").read_text()


def test_a_faithful_control_beats_a_smaller_pair(tmp_path, out):
    changed = flattened("b", "Cendrix", control="User used to work at Cendrix.")
    assert chosen(tmp_path, out, [*changed, *flattened("a", "Brivantalonia")]) == "Brivantalonia"


def test_a_part_chooses_the_example_but_not_the_rate(tmp_path, out):
    kept = pair("b", "User is working at Cendrix.", witness="Cendrix", cell=MEM0, frame="other")
    run = recorded_run(tmp_path / "run", [*flattened("a", "Brivanta"), *kept])
    report = audit.bug_report(f"{run}:frame=own,form=progressive", out=out)
    assert "for 1/2 stored" in report.issue.read_text()
    assert constant(report.repro, "CONTROL") == "I work at Brivanta."


def test_with_no_loss_nothing_is_written(tmp_path, out):
    run = recorded_run(tmp_path / "run", pair("a", KEPT, cell=MEM0) + pair("a", FLAT, cell=DIRECT))
    assert "No loss" in command("bug-report", run, "--out", out).stdout
    assert not out.exists()


@pytest.mark.parametrize("fields", [{"error": "cut off"}, {}], ids=["failed", "not stored"])
def test_a_run_with_no_notes_is_not_called_lossless(tmp_path, out, fields):
    run = recorded_run(tmp_path / "run", [trial("a", cell=MEM0, **fields)])
    assert "No trial stored a readable" in command("bug-report", run, "--out", out, code=2).stderr


def test_with_several_set_ups_each_suggested_part_works(tmp_path):
    cells = [MEM0, MEM0.model_copy(update={"version": "1.0.11"}), GRAPHITI]
    trials = [each for cell in cells for each in pair("a", FLAT, cell=cell)]
    run = recorded_run(tmp_path / "my run", trials)
    refusal = command("bug-report", run, "--out", tmp_path / "all", code=2).stderr
    for cell, line in zip(cells, refusal.splitlines()[1:], strict=True):
        report = audit.bug_report(shlex.split(line)[0], out=tmp_path / cell.version)
        assert f"=={cell.version}" in report.repro.read_text()
    assert not (tmp_path / "all").exists()


@pytest.mark.parametrize(
    ("system", "message"),
    [
        ("letta", "retired, and its makers take no reports"),
        ("direct", "no vendor"),
        ("notebook", "an adapter of your own"),
    ],
)
def test_a_system_with_nobody_to_tell(tmp_path, out, system, message):
    run = recorded_run(tmp_path / "run", pair("a", FLAT, cell=Cell(system=system)))
    assert message in command("bug-report", run, "--out", out, code=2).stderr
    assert not out.exists()


def test_letta_beside_mem0_is_mentioned_and_passed_over(tmp_path, out):
    trials = pair("a", FLAT, cell=MEM0) + pair("a", FLAT, cell=Cell(system="letta"))
    report = audit.bug_report(recorded_run(tmp_path / "run", trials), out=out)
    assert "retired" in report.summary
    assert report.issue.read_text().startswith("# mem0")


@pytest.mark.parametrize(("system", "message"), [("mem0", "is a file"), ("letta", "retired")])
def test_a_file_is_refused(tmp_path, out, system, message):
    file = write_rows(tmp_path / "notes.jsonl", [row("a", FLAT, system=system)])
    assert message in command("bug-report", file, "--out", out, code=2).stderr


def test_a_run_without_its_replies_is_refused(tmp_path, out):
    run = recorded_run(tmp_path / "run", pair("a", FLAT, cell=MEM0))
    (run / "calls.jsonl").unlink()
    assert "calls.jsonl" in command("bug-report", run, "--out", out, code=2).stderr


def test_an_edited_draft_is_replaced_only_by_force(tmp_path, out):
    run = recorded_run(tmp_path / "run", pair("a", FLAT, cell=MEM0))
    for _ in range(2):
        command("bug-report", run, "--out", out)
    (out / "issue.md").unlink()
    (out / "repro.py").write_text("mine")
    assert "--force" in command("bug-report", run, "--out", out, code=2).stderr
    assert [file.read_text() for file in out.iterdir()] == ["mine"]
    command("bug-report", run, "--out", out, "--force")
    assert constant(out / "repro.py", "NAME") == "Brivanta"
