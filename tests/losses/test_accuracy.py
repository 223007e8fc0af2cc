"""The default rules against labelled notes. All the labels are model-labelled."""

from pathlib import Path

import pytest

from benchmarks.accuracy import read_rows, verdict_of

BATCHES = sorted(Path(__file__).with_name("notes").glob("*.jsonl"))
# "X is one of the places the user has called home": the rules say that they cannot read it.
KNOWN_MISSES = {"b1-156": "unclear"}


def misses(path):
    labelled = ((row, verdict_of(row).label) for row in read_rows(path))
    return {row["id"]: label for row, label in labelled if label not in row["expected"]}


@pytest.mark.parametrize("path", BATCHES, ids=lambda path: path.stem)
def test_batches_that_the_rules_were_tuned_on(path):
    assert misses(path).items() <= KNOWN_MISSES.items()


@pytest.mark.parametrize(
    "name", ["label-examples", "mem0-deepseek", "graphiti-deepseek", "letta-deepseek"]
)
def test_recorded_notes(lapse_data, name):
    assert misses(lapse_data / f"{name}.jsonl") == {}
