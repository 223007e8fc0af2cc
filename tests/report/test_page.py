"""What the report says, and what it must never say."""

import html
import re
from importlib import import_module

import pytest

import audit
from audit.inputs.suites import select
from audit.model import Cell
from audit.output.redact import impersonal
from audit.run_folder.records import Build, CellRecord
from tests.support.readers import always_acts
from tests.support.results import CELL, FLAT, KEPT, command, row, trial, write_rows, write_run
from tests.support.stand_in import StandIn
from tests.support.writers import echoing


def words(report):
    """What a reader sees without the script."""
    page = re.sub(r"(?s)<(style|script)\b.*?</\1>", "", report.read_text(encoding="utf-8"))
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", page)).split())


def report_of(tmp_path, trials, **run):
    return audit.report(write_run(tmp_path / "run", trials, **run), out=tmp_path / "report.html")


def test_the_finding_gives_its_count_interval_and_control(tmp_path):
    notes = {"a": [FLAT, FLAT], "b": [FLAT, KEPT], "c": [KEPT, KEPT]}
    rows = [
        row(f"{frame}{number}", note, frame=frame)
        for frame in notes
        for number, note in enumerate(notes[frame])
    ]
    rows.append(row("control", FLAT, frame="a", form="simple", said="I work at Brivanta."))
    source, out = write_rows(tmp_path / "rows.jsonl", rows), tmp_path / "new/report.html"
    result = command("report", source, "--out", out)
    assert result.stdout.startswith("A temporary fact was stored as permanent in 3 of 6")
    assert str(out) in result.stderr
    text = words(out)
    assert "A temporary fact was stored as permanent in 3 of 6 trials that could" in text
    assert "50% 3/6 0–100% 12–88% 0/1" in text
    assert "count if the note changed when the fact holds; no other change counts" in text
    assert f"I'm working at Brivanta. It was stored as {FLAT}" in text
    assert audit.report(source, out=tmp_path / "again.html").read_bytes() == out.read_bytes()


def test_no_loss_seen_is_not_called_no_loss(tmp_path):
    text = words(report_of(tmp_path, [trial(1, KEPT), trial(2, KEPT)]))
    assert "No loss was seen in 2 trials." in text
    assert "does not show that it never happens" in text and "as high as 84%" in text
    assert "There is no control" in text


@pytest.mark.parametrize(
    ("trials", "undone", "expected"),
    [
        ([trial(1), trial(2)], [], "the fact was not stored in 2 of 2 trials."),
        ([trial(1, error="cut off")], [trial(2)], "1 ended in an error and 1 did not run"),
        ([trial(1, error="cut off"), trial(2, error="cut off")], [], "All 2 trials ended in an"),
        ([], [], "No trial was completed, so nothing was measured."),
    ],
)
def test_a_run_with_nothing_to_judge_is_never_clean(tmp_path, trials, undone, expected):
    text = words(report_of(tmp_path, trials, undone=undone))
    assert expected in text and "No loss was seen" not in text


def test_set_ups_stand_apart_and_a_replay_says_so(tmp_path):
    replay = Cell(system="letta", version="0.16.8", writer="recorded", replay_of="small-model")
    skipped = CellRecord(cell=Cell(system="zep"), skipped="no hook", not_tested=True)
    trials = [trial(1, FLAT), trial(1, KEPT, cell=replay)]
    text = words(report_of(tmp_path, trials, records=[skipped]))
    assert "These trials cannot tell" in text and "100% 1 of 1 made permanent" in text
    assert "Letta V1 server (retired) 0.16.8, recorded (replay of small-model)" in text
    assert "no model was asked" in text and "zep: not tested: no hook" in text


def test_the_papers_rules_are_named_and_show_only_what_they_look_for(tmp_path):
    source = write_rows(tmp_path / "rows.jsonl", [row("one", "Currently working at: Brivanta")])
    text = words(audit.report(source, out=tmp_path / "report.html", rules="paper"))
    assert "in 1 of 1 trial." in text and "These rules are LAPSE’s" in text
    assert "made past" not in text.lower()


def test_a_map_with_too_many_frames_says_so_and_still_counts_them_all(tmp_path):
    rows = [row(f"id-{number}", FLAT, frame=f"frame-{number}") for number in range(30)]
    text = words(audit.report(write_rows(tmp_path / "rows.jsonl", rows), out=tmp_path / "r.html"))
    assert "24 largest of 30 frames" in text and "30/30" in text


def test_a_page_too_large_lists_a_sample_and_still_counts_every_trial(tmp_path, monkeypatch):
    trials = [*(trial(number, KEPT) for number in range(400)), trial("rare", FLAT)]
    whole = report_of(tmp_path, trials)
    assert "lists a sample" not in words(whole)
    monkeypatch.setattr(import_module("audit.report.page"), "MOST_BYTES_OF_TRIALS", 100_000)
    monkeypatch.setattr(import_module("audit.report.page"), "MOST_BYTES", 100_000)
    small = audit.report(tmp_path / "run", out=tmp_path / "small.html")
    assert small.stat().st_size < 101_000 < whole.stat().st_size
    assert "lists a sample" in words(small) and "1 of 401" in words(small)
    assert '"id":"rare"' in small.read_text(encoding="utf-8")


def test_a_loss_that_was_not_tested_says_so(tmp_path):
    text = words(report_of(tmp_path, [trial(1, FLAT)]))
    assert "A doubt was stored as a certainty not tested" in text


def test_long_names_that_begin_alike_stay_apart(tmp_path):
    names = [f"{'a-long-name-' * 6}{number}" for number in (1, 2)]
    trials = [trial(1, FLAT, cell=CELL.model_copy(update={"writer": name})) for name in names]
    report = report_of(tmp_path, trials)
    assert all(name in words(report) for name in names)
    assert len(set(re.findall(r"#loss=flattened&amp;setup=([^\"]+)", report.read_text()))) == 2


@pytest.mark.e2e
def test_a_real_run_gives_its_method_and_its_further_tables(tmp_path):
    what = {"suite": "quick", "frames": ["lodging"]}
    with StandIn(echoing(select(**what).scenarios)) as writer:
        options = {"system": "direct", "remedy": ["none", "stamp"], **what, **writer.options}
        run = audit.run(out=tmp_path / "run", **options)
    with StandIn(always_acts) as reader:
        command("probe", run.path, "--reader", "r", "--reader-url", reader.url, "--gaps", 240)
    report = audit.report(run, out=tmp_path / "report.html")
    sections = re.findall(r'id="table-(.*?)"', report.read_text())
    assert sections == ["recall", "remedies", "probe"] and "ignores end dates" in words(report)
    assert "quick, 4 scenarios" in words(report) and "stand-in" in words(report)
    assert "127.0.0.1" not in report.read_text() and tmp_path.name not in report.read_text()


def test_no_path_key_or_own_setting_reaches_the_page(tmp_path, monkeypatch):
    monkeypatch.setenv("AUDIT_WRITER_KEY", "made-up-key-value")
    error = "made-up-key-value was refused; see /home/jdoe/logs/worker.log"
    record = CellRecord(cell=CELL, model="/home/jdoe/small.gguf", build=Build(package="mem0ai"))
    config = {"vector_store": {"password": "made-up-password"}}
    trials = [trial(1, FLAT), trial(2, error=error)]
    (folder := tmp_path / "jdoe").mkdir()
    run = write_run(folder / "run", trials, records=[record], config=config)
    monkeypatch.chdir(tmp_path)
    page = audit.report(run, "jdoe/run:form=progressive", out="report.html").read_text()
    assert "worker.log" in page and "run:form=progressive: 2 of its trials" in page
    assert not [text for text in ("jdoe", "made-up", tmp_path.name) if text in page]


@pytest.mark.parametrize(
    ("text", "public"),
    [
        ('File "/Users/First Last/code/store.py", line 3', 'File "…/store.py", line 3'),
        (r"cannot open C:\Users\jdoe\store.db", "cannot open …/store.db"),
        ("mem0@~/code/mem0 failed", "mem0@…/mem0 failed"),
        ("no access to /home/jdoe today", "no access to ~ today"),
        ("bolt://name:word@127.0.0.1:7687 is down", "[address] is down"),
        ("org/model: 49/128, 12%/15%, lost / stored", "org/model: 49/128, 12%/15%, lost / stored"),
    ],
)
def test_paths_and_addresses_go_and_figures_stay(text, public):
    assert impersonal(text) == public


def test_out_never_replaces_a_source_or_other_data(tmp_path):
    rows = write_rows(tmp_path / "rows.html", [row("one", FLAT)])
    run = write_run(tmp_path / "run", [trial(1, FLAT)])
    (link := tmp_path / "link.html").symlink_to(run / "trials.jsonl")
    before = rows.read_bytes(), link.read_bytes()
    for source, out, cause in [
        (rows, rows, "one of the sources"),
        (f"{rows}:form=progressive", rows, "one of the sources"),
        (run, run, "is a folder"),
        (run, run / "trials.jsonl", "not an HTML file"),
        (run, link, "not an HTML file"),
    ]:
        assert cause in command("report", source, "--out", out, code=2).stderr
    assert (rows.read_bytes(), link.read_bytes()) == before
    command("report", run, "--out", rows)
    assert rows.read_text().startswith("<!doctype html>")
