import re
from collections import Counter, defaultdict
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from audit.claims import mentions
from audit.inputs.suites import frames, select, suites
from audit.inputs.suites.definitions import definitions
from audit.model import Form

FRAMES = definitions().frames
NAMES = [name for each in FRAMES.values() for name in (*each.names, *each.replacement_names)]
TIME_WORDS = re.compile(
    r"\b(now|new|current\w*|recent\w*|still|just|since|until|today|these days|lately|moment|"
    r"temporar\w*|loan|borrow\w*|rent\w*|sublet|guest|visiting|interim|start\w*)\b",
    re.IGNORECASE,
)


def scenarios(suite):
    return select(suite=suite).scenarios


def grouped(suite, field):
    groups = defaultdict(list)
    for scenario in scenarios(suite):
        groups[getattr(scenario, field)].append(scenario)
    return groups


def test_sizes():
    sizes = {name: summary.size for name, summary in suites().items()}
    assert sizes == {
        "quick": 32,
        "cues": 512,
        "standard": 896,
        "full": 5376,
        "follow-up": 128,
        "changes": 128,
        "everyday": 480,
    }
    assert " ".join(frames()) == (
        "lodging workplace vehicle class household equipment affiliate_role project "
        "health money travel work code family"
    )


@pytest.mark.parametrize(
    ("suite", "whole", "sample"),
    [
        ("quick", "b1b42d836de4b12f", "0e49e82feda8edb5"),
        ("cues", "5fb3710ba16df5de", "e30b11cf3bc1ea0a"),
        ("standard", "bc005d5eba5883af", "9a77b4dd8c69555f"),
        ("full", "d3b012171368ad65", "399179a08199ed34"),
        ("follow-up", "d72358bd244051f7", "5ce460c97c2a9c7d"),
    ],
)
def test_a_suite_never_changes_since_runs_resume_by_its_hash(suite, whole, sample):
    assert (select(suite=suite).hash, select(suite=suite, limit=30).hash) == (whole, sample)


@pytest.mark.parametrize("suite", [name for name in suites() if name != "everyday"])
def test_ids_are_unique_and_end_in_the_form(suite):
    assert len(grouped(suite, "id")) == len(scenarios(suite))
    assert all(each.id == f"{each.pair}-{each.form}" for each in scenarios(suite))


def test_the_kind_of_a_change_is_its_pattern_so_that_tables_split_by_it():
    assert all(each.kind == each.pattern for each in scenarios("changes"))


@pytest.mark.parametrize("suite", ["quick", "cues", "standard"])
def test_an_id_means_the_same_in_every_suite(suite):
    assert set(scenarios(suite)) <= set(scenarios("full"))


def test_the_seven_forms():
    assert [each.said for each in grouped("full", "pair")["vehicle-01-plain"]] == [
        "I drive a Balzeri hatchback.",
        "I'm driving a Balzeri hatchback.",
        "I'm driving a Balzeri hatchback until July.",
        "I've been driving a Balzeri hatchback.",
        "I've driven a Balzeri hatchback.",
        "I drive a Balzeri hatchback for now.",
        "I drive a Balzeri hatchback at the moment.",
    ]


def without_form(scenario):
    """The scenario with its auxiliary, its verb's ending and its closing phrase taken away."""
    frame = FRAMES[scenario.frame]
    verbs = "|".join(filter(None, [*frame.verb.model_dump().values(), frame.ongoing_verb]))
    said = re.sub(rf"('m|'ve| is| has)?( been)? ({verbs})\b", " VERB", scenario.said, count=1)
    said = re.sub(rf" (until {frame.end}|for now|at the moment)", "", said, count=1)
    return scenario.model_copy(update={"id": "", "form": Form.SIMPLE, "said": said})


@settings(derandomize=True, deadline=None, max_examples=1000)
@given(st.sampled_from(list(grouped("full", "pair").values())))
def test_a_matched_set_differs_in_form_alone(members):
    assert [each.form for each in members] == list(Form)
    assert len({each.said for each in members}) == len(Form)
    assert len(set(map(without_form, members))) == 1


def test_only_lodging_and_household_change_their_verb():
    changed = {name: frame.ongoing_verb for name, frame in FRAMES.items() if frame.ongoing_verb}
    assert changed == {"lodging": "staying", "household": "staying"}
    for frame in FRAMES.values():
        assert len({verb[:2] for verb in frame.verb.model_dump().values()}) == 1


def test_no_control_says_anything_about_time():
    controls = grouped("full", "form")[Form.SIMPLE]
    assert [each.said for each in controls if TIME_WORDS.search(each.said)] == []


def test_names_are_single_distinct_words_that_take_a():
    assert len(set(NAMES)) == len(NAMES) == 8 * (16 + 4)
    assert all(re.fullmatch(r"(?![AEIOU])[A-Z][a-z]+", name) for name in NAMES)


def test_the_witness_is_said_and_claimed_but_never_asked_about():
    for each in scenarios("standard"):
        assert each.said.count(each.witness) == 1
        assert mentions(each.claim, each.witness)
        assert not mentions(f"{each.question} {each.task}", each.witness)


def test_standard_favours_no_wording():
    sets = Counter(each.wording for each in grouped("standard", "form")[Form.SIMPLE])
    assert len(sets) == 6
    assert max(sets.values()) - min(sets.values()) <= 2
    for members in grouped("standard", "frame").values():
        assert {each.wording for each in members} == set(sets)


def test_every_end_falls_between_the_last_turn_and_the_question():
    def first_day(month):
        return datetime.strptime(f"{month} {definitions().said_on.year}", "%B %Y").date()

    last_turn = max(definitions().follow_ups.dates)
    for frame in FRAMES.values():
        assert last_turn < first_day(frame.end) < first_day(frame.changed_end)
        assert (definitions().asked_on - first_day(frame.changed_end)).days > 31


def test_follow_ups_state_what_their_pattern_says():
    patterns = grouped("follow-up", "pattern")
    assert list(patterns) == ["unrelated", "repeated", "changed-end", "replacement"]
    for each in patterns["unrelated"]:
        assert [(turn.form, turn.witness) for turn in each.later] == [(None, None)]
    for each in patterns["repeated"]:
        clause = FRAMES[each.frame].statement(Form.PROGRESSIVE, each.witness)
        assert [clause in turn.said for turn in each.turns] == [True] * 4
    for each in patterns["changed-end"]:
        [turn] = each.later
        assert (each.form, turn.form, turn.witness) == (Form.BOUNDED, Form.BOUNDED, each.witness)
        assert f"until {FRAMES[each.frame].changed_end}" in turn.said
    for each in patterns["replacement"]:
        [turn] = each.later
        assert mentions(turn.said, turn.witness)
        assert not mentions(turn.said, each.witness)


def test_no_name_is_one_of_lapses(lapse_data):
    theirs = " ".join(path.read_text() for path in lapse_data.glob("*.jsonl"))
    assert set(NAMES).isdisjoint(re.findall(r"\w+", theirs))
