"""The default rules against labelled notes. All the labels are model-labelled."""

from pathlib import Path

import pytest
import yaml

from benchmarks import stores
from benchmarks.accuracy import labelled, read_rows

pytestmark = pytest.mark.e2e

NOTES = Path(__file__).with_name("notes")
MISREAD = yaml.safe_load((NOTES / "misread.yaml").read_bytes())


def misses(path, **options):
    rows = labelled(read_rows(path), **options)
    return {row["id"]: row["label"] for row in rows if row["label"] not in row["expected"]}


@pytest.mark.parametrize("path", sorted(NOTES.glob("*.jsonl")), ids=lambda path: path.stem)
def test_batches_that_the_rules_were_tuned_on(path):
    assert misses(path, older=True).items() <= MISREAD.items()


@pytest.mark.parametrize("name", ["label-examples", "mem0-deepseek", "graphiti-deepseek"])
def test_recorded_notes(lapse_data, name):
    assert misses(lapse_data / f"{name}.jsonl") == {}


def test_recorded_blocks_are_right_or_unclear(lapse_data):
    assert list(misses(lapse_data / "letta-deepseek.jsonl").values()) in ([], ["unclear"])


def test_everyday_pairs(stores_data):
    assert len(misses(stores_data / "pairs.jsonl")) <= 4


def test_an_assistants_store(stores_data):
    cases = stores.measure(stores_data / "assistant")
    rates = {figure: sum(hit for hit, *_ in found) / len(found) for figure, found in cases.items()}
    assert rates["caught"] >= 0.85
    assert rates["named"] >= 0.75
    assert rates["false alarms"] <= 0.03
    assert rates["unclear"] <= 0.12
    assert rates["false comfort"] <= 0.08
