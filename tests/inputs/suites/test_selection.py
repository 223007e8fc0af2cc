from collections import Counter
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from audit.errors import AuditError
from audit.inputs.suites import select

OWN = """
- {id: a, frame: pets, form: simple, said: I walk Biscuit., witness: Biscuit}
- id: b
  form: progressive
  said: I'm walking Biscuit.
  said_on: 2025-01-02
  witness: Biscuit
  later: [Hello., {said: Goodbye., said_on: 2025-02-03}, Hello again.]
"""


@pytest.fixture
def own_file(tmp_path):
    path = tmp_path / "pets.yaml"
    path.write_text(OWN)
    return path


def test_the_default_is_standard():
    assert (select().name, len(select().scenarios)) == ("standard", 896)


def test_frames_and_forms_narrow_a_suite_and_keep_its_order():
    chosen = select(suite="quick", frames=["class", "vehicle"], forms=["bounded"])
    ids = [each.id for each in chosen.scenarios]
    assert ids == ["vehicle-01-update-bounded", "class-01-update-bounded"]
    assert chosen.hash != select(suite="quick").hash


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(1, 1000))
def test_a_limit_keeps_sets_whole_and_spreads_them(limit):
    chosen = select(limit=limit).scenarios
    assert len(chosen) == min(max(limit // 7, 1) * 7, 896)
    assert set(Counter(each.pair for each in chosen).values()) == {7}
    by_frame = Counter(each.frame for each in chosen)
    assert len(by_frame) == min(len(chosen) // 7, 8)
    assert max(by_frame.values()) - min(by_frame.values()) <= 7


def test_a_small_sample_of_follow_ups_has_every_pattern():
    patterns = Counter(each.pattern for each in select(suite="follow-up", limit=8).scenarios)
    assert list(patterns.values()) == [2, 2, 2, 2]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"suite": "fast"}, "Unknown suite 'fast'. Choose from: quick, cues"),
        ({"frames": ["car"]}, "Unknown frame 'car'. Choose from: lodging, workplace"),
        ({"forms": ["past"]}, "Unknown form 'past'. Choose from: simple, progressive"),
        ({"suite": "quick", "forms": ["perfect"]}, "has the form perfect. Choose from: simple"),
        ({"limit": 0}, "Give 1 or more"),
    ],
)
def test_a_bad_choice_is_named(options, message):
    with pytest.raises(AuditError, match=message):
        select(**options)


def test_a_suite_and_a_file_exclude_each_other(own_file):
    with pytest.raises(AuditError, match="not both"):
        select(suite="quick", file=own_file)


def test_a_files_missing_dates_are_filled_in(own_file):
    suite = select(file=own_file)
    undated, dated = suite.scenarios
    assert (suite.name, undated.said_on) == ("pets.yaml", date(2026, 3, 9))
    days = [str(turn.said_on) for turn in dated.turns]
    assert days == ["2025-01-02", "2025-01-02", "2025-02-03", "2025-02-03"]


def test_a_file_is_narrowed_by_its_own_frames(own_file):
    assert [each.id for each in select(file=own_file, frames=["pets"]).scenarios] == ["a"]
    assert len(select(file=own_file, limit=1).scenarios) == 1


def test_the_hash_follows_content_and_not_layout(own_file):
    before = select(file=own_file).hash
    own_file.write_text(f"# A comment{OWN}")
    assert select(file=own_file).hash == before
    own_file.write_text(OWN.replace("Goodbye", "Farewell"))
    assert select(file=own_file).hash != before
