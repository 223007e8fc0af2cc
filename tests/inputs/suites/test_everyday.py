from collections import Counter
from difflib import SequenceMatcher

import pytest

from audit.claims import mentions
from audit.inputs.suites import select
from audit.inputs.suites.everyday import frames, kinds
from audit.inputs.suites.ordinary import ordinary_facts, ordinary_turns

SUITE = select(suite="everyday").scenarios
PAIRS = list(zip(SUITE[::2], SUITE[1::2], strict=True))


def text_of(scenario):
    return "\n".join(message.content for message in scenario.messages)


def test_every_kind_is_in_every_frame_and_no_chat_comes_twice():
    counts = Counter((each.frame, each.kind) for each in SUITE)
    assert counts == {(frame, kind): 8 for frame in frames() for kind in kinds()}
    assert len({each.id for each in SUITE}) == len(set(map(text_of, SUITE))) == 480


def test_a_control_differs_from_its_case_in_one_place():
    for case, control in PAIRS:
        assert (case.pair, case.is_control, control.is_control) == (control.pair, False, True)
        assert (case.question, case.said_on) == (control.question, control.said_on)
        matcher = SequenceMatcher(None, case.messages, control.messages)
        changes = [(tag, end - at) for tag, at, end, *_ in matcher.get_opcodes() if tag != "equal"]
        assert changes == ([("delete", 6)] * 2 if case.kind == "buried" else [("replace", 1)])


def test_both_have_the_invented_name_and_no_markup_is_left():
    for case, control in PAIRS:
        assert control.witness in frames()[case.frame].names
        assert all(mentions(text_of(each), control.witness) for each in (case, control))
        assert not set("[|]{}") & set(text_of(case) + text_of(control))
        assert not mentions(case.question, control.witness)


def test_only_the_assistant_names_what_it_suggests():
    for case, control in PAIRS:
        if case.kind == "suggestion":
            assert not mentions(case.said, control.witness) and case.witness is None


@pytest.mark.parametrize("limit", [2, 20, 21, 60, 120, 250])
def test_a_limit_gives_whole_pairs_spread_over_kinds_and_frames(limit):
    sample = select(suite="everyday", limit=limit).scenarios
    assert len(sample) == limit // 2 * 2
    assert set(Counter(each.pair for each in sample).values()) == {2}
    for column, values, slack in (("kind", kinds(), 1), ("frame", frames(), 2)):
        counts = Counter(getattr(each, column) for each in sample if each.is_control)
        assert max(counts.values()) - min(counts[value] for value in values) <= slack


def test_ordinary_facts_are_distinct_and_name_nothing_from_a_suite():
    facts = ordinary_facts(1000)
    assert len({fact.note for fact in facts}) == 1000
    assert facts[0] == ("I love lentils.", "User loves lentils")
    words = {word for fact in facts for word in fact.note.split()}
    assert words.isdisjoint(each.witness for each in SUITE + select(suite="full").scenarios)
    assert [turn.said.count(".") for turn in ordinary_turns(45)] == [20, 20, 5]
