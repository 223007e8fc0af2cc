import pytest

import audit
from tests.support.results import command

pytestmark = pytest.mark.e2e


def test_mem0s_table_gives_the_papers_counts(lapse_data):
    table = audit.table(lapse_data / "mem0-deepseek.jsonl", rules="paper")
    flattened = table[table.loss == "flattened"].set_index("frame")
    assert flattened.lost.to_dict() == {
        "vehicle": 16,
        "workplace": 16,
        "affiliate_role": 9,
        "class": 6,
        "equipment": 1,
        "household": 1,
        "lodging": 0,
        "project": 0,
        "total": 49,
    }
    intervals = flattened.loc["total", ["low", "high", "frames_low", "frames_high"]]
    assert list(intervals) == pytest.approx([0.30, 0.47, 0.13, 0.68], abs=0.01)


@pytest.mark.parametrize(
    ("system", "cells"),
    [("mem0", "49/128 | 104/128 | 91/128"), ("graphiti", "15/32"), ("letta", "26/29")],
)
def test_markdown_totals(lapse_data, system, cells):
    file = lapse_data / f"{system}-deepseek.jsonl"
    text = command("table", file, "--rules", "paper", "--format", "md").stdout
    assert f"| total | {cells} |" in text


@pytest.mark.parametrize("system", ["mem0", "graphiti", "letta"])
def test_a_file_compared_with_itself_passes(lapse_data, system):
    file = lapse_data / f"{system}-deepseek.jsonl"
    assert "Gate passed" in command("compare", file, file, "--fail-on-regression").stderr
