"""Whether a memory still holds on 1 December 2026."""

from statistics import mean

import pytest

from benchmarks.stores import measure
from tests.support.stores import said, scanned, stored


def state_of(tmp_path, first, note, later=None, later_note=None, day="2026-02-10"):
    chats = [said(day, first), *([said("2026-08-04", later)] if later else [])]
    memories = [stored(day, note), *([stored("2026-08-04", later_note)] if later_note else [])]
    return scanned(tmp_path, memories, chats)[0]["state"]


@pytest.mark.parametrize(
    ("first", "note", "state"),
    [
        ("I'm on iron tablets for three weeks.", "User takes iron tablets", "expired"),
        ("She gave me ear drops, to be used for six days.", "User is using ear drops", "expired"),
        ("I'm marking exams for the month of February.", "User is marking exams", "expired"),
        ("My viva is next Monday.", "User has a viva on 16 February 2026", "expired"),
        ("I'm in Graz until next February.", "User is in Graz until February 2027", "current"),
        ("I lead cave tours in summer.", "User leads cave tours in summer", "current"),
        ("I shoe horses. The forge is shut until 3 March.", "User shoes horses", "current"),
        ("I ran a relay on Sunday.", "User ran a relay on 8 February 2026", "current"),
        ("I'm sleeping in the attic for now.", "User sleeps in the attic", "aged"),
        ("I'd like to build a canoe.", "User would like to build a canoe", "aged"),
        ("I want short answers.", "User wants short answers", "current"),
        ("I'm allergic to wasps.", "User is allergic to wasps", "current"),
    ],
)
def test_by_its_own_words(tmp_path, first, note, state):
    assert state_of(tmp_path, first, note) == state


@pytest.mark.parametrize(
    ("first", "note", "later", "later_note"),
    [
        ("I own a moped.", "User owns a moped", "Sold the moped.", None),
        ("I eat shellfish.", "User eats shellfish", "I don't eat shellfish.", None),
        ("I live in Tartu.", "User lives in Tartu", "We moved to Riga.", None),
        ("I keep four goats.", "User keeps four goats", "I have nine goats now.", None),
        ("I bank with Nordvik.", "Bank: Nordvik", "Opened one at Selva.", "Bank: now Selva"),
        ("I work nights.", "User works nights", "they put me on days!", "User now works days"),
    ],
)
def test_a_later_change_supersedes_it(tmp_path, first, note, later, later_note):
    assert state_of(tmp_path, first, note, later, later_note) == "superseded"


@pytest.mark.parametrize(
    "later",
    [
        "Sold a painting.",
        "My brother sold his moped.",
        "I might sell the moped.",
        "I never sold the moped.",
        "Should I sell the moped?",
        "I bought a second moped.",
        "I still own a moped, and I got new tyres for it.",
    ],
)
def test_what_only_looks_like_a_change_does_not(tmp_path, later):
    assert state_of(tmp_path, "I own a moped.", "User owns a moped", later) == "current"


def test_a_change_after_the_day_of_the_scan_is_not_known_yet(tmp_path):
    chats = [said("2026-02-10", "I own a moped."), said("2026-08-04", "Sold the moped.")]
    [found] = scanned(tmp_path, [stored("2026-02-10", "Owns a moped")], chats, as_of="2026-08-03")
    assert found["state"] == "current"


@pytest.mark.e2e
def test_an_assistants_store(stores_data):
    cases = measure(stores_data / "assistant")
    rate = {figure: mean(hit for hit, _, _ in found) for figure, found in cases.items()}
    assert rate["source first"] >= 0.9
    assert rate["within three"] >= 0.96
    assert rate["stale found"] >= 0.8
    assert rate["false stale"] <= 0.05
