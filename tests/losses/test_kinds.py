"""Constructed notes, by kind of difficulty."""

from datetime import date
from pathlib import Path

import pytest
import yaml

from benchmarks.accuracy import verdict_of

FILES = sorted(Path(__file__).with_name("kinds").glob("*.yaml"))
GROUPS = [group for path in FILES for group in yaml.safe_load(path.read_bytes())]
ROWS = [
    {
        "id": str(note)[:80],
        "form": group["form"],
        "said": group["said"],
        "said_on": date(2026, 3, 9).isoformat(),
        "witness": "Brindle",
        "memories": note if isinstance(note, list) else [note],
        "expected": [label],
    }
    for group in GROUPS
    for label, notes in group.items()
    if label not in ("form", "said")
    for note in notes
]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["id"])
def test_label(row):
    assert [verdict_of(row).label] == row["expected"]
