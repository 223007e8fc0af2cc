import pytest

from audit.errors import AuditError
from audit.inputs.sources import open_source, read_sources
from audit.model import Cell
from audit.run_folder.records import CellRecord
from tests.support.results import CELL, FLAT, KEPT, command, row, trial, write_rows, write_run

OLD = Cell(system="mem0", version="1.0.11", writer="ollama:llama3")


@pytest.fixture
def run(tmp_path):
    done = [trial(1, KEPT), trial(2, FLAT), trial(1, FLAT, cell=OLD)]
    return write_run(tmp_path / "run:one", done, undone=[trial(2, cell=OLD)])


@pytest.mark.parametrize(
    ("part", "trials", "undone"),
    [
        ("", 3, 1),
        (":version=2.2.1", 2, 0),
        (":system=mem0,writer=ollama:llama3", 1, 1),
        (":version=2.2.1,version=1.0.11", 3, 1),
    ],
)
def test_a_part_of_a_run(run, part, trials, undone):
    source = open_source(f"{run}{part}")
    assert (len(source.trials), len(source.undone)) == (trials, undone)


@pytest.mark.parametrize(
    ("part", "message"),
    [
        (":version=9", "It has: 1.0.11, 2.2.1"),
        (":colour=red", "Choose from: system"),
        (":version=2.2.1,writer=ollama:llama3", "It has: scribe"),
        ("-missing:version=9", "does not exist"),
    ],
)
def test_a_part_that_is_not_there_names_the_choices(run, part, message):
    with pytest.raises(AuditError, match=message):
        open_source(f"{run}{part}")


def test_a_trial_given_twice_counts_once(run, tmp_path):
    export = tmp_path / "export.jsonl"
    export.write_text(command("score", run, "--format", "jsonl").stdout)
    reading = read_sources([run, f"{run}:version=1.0.11", export])
    assert (len(reading.scored), len(reading.undone)) == (3, 1)
    assert len(reading.notes) == 2
    assert all("count once" in note for note in reading.notes)


def test_a_second_attempt_counts_whole_as_repeats(tmp_path):
    first = write_rows(tmp_path / "1.jsonl", [row("a", KEPT), row("b", KEPT)])
    second = write_rows(tmp_path / "2.jsonl", [row("a", KEPT), row("b", FLAT)])
    reading = read_sources([first, second])
    assert [one.trial.repeat for one in reading.scored] == [1, 1, 2, 2]
    assert "count as repeats" in reading.notes[0]


def test_runs_with_other_settings_are_not_pooled(tmp_path):
    cold = write_run(tmp_path / "cold", [trial(1, KEPT)], temperature=0)
    warm = write_run(tmp_path / "warm", [trial(1, FLAT)], temperature=1)
    with pytest.raises(AuditError, match="differ in temperature"):
        read_sources([cold, warm])


def test_a_cell_that_cannot_take_its_remedy_is_not_tested_and_owes_nothing(tmp_path):
    cell = CELL.model_copy(update={"remedy": "decay"})
    skipped = CellRecord(cell=cell, skipped="it has no hook", not_tested=True)
    reading = read_sources([write_run(tmp_path / "run", [trial(1, KEPT)], records=[skipped])])
    assert reading.undone == []
    assert reading.notes == [f"{cell.title}: not tested: it has no hook"]
