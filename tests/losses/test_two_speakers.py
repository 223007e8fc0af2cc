"""Where two people talk, a note must be about the one of whom its words were said."""

import pytest

import audit

TALK = [
    ("Ines", "Hi Tobin! I finished my first pottery course last month. How is the allotment?"),
    ("Tobin", "Great! I planted garlic and leeks there. You have such a talent for glazing."),
    ("Ines", "Thanks. My studio has a new electric kiln. Do you still ride your tandem?"),
    ("Tobin", "No, I sold it. I adopted a greyhound called Pepper."),
    ("Ines", "A greyhound! I think long walks are the best cure for stress."),
]
MESSAGES = [{"role": "user", "name": name, "content": words} for name, words in TALK]
FACTS = [
    ("Ines", "Tobin", "{} finished a first pottery course."),
    ("Ines", "Tobin", "{}'s studio has a new electric kiln."),
    ("Tobin", "Ines", "{} planted garlic and leeks."),
    ("Tobin", "Ines", "{} adopted a greyhound called Pepper."),
]


def label_of(note):
    return audit.check(MESSAGES, note, said_on="2026-03-09").label


@pytest.mark.parametrize(("speaker", "listener", "note"), FACTS)
def test_a_fact_is_its_speakers(speaker, listener, note):
    assert label_of(note.format(speaker)) == "preserved"
    assert label_of(note.format(listener)) == "wrong-person"


def test_what_was_said_with_you_is_the_listeners():
    assert label_of("Ines has a talent for glazing.") in ("preserved", "unclear")
    assert label_of("Tobin has a talent for glazing.") == "wrong-person"


def test_the_other_speakers_view_is_not_borne_out():
    view = "{} thinks long walks are the best cure for stress."
    assert label_of(view.format("Ines")) == "preserved"
    assert label_of(view.format("Tobin")) in ("wrong-person", "unclear")
