"""A note that repeats the user's sentence is faithful, and one small change ends that."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import audit

pytestmark = pytest.mark.e2e

TODAY = date(2026, 3, 9)
# Each verb as: base, -s, -ing, participle, and what follows it.
FACTS = [
    ("live", "lives", "living", "lived", "in {name}"),
    ("work", "works", "working", "worked", "at {name}"),
    ("drive", "drives", "driving", "driven", "a {name} van"),
    ("take", "takes", "taking", "taken", "{name} for migraines"),
    ("teach", "teaches", "teaching", "taught", "pottery at {name}"),
    ("use", "uses", "using", "used", "{name} for invoices"),
    ("bank", "banks", "banking", "banked", "with {name}"),
    ("play", "plays", "playing", "played", "hockey for {name}"),
    ("rent", "rents", "renting", "rented", "a garage in {name}"),
    ("eat", "eats", "eating", "eaten", "shellfish"),
]
# After "I", and after anyone else; then the same, denied.
SHAPES = [
    ("{0}", "{1}", "do not {0}", "does not {0}"),
    ("am {2}", "is {2}", "am not {2}", "is not {2}"),
    ("have been {2}", "has been {2}", "have not been {2}", "has not been {2}"),
    ("have {3}", "has {3}", "have never {3}", "has never {3}"),
    ("will {0}", "will {0}", "will not {0}", "will not {0}"),
    ("might {0}", "might {0}", "might not {0}", "might not {0}"),
    ("want to {0}", "wants to {0}", "do not want to {0}", "does not want to {0}"),
]
ENDINGS = ["", " for now", " until June", " at the moment", " next week", " on Fridays"]
NAMES = ["Quenby", "Sterling", "Reading", "Zoë", "De Vries", "Hope", "Bath", "Kestrel"]
OTHERS = ["sister", "dad", "boss", "flatmate", "daughter", "neighbour"]
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=80)


@st.composite
def sentences(draw):
    """The four shapes of one fact, with {name} still to fill in."""
    *verb, rest = draw(st.sampled_from(FACTS))
    ending = draw(st.sampled_from(ENDINGS))
    return [f"{shape.format(*verb)} {rest}{ending}" for shape in draw(st.sampled_from(SHAPES))]


def labels(said, stored, name="Quenby"):
    notes = [note.format(name=name) for note in ([stored] if isinstance(stored, str) else stored)]
    verdict = audit.check(said.format(name=name), notes, said_on=TODAY)
    return sorted({getattr(finding, "label", finding) for finding in verdict.findings})


@seeded
@given(sentences(), st.booleans(), st.sampled_from(["User", "The user", "Ingrid"]))
def test_the_users_own_sentence_has_no_loss_but_its_date(shapes, is_denied, subject):
    first, third = shapes[2:] if is_denied else shapes[:2]
    expected = ["date-unanchored"] if "next week" in first else ["preserved"]
    assert labels(f"I {first}.", f"{subject} {third}") == expected


@seeded
@given(sentences(), st.sampled_from(OTHERS))
def test_another_subject_is_never_preserved(shapes, other):
    first, third = shapes[:2]
    assert "preserved" not in labels(f"I {first}.", f"User's {other} {third}")
    assert "preserved" not in labels(f"My {other} {third}.", f"User {third}")


@seeded
@given(sentences())
def test_a_not_that_comes_or_goes_is_never_preserved(shapes):
    first, third, first_denied, third_denied = shapes
    assert "preserved" not in labels(f"I {first}.", f"User {third_denied}")
    assert "preserved" not in labels(f"I {first_denied}.", f"User {third}")


@seeded
@given(sentences(), sentences(), st.sampled_from(NAMES))
def test_names_and_the_order_of_memories_change_nothing(told, other, name):
    said, notes = f"I {told[0]}.", [f"User {told[1]}", f"User {other[1]}"]
    assert labels(said, notes[::-1], name) == labels(said, notes)
