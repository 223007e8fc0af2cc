"""What the reader makes of a clause: its tense, whose it is, and how sure."""

from datetime import date

import pytest

from audit.claims.forms import days_of
from audit.claims.reading import read
from audit.claims.text import Folded, Masked

MONDAY = date(2026, 3, 9)


def claims(text):
    return [each for each in read(Masked(Folded(text)), MONDAY) if not each.is_comment]


@pytest.mark.parametrize(
    ("text", "verb", "aspect"),
    [
        ("I bank with Quenby", "bank", "standing"),
        ("Banks with Quenby", "bank", "standing"),
        ("Ingrid banks with Quenby", "bank", "standing"),
        ("im renting in Quenby", "rent", "ongoing"),
        ("Renting in: Quenby", "rent", "ongoing"),
        ("user -> IS_RENTING_IN -> Quenby", "rent", "ongoing"),
        ("User is, for now, renting in Quenby", "rent", "ongoing"),
        ("ive sailed a Quenby", "sail", "perfect"),
        ("I used to sail a Quenby", "sail", "past"),
        ("User started rowing at Quenby", "row", "begun"),
        ("Rowing at Quenby is exhausting", "be", "standing"),
    ],
)
def test_the_verb(text, verb, aspect):
    (claim,) = claims(text)
    assert (claim.verb.lemma, claim.aspect) == (verb, aspect)


@pytest.mark.parametrize(
    ("text", "modality"),
    [
        ("I own a canoe", "fact"),
        ("I like to paddle a canoe", "fact"),
        ("I want to buy a canoe", "planned"),
        ("gonna buy a canoe", "planned"),
        ("I might buy a canoe", "hedged"),
        ("I reckon it is a canoe", "hedged"),
        ("It is a canoe, not sure though", "hedged"),
        ("can i take a canoe", "asked"),
        ("Suppose I bought a canoe", "supposed"),
    ],
)
def test_how_sure(text, modality):
    (claim,) = (each for each in claims(text) if "canoe" in each.text)
    assert claim.modality == modality


def test_each_fact_of_a_message_keeps_its_own_owner_and_end():
    found = claims("im in Quenby til june and my brother drives a van, he doesnt cycle")
    assert [(set(c.who.roles), bool(c.marked("end")), bool(c.negation)) for c in found] == [
        (set(), True, False),
        ({"brother"}, False, False),
        ({"brother"}, False, True),
    ]


@pytest.mark.parametrize(
    ("words", "days"),
    [
        ("yesterday", {"03-08"}),
        ("the day after tomorrow", {"03-11"}),
        ("three days ago", {"03-06"}),
        ("last Friday", {"03-06"}),
        ("next Friday", {"03-13", "03-20"}),
        ("a week tomorrow", {"03-17"}),
        ("2 weeks from saturday", {"03-28"}),
        ("on the 5th of next month", {"04-05"}),
        ("tuesday just gone", {"03-03"}),
    ],
)
def test_a_relative_day(words, days):
    (claim,) = claims(f"The regatta is {words}")
    (mark,) = claim.marks
    assert {f"{period.first:%m-%d}" for period in days_of(claim, mark, MONDAY)} == days
    assert mark.token.when.is_relative


@pytest.mark.parametrize(
    "text",
    [
        "I row every Friday",
        "I teach a Friday class",
        "I row Monday and Thursday",
        "I have 1900 fans",
    ],
)
def test_what_only_looks_like_a_date(text):
    assert [mark for claim in claims(text) for mark in claim.marks] == []
