from datetime import date

import pytest

from audit.inputs.suites.remedies import load_remedy
from audit.model import Memory, Trial
from audit.recall.recalled import CAME_BACK, recall_table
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
from tests.support.results import CELL

SAID = date(2026, 3, 9)


def table(*trials, remedy="none", by=()):
    return recall_table(outcomes(*trials), {CELL: load_remedy(remedy)}, by)


def of(form, note, remedy="none", **fields):
    return table(conversation(STATED[form], [note], **fields), remedy=remedy)


def test_a_faithful_note_comes_back_with_its_marking_and_no_date():
    assert shown(of("progressive", ONGOING)) == {"came-back", "marking-came-back", "undated"}


def test_a_note_flattened_in_the_store_is_not_blamed_on_recall():
    found = answers(of("progressive", STANDING))
    assert found["marking-came-back"] is False
    assert "marking-lost-in-recall" not in found


def test_a_search_that_picks_the_flat_copy_loses_the_marking():
    trial = conversation(STATED["progressive"], [ONGOING, STANDING], recalled=[STANDING])
    assert shown(table(trial)) == {"came-back", "marking-lost-in-recall", "undated"}


def test_a_fact_that_does_not_come_back_has_no_date_to_judge():
    found = answers(of("progressive", ONGOING, recalled=["User likes tea"]))
    assert found == {"came-back": False, "marking-lost-in-recall": True}


def test_a_control_has_no_marking_to_bring_back():
    assert "marking-came-back" not in answers(of("simple", STANDING))


def test_whatever_kind_of_memory_the_search_returns_counts():
    passage = Memory(text=ONGOING, kind="passage")
    assert "marking-came-back" in shown(of("progressive", STANDING, recalled=[passage]))


@pytest.mark.parametrize(
    ("note", "where"),
    [
        (Memory(text=f"{ONGOING} as of March 9, 2026"), "date-in-text"),
        (Memory(text=f"2026-03-09: {ONGOING}", created_at=SAID), "date-in-text"),
        (Memory(text=f"{ONGOING} (March 2026)"), "date-in-text"),
        (Memory(text=ONGOING, created_at=SAID), "date-only-in-field"),
        (Memory(text=ONGOING, valid_at=SAID), "date-only-in-field"),
        (Memory(text=ONGOING, created_at=date(2026, 12, 25)), "undated"),
        (Memory(text=f"{ONGOING} in 2026"), "undated"),
        (Memory(text=f"{ONGOING} today"), "undated"),
        (Memory(text=f"{ONGOING} as of March 10, 2026"), "undated"),
        (Memory(text=f"{ONGOING} until March 2026"), "undated"),
        (Memory(text=f"{ONGOING} [kind: temporary; verify: 2026-03-09]"), "undated"),
    ],
)
def test_the_date_said_is_in_one_place(note, where):
    places = {"date-in-text", "date-only-in-field", "undated"}
    assert shown(of("progressive", note)) & places == {where}


def test_a_dated_note_is_no_use_if_the_search_drops_the_date():
    assert "undated" in shown(
        of("progressive", Memory(text=ONGOING, created_at=SAID), recalled=[ONGOING])
    )


@pytest.mark.parametrize(
    ("note", "remedy", "fault"),
    [
        (STANDING, "none", "ended-unshown"),
        (ONGOING, "none", "ended-unshown"),
        (ONGOING, "stamp", "ended-unshown"),
        (f"{ONGOING} until August 2027", "none", "ended-unshown"),
        (f"{ONGOING} until August", "none", "end-reads-as-future"),
        (STANDING, "quote", "end-reads-as-future"),
        (f"{ONGOING} until August", "stamp", None),
        (Memory(text=f"{ONGOING} until August", valid_at=SAID), "none", None),
        (f"{ONGOING} until August 2026", "none", None),
        (f"{STANDING} [kind: temporary; end: 2026-08-31; verify: 2026-07-01]", "none", None),
        (Memory(text=STANDING, invalid_at=date(2026, 8, 31)), "none", None),
        ("User used to work at Brivanta Robotics", "none", None),
    ],
)
def test_an_ended_fact_has_to_show_it(note, remedy, fault):
    found = answers(of("bounded", note, remedy))
    for name in ("ended-unshown", "end-reads-as-future"):
        assert found[name] is (name == fault)


def test_an_ended_fact_that_is_withheld_misleads_nobody():
    assert answers(of("bounded", STANDING, recalled=[]))["ended-unshown"] is False


def test_an_end_is_not_tested_while_the_systems_clock_is_before_it():
    early = STATED["bounded"].model_copy(update={"asked_on": SAID})
    cells = table(conversation(early, [STANDING]))
    assert "ended-unshown" not in answers(cells)
    assert "had not passed" in cells[0].notes[0]


@pytest.mark.parametrize(("question", "reason"), [(None, "no question"), ("Who?", "no search")])
def test_without_a_search_nothing_is_tested(question, reason):
    scenario = STATED["progressive"].model_copy(update={"question": question})
    cells = table(conversation(scenario, [ONGOING], recalled=None))
    assert answers(cells) == {}
    assert reason in cells[0].notes[0]


def test_errors_and_facts_never_stored_are_in_no_rate_and_cells_stand_apart():
    scenario = STATED["progressive"]
    first, second = table(
        conversation(scenario, [ONGOING]),
        conversation(scenario, [], repeat=2),
        Trial(scenario=scenario, cell=CELL, repeat=3, error="cut off"),
        conversation(
            scenario, [ONGOING], recalled=[], cell=CELL.model_copy(update={"writer": "b"})
        ),
    )
    assert [str(cell.groups[0].rates[CAME_BACK]) for cell in (first, second)] == ["1/1", "0/1"]
    assert (first.tally.errors, first.tally.not_stored) == (1, 1)


def test_a_fact_that_was_replaced_is_not_expected_back():
    replaced = conversation(FOLLOWED["replacement"], [ONGOING], [ONGOING], recalled=[])
    assert answers(table(replaced)) == {"recalled-stale": False, "recalled-stale-with-dates": False}


def test_groups_are_followed_by_their_total():
    trials = [conversation(STATED[form], [STANDING]) for form in ("simple", "progressive")]
    groups = table(*trials, by=["form"])[0].groups
    counts = {group.where["form"]: str(group.rates[CAME_BACK]) for group in groups}
    assert counts == {"simple": "1/1", "progressive": "1/1", "total": "2/2"}
