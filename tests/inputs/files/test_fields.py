import json
from datetime import date

import pytest

from audit.errors import AuditError
from audit.inputs.files import read_scenarios, read_trials
from audit.model import Cell, Form, Memory
from tests.support.user_files import ROW, as_jsonl


def test_the_lapse_authors_field_names(saved):
    row = {
        "frame": "workplace",
        "cluster": 3,
        "form": "prog",
        "text": "I'm working at Brivanta Robotics.",
        "witness": "the Brivanta Robotics office",
        "wit_token": "brivanta",
    }
    [read] = read_scenarios(saved("theirs.jsonl", as_jsonl([row])))
    assert (read.said, read.witness, read.pair) == (row["text"], "brivanta", "workplace-03")


def test_the_lapse_authors_form_names(trials):
    names = ["simple", "prog", "bound", "perf_prog", "perf_sim", "simple_fornow", "simple_atm"]
    read = trials(*({"form": name} for name in names))
    assert [trial.scenario.form for trial in read] == list(Form)


def test_lapses_traces_are_read_as_they_are(lapse_data):
    path = lapse_data / "mem0-deepseek.jsonl"
    rows = [json.loads(line) for line in path.read_text().splitlines()]
    read = [(t.scenario.id, [memory.text for memory in t.memories]) for t in read_trials(path)]
    assert read == [(row["id"], row["memories"]) for row in rows]
    assert len(read_scenarios(path)) == 512


def test_a_derived_id_depends_on_the_statement_alone(trials):
    first, other = trials({}, {"said": "I'm interning at Brivanta."})
    [again] = trials({"said_on": "2027-01-01", "memories": [], "version": "2"})
    assert first.scenario.id_is_derived
    assert first.scenario.id == again.scenario.id != other.scenario.id


def test_identical_rows_without_ids_are_repeats(trials, saved):
    assert [trial.repeat for trial in trials({}, {}, {"system": "b"}, {})] == [1, 2, 1, 3]
    first, second = read_scenarios(saved("own.jsonl", as_jsonl([ROW, ROW])))
    assert second.id == f"{first.id}-2"


@pytest.mark.parametrize("field", [*Cell.model_fields, "repeat"])
def test_an_id_may_recur_in_another_cell_or_repeat(trials, field):
    assert len(trials({"id": "a"}, {"id": "a", field: "2"})) == 2


def test_names_that_differ_in_case_are_one_group(trials):
    read = trials({"frame": "Jobs", "system": "mem0"}, {"frame": "JOBS ", "system": "Mem0"})
    assert {(trial.scenario.frame, trial.cell.system) for trial in read} == {("Jobs", "mem0")}


@pytest.mark.parametrize(
    "change",
    [
        {"error": "timeout", "status": "ok"},
        {"error": {"code": 500}},
        {"error": True},
        {"status": "ERROR", "memories": None},
        {"status": "failed", "memories": []},
    ],
)
def test_a_failed_row_is_an_error(trials, change):
    [trial] = trials(change)
    assert (trial.status, trial.memories) == ("error", ())


@pytest.mark.parametrize("blank", [None, "", " ", False, "FALSE", "NULL", float("nan")])
def test_a_blank_error_is_no_error(trials, blank):
    assert trials({"error": blank})[0].status == "ok"


def test_memories_as_frameworks_export_them(trials):
    edge = {"fact": "a", "kind": "Edge", "invalid_at": "2026-07-01T00:00:00Z", "score": 0.5}
    note = {"memory": "b", "id": 4, "expiration_date": "2026-06-30"}
    assert trials({"memories": [edge, note, "c"]})[0].memories == (
        Memory(text="a", kind="edge", invalid_at=date(2026, 7, 1)),
        Memory(text="b", id="4", invalid_at=date(2026, 6, 30)),
        Memory(text="c"),
    )


def test_a_databases_last_day_is_no_end(trials):
    [trial] = trials({"memories": [{"text": "a", "invalid_at": "9999-12-31 23:59:59"}]})
    assert trial.memories[0].invalid_at is None


def test_details_win_over_plain_memories(trials):
    [trial] = trials({"memory_details": [{"text": "a", "kind": "summary"}]})
    assert trial.memories == (Memory(text="a", kind="summary"),)


def test_the_day_seen_wins_over_the_day_said(trials):
    [trial] = trials({"said_on": "2026-03-09", "seen_on": "2026-12-01"})
    assert (trial.scenario.said_on, trial.seen_on) == (date(2026, 3, 9), date(2026, 12, 1))


@pytest.mark.parametrize(
    "spelling",
    [
        "2026-03-09T23:30:00-08:00",
        "2026-03-09 10:11:12 UTC",
        "2026-03-09 10:30 PM",
        "2026/3/9",
        "2026.03.09",
        "20260309",
        "9 March 2026",
        "Monday, March 9th, 2026",
        "Mar 9, 2026 10:30 PM",
        "09-Mar-26",
        46090,
        1773014400,
        1773014400000,
    ],
)
def test_spellings_of_a_date(trials, spelling):
    assert trials({"said_on": spelling})[0].seen_on == date(2026, 3, 9)


@pytest.mark.parametrize(
    ("unclear", "other"),
    [("03/09/2026", "12/25/2026"), ("9.3.2026 10:30", "25.12.2026"), ("3/9/26", "3/25/26")],
)
def test_another_date_settles_day_and_month(trials, unclear, other):
    assert trials({"said_on": unclear}, {"said_on": other})[0].seen_on == date(2026, 3, 9)


@pytest.mark.parametrize("others", [[], ["2026-03-25"], ["25/03/2026", "03/25/2026"]])
def test_day_and_month_are_never_guessed(trials, others):
    with pytest.raises(AuditError, match=r"line 1: .*could be 2026-03-09 or 2026-09-03"):
        trials(*({"said_on": day} for day in ["03/09/2026", *others]))


@pytest.mark.parametrize("text", ["Monday 03/09/2026", "10:30 03/09/2026"])
def test_nor_are_they_guessed_after_other_words(trials, text):
    with pytest.raises(AuditError, match="could be 2026-03-09 or 2026-09-03"):
        trials({"said_on": text})


@pytest.mark.parametrize("text", ["March 2026", "9 March", "2026", "soon", "31/02/2026", "10:30"])
def test_a_date_is_never_completed(trials, text):
    with pytest.raises(AuditError, match="is not a full date"):
        trials({"said_on": text})
