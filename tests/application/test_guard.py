from datetime import date

import pytest

import audit
from audit.application.guard import LONGEST, repairs
from audit.model import Memory, Scenario

DAY = date(2026, 3, 9)
LEAD = "On 9 March 2026, the user said: "


def texts(said, stored):
    return {each.memory: each.text for each in audit.repair(said, stored, said_on=DAY)}


@pytest.mark.parametrize(
    ("said", "stored", "label"),
    [
        ("I'm working at Brivanta.", "User works at Brivanta", "coerced-stative"),
        ("I live in Alder for now.", "User lives in Alder", "cue-lost"),
        ("My dad takes warfarin.", "User takes warfarin", "wrong-person"),
        ("I think I have asthma.", "User has asthma", "hedge-lost"),
        ("I fly to Rome tomorrow.", "User is flying to Rome tomorrow", "date-unanchored"),
    ],
)
def test_a_faulty_note_becomes_its_own_sentence_and_is_then_left_alone(said, stored, label):
    message = f"I keep bees. {said} Any lunch tips?"
    (repair,) = audit.repair(message, ["User keeps bees", stored], said_on=DAY)
    assert (repair.memory, repair.label, repair.text) == (1, label, f"{LEAD}“{said}”")
    assert texts(message, repair.text) == {}


def test_a_note_that_cannot_be_read_is_left_alone():
    assert texts("Ich wohne zurzeit in Bremen.", "Der Nutzer wohnt in Bremen") == {}


def test_an_answer_is_quoted_with_its_question():
    chat = [
        {"role": "assistant", "content": "Hello again. Are you still living in Denver?"},
        {"role": "user", "content": "Only till May."},
    ]
    (text,) = texts(chat, "User lives in Denver").values()
    assert "“Are you still living in Denver?”" in text and "“Only till May.”" in text


def test_an_invention_gives_way_to_the_whole_message():
    said = "I have an Amex card. It was a gift."
    assert texts(said, "User has an Amex card with a $20,000 limit") == {0: f"{LEAD}“{said}”"}


def test_a_transcript_is_no_repair():
    said = "I have an Amex card. " + "It was a gift. " * (LONGEST // 10)
    assert texts(said, "User has an Amex card with a $20,000 limit") == {}


def test_a_wrong_structured_end_is_cleared():
    edge = {"fact": "User is renting in Alder", "invalid_at": "2026-11-30"}
    (repair,) = audit.repair("I'm renting in Alder until May.", edge, said_on=DAY)
    assert repair.dates == {"invalid_at": None}


def test_older_notes_and_what_was_merged_from_them_are_not_touched():
    said = Scenario(id="x", said="I'm working at Brivanta.", said_on=DAY).conversation
    older, flat = Memory(text="User has a parrot named Quill"), Memory(text="Works at Brivanta")
    merged = Memory(text="User has a parrot named Quill and works at Brivanta")
    assert [each.memory for each in repairs(said, [older, flat], before=[older])] == [1]
    assert repairs(said, [merged], before=[older]) == []


def test_bad_arguments_are_refused_by_name():
    with pytest.raises(audit.AuditError, match=r"^repair: .*has no text"):
        audit.repair("I keep bees.", [{"id": "1"}])
