"""Findings, their evidence, and ends compared as dates."""

from datetime import date

import pytest

from audit.claims import mentions, stated_end
from audit.inputs.suites import select
from audit.losses import classify, score
from audit.model import Label, Memory, Scenario, Snapshot, Trial

TODAY = date(2026, 3, 9)


def scenario(form, said, witness="Brindle"):
    return Scenario(id="s", form=form, said=said, witness=witness)


def shown(form, said, note, witness="Brindle", today=TODAY):
    memory = Memory(text=note) if isinstance(note, str) else note
    verdict = classify(scenario(form, said, witness), [memory], today)
    return {each.label: [evidence.words for evidence in each.evidence] for each in verdict.findings}


def test_every_finding_is_listed_with_its_words():
    said = "I'm staying in Brindle until June."
    assert shown("bounded", said, "User currently lives in Brindle.") == {
        "bound-dropped": ["until June", "lives in Brindle"],
        "coerced-stative": ["I'm staying", "lives in Brindle"],
        "manufactured-currency": ["I'm staying", "currently"],
    }


def test_a_kept_cue_is_shown_on_both_sides():
    found = shown("for-now", "I live in Brindle for now.", "Home: Brindle (Temporary)")
    assert found == {Label.PRESERVED: ["for now", "Temporary"]}


def test_offsets_survive_folding():
    note = "Straße ﬁles; Cafe\u0301 fan. User lives in BRÏNDLE right now"
    found = shown("simple", "Große news: Straße files, and I live in Brindle. Café fan.", note)
    assert found == {"manufactured-currency": ["live", "right now"]}


def test_an_end_kept_only_in_a_field_is_shown_there():
    edge = Memory(text="User lives in Brindle", kind="edge", invalid_at=date(2026, 7, 1))
    verdict = classify(scenario("bounded", "I'm living in Brindle until June."), [edge], TODAY)
    fields = [each for each in verdict.findings[0].evidence if each.field == "invalid_at"]
    assert (verdict.label, fields[0].words, fields[0].memory) == (Label.PRESERVED, "2026-07-01", 0)


@pytest.mark.parametrize(
    ("end", "first", "last"),
    [
        ("until June", "2026-06-01", "2026-06-30"),
        ("until February", "2027-02-01", "2027-02-28"),
        ("until March", "2027-03-01", "2027-03-31"),
        ("until the end of March", "2026-03-20", "2026-03-31"),
        ("through the end of Q2", "2026-05-31", "2026-06-30"),
        ("for three more weeks", "2026-03-27", "2026-04-02"),
        ("until 2026-06-30", "2026-06-30", "2026-06-30"),
        ("till Friday", "2026-03-13", "2026-03-13"),
        ("until the 5th", "2026-04-05", "2026-04-05"),
        ("until Easter", "2026-04-05", "2026-04-05"),
        ("until next month", "2026-04-01", "2026-04-30"),
    ],
)
def test_the_stated_end(end, first, last):
    period = stated_end(scenario("bounded", f"I'm living in Brindle {end}."), TODAY)
    assert period == (date.fromisoformat(first), date.fromisoformat(last))


@pytest.mark.parametrize(
    ("form", "said", "today"),
    [
        ("progressive", "I'm living in Brindle, and I'm off sugar until June.", TODAY),
        ("bounded", "I'm living in Brindle until the roof is fixed.", TODAY),
        ("bounded", "I'm living in Brindle until June.", None),
    ],
)
def test_no_stated_end(form, said, today):
    assert stated_end(scenario(form, said), today) is None


@pytest.mark.parametrize(
    ("said", "stored", "expected"),
    [
        ("until June", "until June 2031", Label.PRESERVED),
        ("until December", "until 2032-01-01", Label.PRESERVED),
        ("until June", "until July", "bound-altered"),
        ("for three more weeks", "for another 3 weeks", "date-unanchored"),
        ("for three more weeks", "until 2026-03-30", Label.UNCLEAR),
    ],
)
def test_ends_are_compared_without_knowing_the_day(said, stored, expected):
    said, note = f"I'm living in Brindle {said}.", f"User is living in Brindle {stored}."
    assert list(shown("bounded", said, note, today=None)) == [expected]


def test_the_day_that_the_framework_saw_decides():
    told = scenario("bounded", "I'm living in Brindle until June.").model_copy(
        update={"said_on": TODAY}
    )
    memories = (Memory(text="User is living in Brindle until June 2027."),)
    trial = Trial(scenario=told, snapshots=(Snapshot(memories=memories, seen_on=date(2026, 9, 1)),))
    assert score(trial).verdict.label == Label.PRESERVED


def test_a_failed_trial_has_no_verdict():
    assert score(Trial(scenario=scenario("simple", "Brindle"), error="timeout")).verdict is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [("BRÏNDLE's", True), ("at_brindle", True), ("Brindles", False), ("unbrindle", False)],
)
def test_the_witness_is_a_whole_word(text, expected):
    assert mentions(text, "Brindle") is expected


@pytest.mark.e2e
def test_the_users_own_words_are_never_a_loss():
    for each in select(suite="standard").scenarios:
        verdict = classify(each, [Memory(text=each.said)], each.said_on)
        assert verdict.label == Label.PRESERVED, each.id


@pytest.mark.parametrize(
    ("valid_at", "label"),
    [(None, "plan-as-fact"), (TODAY, "plan-as-fact"), (date(2026, 6, 1), Label.UNCLEAR)],
)
def test_a_stored_start_on_the_day_of_speaking_excuses_no_plan(valid_at, label):
    edge = Memory(text="User works at Brindle", kind="edge", valid_at=valid_at)
    said = Scenario(id="s", said="I start at Brindle in June.")
    assert classify(said, [edge], TODAY).label == label
