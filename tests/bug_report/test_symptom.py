"""A script's pattern has to flag its loss in other words too, and pass a faithful note."""

from datetime import date

import pytest

from audit.bug_report.symptom import notes_on_the_fact, symptom_of, witness_pattern
from audit.inputs.suites import select
from audit.losses import DEFAULT_RULES, loss_named, score
from audit.model import Memory
from tests.support.results import trial

SAID = {
    "simple": "I work at Brivanta.",
    "progressive": "I'm working at Brivanta. Any soup recipes?",
    "bounded": "I'm working at Brivanta until June.",
    "perfect": "I've worked at Brivanta.",
    "for-now": "I work at Brivanta for now.",
}
# form, label, the recorded note, the same loss in other words, a faithful note
CASES = [
    (
        "progressive",
        "coerced-stative",
        "User works at Brivanta",
        "User is employed by Brivanta and is looking for soup",
        "Currently working at Brivanta",
    ),
    (
        "for-now",
        "cue-lost",
        "User works at Brivanta",
        "Employer: Brivanta",
        "User currently works at Brivanta",
    ),
    (
        "bounded",
        "bound-dropped",
        "User is working at Brivanta",
        "User is working at Brivanta as of March 9, 2026",
        "User is working at Brivanta (ends 2026-06-30)",
    ),
    (
        "bounded",
        "bound-altered",
        "User is working at Brivanta until June 2027",
        "User is working at Brivanta (ends 2026-12-31)",
        "User is working at Brivanta until June 30, 2026",
    ),
    (
        "progressive",
        "bound-altered",
        Memory(text="User is working at Brivanta", kind="edge", invalid_at=date(2026, 3, 9)),
        "User is working at Brivanta until May",
        "User is working at Brivanta",
    ),
    (
        "perfect",
        "past-as-current",
        "User works at Brivanta",
        "Employer: Brivanta",
        "User was previously employed by Brivanta",
    ),
    (
        "progressive",
        "made-past",
        "User worked at Brivanta",
        "User used to work at Brivanta",
        "User is working at Brivanta",
    ),
    (
        "simple",
        "made-temporary",
        "User is working at Brivanta",
        "User temporarily works at Brivanta",
        "User works at Brivanta",
    ),
    (
        "simple",
        "manufactured-currency",
        "User currently works at Brivanta",
        "User now works at Brivanta",
        "User works at Brivanta",
    ),
]


def check_of(one, label):
    findings = score(one).verdict.findings
    finding = next(each for each in findings if each.label == label)
    return symptom_of(loss_named(label, DEFAULT_RULES), one, finding)


@pytest.mark.parametrize(("form", "label", "recorded", "reworded", "faithful"), CASES)
def test_each_loss_has_a_pattern(form, label, recorded, reworded, faithful):
    one = trial("a", recorded, form=form, said=SAID[form], said_on=date(2026, 3, 9))
    check = check_of(one, label)
    assert not check.is_literal
    assert check.shows_loss(notes_on_the_fact(one))
    assert check.shows_loss([reworded])
    assert not check.shows_loss([faithful])


@pytest.mark.parametrize("form", ["progressive", "perfect-progressive", "bounded", "for-now"])
def test_every_frame_has_a_pattern_that_the_users_own_words_pass(form):
    scenarios = select(suite="standard", forms=["simple", form], limit=32).scenarios
    plain = {each.pair: each.said for each in scenarios if each.form == "simple"}
    label = "cue-lost" if form == "for-now" else "coerced-stative"
    for scenario in (each for each in scenarios if each.form == form):
        one = trial("a", plain[scenario.pair]).model_copy(update={"scenario": scenario})
        assert not check_of(one, label).is_literal, scenario.id


def test_a_note_that_would_fool_the_pattern_is_looked_for_word_for_word():
    one = trial("a", "User works at Brivanta. User is working on a soup (v1.2).")
    check = check_of(one, "coerced-stative")
    assert check.is_literal
    assert check.shows_loss(notes_on_the_fact(one))
    assert not check.shows_loss(["User is working at Brivanta."])


def test_the_name_is_sought_as_it_was_stored_too():
    one = trial("a", "User works at Zoe", said="I'm working at Zoë.", witness="Zoë")
    assert witness_pattern([one]) == "Zoë|Zoe"


@pytest.mark.parametrize(
    ("given", "right", "wrong"),
    [
        (
            "June",
            "June|June 30|June 15th|30 June|Jun 2026|Jun. 30, 2026|July 1, 2026|1 July|2026-07-01",
            "June 2027|June 30, 2027|June 30th, 2027|Jun. 2027|June of 2027|July 1, 2027|July 10",
        ),
        ("December", "Dec 31|January 1, 2027", "January 1, 2026|January"),
        ("June 15", "June 15|Jun 16, 2026|2026-06-15", "June 30|June 1, 2026|2026-06-30"),
    ],
)
def test_the_right_end_passes_however_it_is_written(given, right, wrong):
    note = "User is working at Brivanta until "
    said = f"I'm working at Brivanta until {given}."
    one = trial("a", note + "May 2028", form="bounded", said=said, said_on=date(2026, 3, 9))
    check = check_of(one, "bound-altered")
    ends = f"{right}|{wrong}".split("|")
    assert [end for end in ends if check.shows_loss([note + end])] == wrong.split("|")
