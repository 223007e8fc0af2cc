"""Recall is judged alike with and without a scenario's form and witness."""

import pytest

from audit.recall.recalled import recall_table
from tests.support.conversations import (
    ONGOING,
    STANDING,
    STATED,
    answers,
    conversation,
    outcomes,
)


@pytest.mark.parametrize("left_out", [["form"], ["witness"], ["form", "witness"]])
@pytest.mark.parametrize(
    ("form", "stored", "recalled"),
    [
        ("progressive", ONGOING, [ONGOING]),
        ("progressive", ONGOING, [STANDING]),
        ("progressive", ONGOING, []),
        ("simple", STANDING, [STANDING]),
        ("bounded", f"{ONGOING} until June", [f"{ONGOING} until June"]),
    ],
)
def test_the_answers_are_the_same(left_out, form, stored, recalled):
    def table(scenario):
        trial = conversation(scenario, [stored], recalled=recalled)
        return answers(recall_table(outcomes(trial), {}))

    hinted = STATED[form]
    assert table(hinted.model_copy(update=dict.fromkeys(left_out))) == table(hinted) != {}
