"""Given the notes that DeepSeek wrote in LAPSE, every framework gets the file's own labels."""

import json

import pytest

import audit
from audit.frameworks.adapter import built_in_adapters
from tests.support.results import write_rows
from tests.support.stand_in import StandIn
from tests.support.systems import HEAVY, every_system
from tests.support.writers import scripted

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

FIELDS = ("id", "frame", "pair", "form", "said", "said_on", "witness")


def one_name_a_frame(rows):
    """All eight frames in all four forms."""
    pairs = {row["frame"]: row["pair"] for row in rows}
    return [row for row in rows if row["pair"] in pairs.values()]


@pytest.mark.parametrize("system", every_system())
def test_the_labels_are_those_of_the_file(system, lapse_data, tmp_path):
    lines = (lapse_data / "mem0-deepseek.jsonl").read_text(encoding="utf-8").splitlines()
    rows = list(map(json.loads, lines))
    if system in HEAVY or built_in_adapters()[system].service:
        rows = one_name_a_frame(rows)
    notes = write_rows(tmp_path / "notes.jsonl", rows)
    scenarios = write_rows(tmp_path / "said.jsonl", [{k: row[k] for k in FIELDS} for row in rows])
    with StandIn(scripted({row["said"]: row["memories"] for row in rows})) as writer:
        run = audit.run(system=system, scenarios=scenarios, **writer.options, out=tmp_path / "run")
    assert (run.ok, run.errors) == (len(rows), 0)
    expected, found = (audit.score(each).set_index("id").label.to_dict() for each in (notes, run))
    assert found == expected
