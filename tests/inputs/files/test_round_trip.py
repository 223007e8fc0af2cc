"""What `audit score` writes, and what the docs show, can be read."""

import re
from datetime import date
from pathlib import Path

import pytest

from audit.inputs.files import read_scenarios, read_trials
from audit.losses import DEFAULT_RULES, score
from audit.model import Cell, Memory, Scenario, Snapshot, Trial
from audit.output.table import data_table
from audit.score.view import trial_record
from tests.support.user_files import as_jsonl

SCENARIO = Scenario(
    id="=1",
    form="bounded",
    said="- I'm staying at Brenmarsh Court until June.",
    witness="Brenmarsh",
    said_on=date(2026, 3, 9),
    pair="@home",
)
MEMORIES = (
    Memory(text="=User lives at Brenmarsh Court", kind="edge", invalid_at=date(2027, 6, 30)),
    Memory(text='\x1b[1m"Brenmarsh",\r\na place', kind="summary", id="7"),
)
CELL = Cell(system="graphiti", version="1.10", writer="recorded", replay_of="a", remedy="quote")
TRIALS = [
    Trial(scenario=SCENARIO, cell=CELL, repeat=repeat, snapshots=(snapshot,))
    for repeat, snapshot in enumerate(
        (Snapshot(memories=each, seen_on=date(2026, 12, 1)) for each in (MEMORIES, ())), 1
    )
] + [Trial(scenario=SCENARIO, error="the reply was cut off")]


def as_csv(records):
    return data_table(records).csv()


@pytest.mark.parametrize(("name", "write"), [("a.jsonl", as_jsonl), ("a.csv", as_csv)])
def test_scored_trials_read_back_unchanged(saved, name, write):
    records = [trial_record(score(trial, DEFAULT_RULES)) for trial in TRIALS]
    assert read_trials(saved(name, write(records))) == TRIALS


@pytest.mark.parametrize(
    ("page", "suffix", "read", "witnesses"),
    [
        ("files.md", "json", read_trials, [None, None]),
        ("files.md", "csv", read_trials, [None, "Cendrix"]),
        ("scenarios.md", "yaml", read_scenarios, ["Halvorix", "Halvorix", None]),
    ],
)
def test_the_examples_in_the_docs(saved, page, suffix, read, witnesses):
    text = (Path(__file__).parents[3] / "docs" / page).read_text()
    example = re.search(f"```{suffix}\n(.*?)```", text, re.DOTALL)[1]
    rows = read(saved(f"example.{suffix}", example))
    assert [getattr(row, "scenario", row).witness for row in rows] == witnesses
