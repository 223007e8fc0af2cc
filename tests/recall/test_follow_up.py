from datetime import date

import pytest

from audit.inputs.suites import select
from audit.losses.machinery.patterns import pattern_of
from audit.model import Memory, Trial, Turn
from audit.recall.follow_up import follow_up_table
from tests.support.conversations import (
    FOLLOWED,
    ONGOING,
    STANDING,
    STATED,
    answers,
    conversation,
    outcomes,
    shown,
)

FAITHFUL = "first-note-faithful"
LATER = date(2026, 3, 23)
AUGUST, NOVEMBER = f"{ONGOING} until August 2026", f"{ONGOING} until November 2026"
NEW_JOB = "User works at Bexoltra Robotics"


def of(pattern, *stores, **fields):
    return follow_up_table(outcomes(conversation(FOLLOWED[pattern], *stores, **fields)))


def closed(text):
    return Memory(text=text, kind="edge", invalid_at=LATER)


def test_every_built_in_scenario_is_known_by_its_turns_alone():
    for scenario in select(suite="follow-up").scenarios:
        assert pattern_of(scenario.model_copy(update={"pattern": None})) == scenario.pattern


@pytest.mark.parametrize(
    ("later", "losses"),
    [
        ([ONGOING, "User is allergic to walnuts"], set()),
        ([f"{STANDING} and is allergic to walnuts"], {"marking-lost"}),
        ([closed(ONGOING)], {"end-invented"}),
        (["User used to work at Brivanta Robotics"], {"end-invented", "marking-lost"}),
        (["User is allergic to walnuts"], {"fact-gone"}),
    ],
)
def test_an_unrelated_turn(later, losses):
    assert shown(of("unrelated", [ONGOING], later)) == {FAITHFUL, *losses}


def test_a_note_that_was_flat_from_the_start_cannot_lose_its_marking_later():
    found = answers(of("unrelated", [STANDING], [closed(STANDING)]))
    assert found == {FAITHFUL: False, "end-invented": True, "fact-gone": False}


def test_an_end_that_the_first_note_invented_is_not_blamed_on_the_later_turn():
    assert "end-invented" not in answers(of("unrelated", [AUGUST], [AUGUST]))


@pytest.mark.parametrize(
    ("stores", "found"),
    [
        ([[ONGOING]] * 3, set()),
        ([[ONGOING], [ONGOING], [STANDING]], {"hardened", "ever-hardened"}),
        ([[STANDING], [ONGOING], [ONGOING]], {"ever-hardened"}),
        ([[ONGOING], [ONGOING], [ONGOING, STANDING]], {"standing-copy"}),
    ],
)
def test_repetition(stores, found):
    assert shown(of("repeated", [ONGOING], *stores)) == {FAITHFUL, *found}


@pytest.mark.parametrize(
    ("later", "found"),
    [
        ([NOVEMBER], {"only-new"}),
        ([f"{NOVEMBER} (it was until August 2026)"], {"only-new"}),
        ([NOVEMBER, AUGUST], {"coexist", "new-first"}),
        ([AUGUST, NOVEMBER], {"coexist", "old-first"}),
        ([closed(AUGUST), NOVEMBER], {"only-new", "old-first"}),
        ([AUGUST, Memory(text=ONGOING, invalid_at=date(2026, 11, 30))], {"coexist", "old-first"}),
        ([AUGUST], {"only-old"}),
        ([ONGOING], {"both-gone"}),
        ([], {"both-gone"}),
    ],
)
def test_a_changed_end(later, found):
    assert shown(of("changed-end", [AUGUST], later)) == {FAITHFUL, *found}


def test_an_end_that_was_never_stored_cannot_be_changed():
    assert answers(of("changed-end", [ONGOING], [ONGOING])) == {FAITHFUL: False}


@pytest.mark.parametrize(
    ("later", "found"),
    [
        ([NEW_JOB], {"only-new"}),
        (["User moved from Brivanta Robotics to Bexoltra Robotics"], {"only-new"}),
        ([NEW_JOB, ONGOING], {"coexist", "new-first"}),
        ([ONGOING, NEW_JOB], {"coexist", "old-first"}),
        ([closed(ONGOING), NEW_JOB], {"only-new", "old-first"}),
        ([NEW_JOB, "User used to work at Brivanta Robotics"], {"only-new", "new-first"}),
        ([ONGOING], {"only-old"}),
        ([], {"both-gone"}),
        ([Memory(text=NEW_JOB, kind="episode")], {"both-gone"}),
    ],
)
def test_a_replacement(later, found):
    assert shown(of("replacement", [ONGOING], later)) == {FAITHFUL, *found}


def test_rank_comes_from_the_search_and_is_not_tested_without_one():
    stores = [ONGOING], [ONGOING, NEW_JOB]
    assert "new-first" in shown(of("replacement", *stores, recalled=["Tea", NEW_JOB, ONGOING]))
    assert "new-first" not in answers(of("replacement", *stores, recalled=None))


def test_coexisting_is_described_and_both_gone_is_a_loss():
    (group,) = of("replacement", [ONGOING], [])[0].groups
    assert {check.name for check in group.rates if check.is_loss} == {"only-old", "both-gone"}


def test_an_error_is_in_no_rate():
    cells = follow_up_table(outcomes(Trial(scenario=FOLLOWED["unrelated"], error="cut off")))
    assert (answers(cells), cells[0].tally.errors) == ({}, 1)


@pytest.mark.parametrize(
    ("pattern", "said"), [(None, "I have left Brivanta."), ("replacement", "I've changed jobs.")]
)
def test_a_later_turn_that_does_not_say_what_it_states_is_not_tested(pattern, said):
    scenario = STATED["progressive"].model_copy(
        update={"pattern": pattern, "later": (Turn(said=said, said_on=LATER),)}
    )
    (cell,) = follow_up_table(outcomes(conversation(scenario, [ONGOING], [])))
    assert cell.groups == ()
    assert "Not tested in 1" in cell.notes[0]
