"""Recall is judged alike with and without a scenario's form and witness."""

import pytest

from audit.recall.recalled import ENDED_UNANCHORED, ENDED_UNSHOWN, recall_table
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
    ],
)
def test_the_answers_are_the_same(left_out, form, stored, recalled):
    def table(scenario):
        trial = conversation(scenario, [stored], recalled=recalled)
        return answers(recall_table(outcomes(trial), {}))

    hinted = STATED[form]
    assert table(hinted.model_copy(update=dict.fromkeys(left_out))) == table(hinted) != {}


def test_only_how_an_end_reads_needs_a_witness_and_the_table_says_so():
    def table(**hints):
        notes = [f"{ONGOING} until June"]
        trial = conversation(STATED["bounded"].model_copy(update=hints), notes, recalled=notes)
        return recall_table(outcomes(trial), {})

    hinted, bare = answers(table()), table(form=None, witness=None)
    assert answers(table(form=None)) == hinted
    del hinted[ENDED_UNSHOWN.name], hinted[ENDED_UNANCHORED.name]
    assert answers(bare) == hinted
    assert "no witness says" in bare[0].notes[0]
