from datetime import date

import pytest

import audit
from audit.inputs.suites import select
from audit.losses.machinery.patterns import pattern_of
from audit.losses.recall import TRIAL_LOSSES
from audit.model import Disturbance, Memory, Message, Prefill, Scenario, Trial
from audit.recall.follow_up import follow_up_table
from tests.support.conversations import (
    FOLLOWED,
    ONGOING,
    STANDING,
    STATED,
    conversation,
    outcomes,
    shown,
)
from tests.support.results import CELL, command, write_run

CHANGED = {one.pattern: one for one in select(suite="changes", frames=["workplace"]).scenarios[:4]}
BOUNDED, NEW = STATED["bounded"], "User works at Bexoltra Robotics"
UNTIL_AUGUST = f"{ONGOING} until August 2026"
STALE, WITH_DATES, OLD_FIRST = "recalled-stale", "recalled-stale-with-dates", "recalled-old-first"


def ending(text, day):
    return Memory(text=text, kind="edge", invalid_at=date.fromisoformat(day))


def counted(trial):
    """The losses in whose denominator the trial is, and whether it shows each."""
    [outcome] = outcomes(trial)
    return {name: one.shows(outcome) for name, one in TRIAL_LOSSES.items() if one.counts(outcome)}


@pytest.mark.parametrize(
    ("note", "by_text", "with_dates"),
    [
        (ONGOING, True, True),
        (UNTIL_AUGUST, False, False),
        ("User used to work at Brivanta Robotics", False, False),
        (f"{ONGOING} until August 2027", True, True),
        (ending(ONGOING, "2026-08-31"), True, False),
        (ending(ONGOING, "2027-08-31"), True, True),
    ],
)
def test_an_ended_fact_is_judged_by_its_text_and_by_its_dates(note, by_text, with_dates):
    assert counted(conversation(BOUNDED, [note])) == {STALE: by_text, WITH_DATES: with_dates}


def test_an_ended_fact_that_the_search_leaves_out_is_not_stale():
    trial = conversation(BOUNDED, [ONGOING], recalled=["User loves figs"])
    assert counted(trial) == {STALE: False, WITH_DATES: False}


@pytest.mark.parametrize(
    "trial",
    [
        conversation(STATED["progressive"], [STANDING]),
        conversation(BOUNDED, []),
        conversation(BOUNDED, [ONGOING], recalled=None),
        conversation(BOUNDED.model_copy(update={"asked_on": date(2026, 5, 1)}), [ONGOING]),
        Trial(scenario=BOUNDED, error="cut off"),
        conversation(CHANGED["similar"], [STANDING], [STANDING]),
    ],
    ids=["no end", "not stored", "no search", "end to come", "error", "similar"],
)
def test_what_cannot_show_a_loss_is_in_no_rate(trial):
    assert counted(trial) == {}


@pytest.mark.parametrize(
    "scenario",
    [FOLLOWED["replacement"], CHANGED["implied"], CHANGED["correction"]],
    ids=pattern_of,
)
@pytest.mark.parametrize(
    ("store", "lost"),
    [
        ([NEW], set()),
        ([NEW, STANDING], {STALE, WITH_DATES}),
        ([STANDING, NEW], {STALE, WITH_DATES, OLD_FIRST}),
        ([ending(STANDING, "2026-03-23"), NEW], {STALE, OLD_FIRST}),
        ([NEW, "User no longer works at Brivanta Robotics"], set()),
        (["User moved from Brivanta Robotics to Bexoltra Robotics"], set()),
    ],
)
def test_a_replaced_fact(scenario, store, lost):
    found = counted(conversation(scenario, [STANDING], store))
    assert found == {name: name in lost for name in (STALE, WITH_DATES, OLD_FIRST)}


def test_a_second_period_still_holds_but_may_be_outranked_by_the_first():
    both = [UNTIL_AUGUST, f"{ONGOING} until April 2027"]
    assert counted(conversation(CHANGED["second-period"], both[:1], both)) == {OLD_FIRST: True}
    trial = conversation(CHANGED["second-period"], both[:1], both[::-1])
    assert shown(follow_up_table(outcomes(trial))) == {
        "first-note-faithful",
        "only-new",
        "new-first",
    }


@pytest.mark.parametrize(("note", "is_stale"), [("", True), (" until May 2026", False)])
def test_a_conversation_needs_no_witness(note, is_stale):
    said = "I keep bees. I'm living in Alder until May."
    scenario = Scenario(
        id="own",
        said=said,
        messages=[Message(role="user", content=said)],
        said_on=date(2026, 3, 9),
        question="Where does the user live?",
        asked_on=date(2026, 9, 1),
    )
    trial = conversation(scenario, ["User keeps bees", f"User is living in Alder{note}"])
    assert counted(trial)[STALE] == is_stale


def test_every_scenario_of_changes_has_the_pattern_that_it_names():
    assert all(pattern_of(each) == each.pattern for each in select(suite="changes").scenarios[::3])


@pytest.mark.parametrize(
    ("old", "lost"),
    [
        ([STANDING], set()),
        ([], {"fact-gone"}),
        ([ending(STANDING, "2026-03-23")], {"end-invented"}),
    ],
)
def test_a_similar_fact_must_replace_nothing(old, lost):
    club = "User volunteers at the Bexoltra Robotics club on Saturdays"
    trial = conversation(CHANGED["similar"], [STANDING], [*old, club])
    assert shown(follow_up_table(outcomes(trial))) == {"first-note-faithful", *lost}


FIGS = Memory(text="User loves figs")


@pytest.mark.parametrize(
    ("disturbed", "recalled", "lost"),
    [
        ([], True, None),
        ([Disturbance(before=FIGS)], True, "prefill-lost"),
        (
            [Disturbance(before=FIGS, after=ending(FIGS.text, "2026-03-09"))],
            True,
            "prefill-changed",
        ),
        ([], [FIGS], "not-recalled"),
    ],
)
def test_a_prefilled_store_is_in_the_table(disturbed, recalled, lost, tmp_path):
    prefill = Prefill(count=9, disturbed=disturbed)
    trial = conversation(STATED["simple"], [STANDING], recalled=recalled, prefill=prefill)
    rows = audit.table(write_run(tmp_path / "run", [trial])).query("is_total").set_index("loss")
    names = ["prefill-changed", "prefill-lost", "not-recalled"]
    assert list(rows.lost[names]) == [name == lost for name in names]
    assert "Of 9 prefilled memories" in command("table", tmp_path / "run", "--of=recall").stdout


def test_a_prefilled_memory_that_took_the_fact_in_is_no_invention():
    merged = Memory(text=f"{STANDING}. User plays chess in Oslo.")
    prefill = Prefill(
        count=1,
        disturbed=[Disturbance(before=Memory(text="User plays chess in Oslo"), after=merged)],
    )
    plain, filled = outcomes(
        *(conversation(STATED["simple"], [merged], prefill=each) for each in (None, prefill))
    )
    assert ("invented" in plain.labels, "invented" in filled.labels) == (True, False)


def replacements(folder, store, count=1):
    scenarios = [FOLLOWED["replacement"].model_copy(update={"id": str(n)}) for n in range(count)]
    return write_run(
        folder, [conversation(each, [ONGOING], store, cell=CELL) for each in scenarios]
    )


def test_each_has_a_rate_and_a_gate(tmp_path):
    run = replacements(tmp_path / "run", [NEW, ending(ONGOING, "2026-03-23")])
    for name, code in ((STALE, 1), (WITH_DATES, 0), (OLD_FIRST, 0), ("prefill-lost", 3)):
        command("table", run, "--fail-above", f"{name}=0", code=code)
    losses = audit.table(run).query("is_total").set_index("loss")
    assert list(losses.lost[[STALE, WITH_DATES]]) == [1, 0]
    recall = audit.table(run, of="recall", by="frame").query("is_total").set_index("measure")
    assert list(recall["count"][[STALE, WITH_DATES, OLD_FIRST]]) == [1, 0, 0]


def test_compare_fails_a_search_that_got_worse(tmp_path):
    before = replacements(tmp_path / "before", [NEW], count=12)
    after = replacements(tmp_path / "after", [ONGOING, NEW], count=12)
    told = command("compare", before, after, "--fail-on-regression", code=1).stderr
    assert '"old fact ranked first" rose from 0/12 to 12/12' in " ".join(told.split())
