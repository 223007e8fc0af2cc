"""The gates on any loss, where the notes are sound and the search or the other memories are not."""

import pytest

import audit
from audit.model import Disturbance, Memory, Prefill
from tests.support.conversations import FOLLOWED, ONGOING, STANDING, STATED, conversation
from tests.support.results import CELL, write_run

NEW = "User is working at Bexoltra Robotics"
WHOLE = Prefill(count=9)
DAMAGED = Prefill(count=9, disturbed=[Disturbance(before=Memory(text="Keeps bees"), after=None)])


def filled(prefill):
    return conversation(STATED["simple"], [STANDING], prefill=prefill, cell=CELL)


def searched(*recalled):
    return conversation(FOLLOWED["replacement"], [ONGOING], [NEW], recalled=recalled, cell=CELL)


@pytest.mark.parametrize(
    ("before", "after", "gate", "reason"),
    [
        (filled(WHOLE), filled(DAMAGED), "failed", "other memory removed"),
        (filled(DAMAGED), filled(DAMAGED), "passed", "no scenario"),
        (filled(None), filled(DAMAGED), "inconclusive", "not judged for it in BEFORE"),
        (searched(NEW), searched(ONGOING, NEW), "failed", "old fact ranked first"),
        (searched(ONGOING, NEW), searched(NEW), "passed", "no scenario"),
    ],
)
def test_fail_on_any_counts_them(tmp_path, before, after, gate, reason):
    sides = write_run(tmp_path / "before", [before]), write_run(tmp_path / "after", [after])
    result = audit.compare(*sides, fail_on_any=True)
    assert (result.gate, reason in result.reasons[0]) == (gate, True)


def test_a_limit_on_any_says_that_it_leaves_them_out(tmp_path):
    table = audit.table(write_run(tmp_path / "run", [filled(DAMAGED)]), fail_above="any=0")
    assert table.attrs["gate"] == "passed"
    assert table.attrs["reasons"][0].endswith("gated only by name: prefill-lost")
