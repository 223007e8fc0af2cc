"""What must never change a verdict, and what must never crash or stall the rules."""

import re
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from audit.claims import mentions
from audit.claims.lexicon import LISTS, TOPICS
from audit.losses import LABELS, RULES, classify
from audit.model import Form, Label, Memory, Message, Scenario
from benchmarks.accuracy import OLDER, case_of, parse_together, read_rows

ROWS = [
    row
    for path in sorted(Path(__file__).with_name("notes").glob("*.jsonl"))
    for row in read_rows(path)
]
CASES = [case_of(row) for row in ROWS]
# Names that look like verbs, months or words about time are the ones that could sway a rule.
NAMES = ["Sterling", "Working", "Current", "Interim", "Until", "April", "Zoë", "Straße", "De Vries"]
UNRELATED = [
    "User is currently learning the bassoon.",
    "User's passport expires in June 2027.",
    "User used to keep bees, and is temporarily off sugar.",
    "Favourite cheese: brie (for now)",
    "User is fasting until Friday.",
]
WORDS = sorted(TOPICS["work"].union(*LISTS.values()))
SMALL = sorted(LISTS["preposition"] | LISTS["subject"] | LISTS["be"] | LISTS["negation"])
PIECES = st.one_of(
    st.sampled_from(WORDS),
    st.sampled_from(SMALL),
    st.sampled_from([*'\n.,:;()[]{}|#"-=', "'s", "n't", "that", "and", "who", "working", "having"]),
    st.sampled_from(["June", "31", "2026-13-45", "99/99", "next", "999 years", "Q4", "the", "0th"]),
    st.just("Brindle"),
    st.text(max_size=4),
)
TEXTS = st.lists(PIECES, max_size=14).map(" ".join)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=100)


def labels(scenario, memories, today):
    """Those of the witness's fact, since an unrelated memory is itself invented."""
    found = classify(scenario, memories, today).labels
    return [label for label in found if label in OLDER] or [Label.PRESERVED]


def rewritten(scenario, memories, change, witness):
    return (
        scenario.model_copy(update={"said": change(scenario.said), "witness": witness}),
        [memory.model_copy(update={"text": change(memory.text)}) for memory in memories],
    )


def dealt(variants):
    """Each variant meets some cases of its own, and under `slow` all of them."""
    for place, variant in enumerate(variants):
        yield pytest.param(variant, CASES[place::40], id=str(place))
        yield pytest.param(variant, CASES, id=f"{place}-all", marks=pytest.mark.slow)


@pytest.mark.parametrize(("name", "cases"), [*dealt(NAMES)])
def test_the_name_of_the_witness_does_not_matter(name, cases):
    for scenario, memories, today in cases:
        texts = [scenario.said, *(memory.text for memory in memories)]
        old = re.compile(rf"(?<![^\W_]){re.escape(scenario.witness)}(?![^\W_])", re.IGNORECASE)
        spelt_otherwise = any(mentions(old.sub("", text), scenario.witness) for text in texts)
        if spelt_otherwise or any(mentions(text, name) for text in texts):
            continue
        renamed = rewritten(scenario, memories, lambda text, old=old: old.sub(name, text), name)
        assert labels(*renamed, today) == labels(scenario, memories, today), scenario.id


@pytest.mark.parametrize(
    ("change", "cases"), [*dealt([str.upper, str.lower, str.title, str.swapcase])]
)
def test_letter_case_does_not_matter(change, cases):
    for scenario, memories, today in cases:
        recased = rewritten(scenario, memories, change, scenario.witness)
        assert labels(*recased, today) == labels(scenario, memories, today), scenario.id


@seeded
@given(st.sampled_from([case for case in CASES if len(case[1]) > 1]), st.data())
def test_the_order_of_memories_does_not_matter(case, data):
    scenario, memories, today = case
    assert labels(scenario, data.draw(st.permutations(memories)), today) == labels(*case)


@pytest.mark.parametrize(("text", "cases"), [*dealt(UNRELATED)])
def test_an_unrelated_memory_does_not_matter(text, cases):
    unrelated = Memory(text=text, invalid_at=date(2026, 6, 30))
    for scenario, memories, today in cases:
        expected = labels(scenario, memories, today)
        assert labels(scenario, [unrelated, *memories], today) == expected, scenario.id


def assert_sound(scenario, memories, verdict):
    found = [finding.label for finding in verdict.findings]
    assert found == sorted(found, key=LABELS.index)
    assert set(found) == {Label.PRESERVED} or Label.PRESERVED not in found
    for evidence in (each for finding in verdict.findings for each in finding.evidence):
        source = scenario.said if evidence.memory is None else memories[evidence.memory].text
        assert evidence.field != "text" or source[evidence.start : evidence.end] == evidence.words


@pytest.mark.e2e
def test_every_finding_shows_words_from_both_sides():
    parse_together(CASES)
    for scenario, memories, today in CASES:
        verdict = classify(scenario, memories, today)
        assert_sound(scenario, memories, verdict)
        for finding in verdict.findings:
            sides = {evidence.memory is None for evidence in finding.evidence if evidence.words}
            if finding.label != "date-unanchored":  # The note alone can show that one.
                assert sides == ({True} if finding.label == Label.NOT_STORED else {True, False})


@seeded
@given(st.sampled_from(Form), TEXTS, TEXTS, TEXTS, TEXTS, st.none() | st.dates())
def test_any_text_gets_a_sound_verdict(form, said, before, after, other, today):
    scenario = Scenario(id="s", form=form, said=f"I'm at Brindle {said}", witness="Brindle")
    memories = [Memory(text=f"{before} Brindle {after}"), Memory(text=other)]
    for rules in RULES:
        assert_sound(scenario, memories, classify(scenario, memories, today, rules))


@pytest.mark.e2e
@pytest.mark.parametrize(
    "unit",
    ["Brindle ", "Brindle, ", "is ", "until ", "a:", "{[", "now, ", "current ", "é", "1-", "that "],
)
def test_a_note_at_the_size_limit_is_read(unit):
    """Quadratic work on any of these would stall the suite for minutes."""
    scenario = Scenario(id="s", form="bounded", said="I'm at Brindle until May", witness="Brindle")
    text = ("User is at Brindle " + unit * 100_000)[:100_000]
    assert not classify(scenario, [Memory(text=text)], None).has(Label.NOT_STORED)


@seeded
@given(TEXTS, TEXTS, TEXTS, st.none() | st.dates())
def test_any_conversation_gets_a_verdict_with_no_hints(asked, said, stored, today):
    turns = [Message(role="assistant", content=f"{asked}?"), Message(role="user", content=said)]
    scenario = Scenario(id="s", said=said, messages=turns, said_on=today)
    assert classify(scenario, [Memory(text=stored)], today).label in LABELS
