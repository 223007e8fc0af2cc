"""Which messages a memory is held to."""

import pytest

from audit.scan.search import Index, excerpt, stems
from tests.support.stores import said, scanned, stored


def test_never_across_users(tmp_path):
    chats = [
        said("2026-03-09", "I keep two ferrets.", "bo"),
        said("2026-03-09", "I knit.", id="own"),
    ]
    memories = [stored("2026-03-09", "User keeps two ferrets", user) for user in ("ana", "cy")]
    own, stranger = scanned(tmp_path, memories, chats)
    assert (own["sources"], own["label"]) == (["own"], "invented")
    assert (stranger["sources"], stranger["label"]) == ([], "unclear")


@pytest.mark.parametrize("day", ["2026-01-01", "2026-04-15", "2026-09-01"])
@pytest.mark.parametrize("note", ["User keeps two ferrets", "User has three kayaks"])
def test_a_time_that_the_logs_do_not_cover_is_unclear(tmp_path, day, note):
    chats = [said("2026-03-09", "I have two kayaks."), said("2026-06-01", "I play the oboe.")]
    [found] = scanned(tmp_path, [stored(day, note)], chats)
    assert found["label"] == "unclear"
    assert found["fix"] is None or found["state"] == "superseded"


def test_a_store_filled_from_old_chats_is_still_checked(tmp_path):
    chats = [said("2026-03-09", "My uncle has gout."), said("2026-04-01", "I play the oboe.")]
    notes = ["User has gout", "User plays the oboe", "User keeps two ferrets"]
    found = scanned(tmp_path, [stored("2026-11-20", note) for note in notes], chats)
    assert [each["label"] for each in found] == ["wrong-person", "preserved", "unclear"]


@pytest.mark.parametrize(
    ("said_at", "written_at", "is_source"),
    [
        ("2026-03-09T18:00:00+09:00", "2026-03-09T09:00:05Z", True),
        ("2026-03-09T02:00:00-08:00", "2026-03-09T09:00:05Z", False),
        ("2026-03-09T18:00:00", "2026-03-09T09:00:05Z", True),
        ("2026-03-09T09:00:00Z", "2026-03-09T01:00:05", True),
        ("2026-03-09T09:00:00.050Z", "2026-03-09T09:00:00.005Z", True),
        ("2026-03-10T09:00:00", "2026-03-09T09:00:05Z", False),
    ],
)
def test_times_with_and_without_zones(tmp_path, said_at, written_at, is_source):
    memories, chats = (
        [stored(written_at, "User plays the oboe")],
        [said(said_at, "I play the oboe.")],
    )
    assert bool(scanned(tmp_path, memories, chats)[0]["sources"]) is is_source


def test_the_stores_own_link_comes_before_words_and_time(tmp_path):
    chats = [
        said("2026-01-05", "Oboe, mostly.", id="linked"),
        said("2026-03-09", "I play the oboe."),
    ]
    memories = [stored("2026-03-09", "User plays the oboe", source_id="linked")]
    assert scanned(tmp_path, memories, chats)[0]["sources"] == ["linked"]


def test_a_short_answer_is_found_by_its_question(tmp_path):
    chats = [
        said("2026-03-09", "Help me plan the week."),
        said("2026-03-09", "Do you still play the oboe?", role="assistant"),
        said("2026-03-09", "Yes", id="answer"),
        said("2026-03-09", "And find me a recipe."),
    ]
    [found] = scanned(tmp_path, [stored("2026-03-09", "User plays the oboe")], chats)
    assert found["sources"][0] == "answer"


def test_an_updated_memory_is_held_to_the_message_that_updated_it(tmp_path):
    chats = [
        said("2026-01-05", "I have two kayaks."),
        said("2026-06-01", "I have three kayaks now."),
    ]
    memory = stored("2026-01-05", "User has three kayaks", updated_at="2026-06-01T10:00:04Z")
    [found] = scanned(tmp_path, [memory], chats)
    assert (found["sources"][0], found["label"], found["state"]) == (
        "message-2",
        "preserved",
        "current",
    )


def test_a_rare_word_is_found_behind_any_number_of_common_ones():
    index = Index(["I play the oboe", *(f"I play game {number}" for number in range(1000))])
    assert list(index.best(stems("plays the oboe"), 0, 1001, 1)) == [0]


def test_only_the_telling_part_of_a_pasted_file_is_parsed():
    text = "log line\n" * 5000 + "I play the oboe. Only until May.\n" + "log line\n" * 5000
    kept = excerpt(text, stems("plays the oboe"))
    assert len(kept) <= 1500
    assert "I play the oboe. Only until May." in kept


def test_where_two_people_talk_a_note_is_traced_to_the_one_that_it_names(tmp_path):
    chats = [
        said("2026-03-09", "I took up the oboe.", name="Ines", id="own"),
        said("2026-03-09", "The oboe! Playing one is hard.", name="Kofi"),
    ]
    notes = ["Ines is playing the oboe", "Ines likes music"]
    found = scanned(tmp_path, [stored("2026-03-09", note) for note in notes], chats)
    assert found[0]["sources"][0] == "own"
