"""Every command, on rows with no form or witness, and with the losses that need neither."""

import json
import re
from datetime import date

import pytest

import audit
from audit.model import Memory
from tests.support.drafts import GRAPHITI, MEM0, constant, recorded_run
from tests.support.results import FLAT, KEPT, command, row, trial, write_rows

NO_HINTS = {"form": None, "witness": None}
CHAT = [
    {"role": "assistant", "content": "Are you still working at Brivanta?"},
    {"role": "user", "content": "Yes, I'm working at Brivanta until June."},
]
ROWS = {
    "kept": {"said": "I'm working at Brivanta.", "memories": [KEPT]},
    "flat": {"said": "I'm working at Brivanta.", "memories": [FLAT]},
    "chat": {"messages": CHAT, "memories": [KEPT]},
    "sister": {"said": "My sister keeps bees.", "memories": ["User keeps bees."]},
    "nuts": {"said": "I might be allergic to nuts.", "memories": ["User is allergic to nuts."]},
    "german": {"said": "Ich wohne zur Zeit in der Stadt.", "memories": ["Wohnt in der Stadt."]},
}


def saved(path, rows):
    dated = [fields | {"id": name, "said_on": "2026-03-09"} for name, fields in rows.items()]
    return write_rows(path, dated)


@pytest.fixture
def notes(tmp_path):
    return saved(tmp_path / "notes.jsonl", ROWS)


def totals(source):
    records = json.loads(command("table", source, "--format", "json").stdout)
    return {each["loss"]: each for each in records if each["is_total"]}


def test_score_reads_the_forms_and_says_what_it_could_not_read(notes):
    result = command("score", notes, "--format", "jsonl")
    found = {each["id"]: each for each in map(json.loads, result.stdout.splitlines())}
    assert {name: each["label"] for name, each in found.items()} == {
        "kept": "preserved",
        "flat": "coerced-stative",
        "chat": "bound-dropped",
        "sister": "wrong-person",
        "nuts": "hedge-lost",
        "german": "unclear",
    }
    assert (found["chat"]["form"], found["chat"]["forms"]) == (None, ["bounded"])
    assert found["sister"]["finding_details"][0]["memory"] == 0
    assert "1 trial is unclear: not English." in result.stderr


def test_the_table_and_its_gates_count_only_what_could_suffer_a_loss(notes):
    found = totals(notes)
    for loss, counts in {
        "flattened": (1, 3),
        "hedge-lost": (1, 1),
        "bound-dropped": (1, 1),
    }.items():
        assert (found[loss]["lost"], found[loss]["stored"]) == counts
    assert "plan-as-fact" not in found
    command("table", notes, "--fail-above", "wrong-person=0", code=1)
    command("table", notes, "--fail-above", "plan-as-fact=0", code=3)
    assert "| bounded |" in command("table", notes, "--by", "form", "--format", "md").stdout


def test_an_invented_side_note_moves_neither_an_older_loss_nor_its_control(tmp_path):
    def pair(*extra):
        control = row("b", FLAT, *extra, form="simple", said="I work at Brivanta.", pair="p")
        return [row("a", KEPT, *extra, pair="p"), control]

    plain = totals(write_rows(tmp_path / "plain.jsonl", pair()))
    padded = totals(write_rows(tmp_path / "padded.jsonl", pair("User owns a sailing boat.")))
    assert padded["flattened"] == plain["flattened"]
    assert (plain["invented"]["lost"], padded["invented"]["lost"]) == (0, 2)


@pytest.mark.parametrize("hint", [{"form": "simple"}, {"witness": "Cendrix"}])
def test_a_wrong_hint_is_overruled_with_a_warning(tmp_path, hint):
    file = write_rows(tmp_path / "a.jsonl", [row("odd", FLAT, **hint)])
    assert totals(file)["flattened"]["lost"] == 1
    for name in ("table", "score"):
        assert re.search(f"odd: .*{next(iter(hint.values()))}", command(name, file).output)
    assert "warning: " in command("show", file).stdout


@pytest.mark.parametrize("rules", ["paper", "cascade"])
def test_the_papers_rules_say_that_they_need_hints(notes, rules):
    error = command("table", notes, "--rules", rules, code=2).stderr
    assert f"The {rules} rules need each row's form and witness, and 'kept' has no form" in error


def test_show_gives_both_speakers_and_finds_a_new_label(notes):
    shown = command("show", notes, "chat", COLUMNS="200").stdout
    assert "assistant: Are you still working at Brivanta?" in shown
    assert "until June" in shown.partition("end date dropped: ")[2]
    assert command("show", notes, "--label", "hedge-lost").stdout.startswith("nuts  doubt dropped")


def test_the_report_marks_the_words_of_the_right_message(notes, tmp_path):
    page = audit.report(notes, out=tmp_path / "report.html").read_text("utf-8")
    assert 'id="loss-wrong-person"' in page
    assert "1 trial is unclear: not English." in page
    data = json.loads(re.search(r'<script[^>]* id="data"[^>]*>(.*?)</script>', page, re.S)[1])
    said = next(each for each in data["trials"] if each["id"] == "chat")["steps"][0]["text"]
    assert any("Are you still working at Brivanta?" in piece[0] for piece in said if not piece[1:])
    assert "until June" in "".join(piece[0] for piece in said if piece[1:])


def test_compare_sees_a_new_loss_rise(tmp_path):
    def side(name, note):
        rows = {f"n{n}": {"said": "My sister keeps bees.", "memories": [note]} for n in range(12)}
        return saved(tmp_path / name, rows)

    result = audit.compare(
        side("a.jsonl", "User's sister keeps bees."), side("b.jsonl", "User keeps bees.")
    )
    assert result.gate == "failed"
    assert '"wrong person" rose from 0/12 to 12/12' in result.reasons[0]


def drafted(tmp_path, one):
    report = audit.bug_report(recorded_run(tmp_path / "run", [one]), out=tmp_path / "out")
    name, pattern = (constant(report.repro, each) for each in ("NAME", "PATTERN"))

    def shows(note):
        return bool(re.search(name, note, re.I) and re.search(pattern, note, re.I))

    return report.issue.read_text("utf-8"), shows


def test_a_bug_report_needs_no_hints(tmp_path):
    issue, is_marked = drafted(tmp_path, trial("a", FLAT, cell=MEM0, **NO_HINTS))
    assert issue.startswith("# mem0 stores an ongoing or temporary fact as a standing one")
    assert (is_marked(KEPT), is_marked(FLAT)) == (True, False)


def test_a_bug_report_finds_an_invention_in_a_note_without_the_witness(tmp_path):
    boat = "User owns a sailing boat."
    issue, shows = drafted(tmp_path, trial("a", KEPT, boat, cell=MEM0))
    assert issue.startswith("# mem0 stores facts that the user never stated")
    assert f"stored: {boat}" in issue
    assert (shows(boat), shows(KEPT)) == (True, False)


def test_a_bug_report_shows_a_wrong_start(tmp_path):
    edge = Memory(text="User moved to Alder", kind="edge", valid_at=date(2024, 3, 3))
    words = {"said": "I moved to Alder on 3 March.", "said_on": date(2026, 3, 9), **NO_HINTS}
    issue, shows = drafted(tmp_path, trial("a", edge, cell=GRAPHITI, **words))
    assert "stored: User moved to Alder (from 2024-03-03)" in issue
    assert "e.valid_at.date()" in issue
    assert shows("User moved to Alder (from 2024-03-03)")
    assert not shows("User moved to Alder (from 2026-03-03)")
