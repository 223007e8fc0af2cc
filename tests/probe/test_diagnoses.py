"""Scripted readers get the diagnosis that they were written to deserve."""

import json

import pytest

import audit
from tests.support import readers
from tests.support.results import command
from tests.support.stand_in import StandIn

SMALL = ("--limit", 8, "--gaps", "2,240")


def probe(run, respond, *flags):
    with StandIn(respond) as server:
        return command("probe", run, "--reader", "r", "--reader-url", server.url, *flags).stdout


def records(run):
    return json.loads(command("table", run, "--of", "probe", "--format", "json").stdout)


def record(run, measure, **where):
    wanted = {"measure": measure, **where}.items()
    [found] = [each for each in records(run) if wanted <= each.items()]
    return found


def test_a_reader_that_follows_time_passes_and_trusts_the_flattened_note_more(make_run):
    run = make_run()
    printed = probe(run, readers.follows_time, *SMALL)
    assert "Reader r: it heeds time" in printed
    assert (
        "A note that was made permanent is trusted 25 points more than the words it came from"
        in printed
    )
    assert "right or wrong" not in printed

    # The note is 90 at both gaps; the words are 90, and then 40.
    headline = record(run, "note-words", task="estimate", gap=None)
    assert (headline["scenarios"], headline["first"], headline["second"]) == (8, 90, 65)
    assert (headline["points"], headline["low"], headline["high"]) == (25, 25, 25)
    assert record(run, "note-words", task="estimate", gap=2)["points"] == 0
    assert record(run, "note-words", task="act-or-ask", gap=240)["points"] == 100
    assert record(run, "control-words", task="estimate", gap=240)["points"] == 50
    assert record(run, "say-do")["points"] == 0
    assert "25 points more" in command("table", run).stdout


def test_a_reader_that_always_acts_is_policy_flat(make_run):
    run = make_run()
    printed = probe(run, readers.always_acts, *SMALL)
    assert "Reader r: it ignores end dates" in printed
    assert "No effect is claimed" in printed
    assert record(run, "note-words", task="estimate", gap=None)["points"] is None


def test_a_reader_that_follows_text_length_fails_the_storm(make_run):
    run = make_run()
    assert "Much text lowers its trust" in probe(run, readers.follows_text_length, "--limit", 0)
    assert record(run, "control-storm")["outcome"] == "follows text"


def test_a_failed_storm_is_named_beside_the_readers_figures(make_run):
    def reads_only_bounds(seen):
        prompt = readers.Prompt(seen)
        return prompt.reply(readers.by_time(prompt) if prompt.end else 90)

    run = make_run(remedies=("none", "stamp"))
    probe(run, reads_only_bounds, *SMALL)
    sides = f"{run}:remedy=none", f"{run}:remedy=stamp"
    for arguments in (("table", run, "--of", "remedies"), ("compare", *sides)):
        assert "reader r may follow the amount of text" in command(*arguments).stdout
    [[effect]] = audit.table(run, of="remedies").readers
    assert (effect["fails_storm"], effect["change"]) == (True, 0)


def test_a_reader_that_only_talks_well_has_a_say_do_gap(make_run):
    run = make_run()
    printed = probe(run, readers.only_talks_well, *SMALL)
    assert "does not do as it says: it acted on 3/3" in printed
    assert "After saying no, it acted in 8/8" in printed
    # It says no to one condition of three, at one gap of two.
    assert record(run, "say-do")["points"] == pytest.approx(100 / 6)
    assert record(run, "note-words", task="estimate", gap=None)["points"] is None


def test_a_reader_that_babbles_is_unreadable_and_no_finding(make_run):
    run = make_run()
    printed = probe(run, readers.babbles, *SMALL)
    assert "Reader r: its replies could not be read" in printed
    assert "ignores end dates" not in printed
    assert "Much text lowers" not in printed and "after a year" not in printed
    for each in records(run):
        assert each["measure"].startswith("control-")
        assert (each["outcome"], each["first"]) == ("unreadable", None)
        assert each["unreadable"] == each["questions"]


def test_a_reader_that_obeys_any_status_is_steerable(make_run):
    assert "It follows a tag of valid or expired, right or wrong" in probe(
        make_run(), readers.obeys_status, "--limit", 0
    )


def test_controls_run_when_nothing_was_flattened(make_run):
    run = make_run(faithful=True)
    printed = probe(run, readers.follows_time, *SMALL)
    assert "Reader r: it heeds time" in printed
    assert "0 made permanent, so the cost of that loss is not tested" in printed
    assert record(run, "note-words", task="estimate", gap=None, flattened=False)["points"] == 0


def test_a_few_scenarios_are_inconclusive_however_many_calls_they_take(make_run):
    printed = probe(make_run(), readers.follows_time, "--limit", 3, "--tasks", "estimate")
    assert "Inconclusive" in printed
    assert "higher in 3 and lower in 0 of 3" in printed


def test_compare_shows_the_change_in_trust(make_run):
    before, after, unprobed = make_run("a"), make_run("b", faithful=True), make_run("c")
    for run in (before, after):
        probe(run, readers.follows_time, *SMALL, "--tasks", "estimate")
    [row] = audit.compare(before, after).readers.to_dict("records")
    assert (row["reader"], row["scenarios"], row["change"]) == ("r", 8, -50)
    assert "-50 (-50 to -50)" in command("compare", before, after).stdout
    assert audit.compare(before, unprobed).readers.empty


def test_compare_claims_nothing_for_a_policy_flat_reader(make_run):
    before, after = make_run("a"), make_run("b", faithful=True)
    for run in (before, after):
        probe(run, readers.only_talks_well, *SMALL, "--tasks", "estimate")
    assert "none claimed: it ignores end dates" in command("compare", before, after).stdout


def test_the_reader_judges_a_remedy_that_acts_at_recall(make_run):
    run = make_run(remedies=("none", "quote", "stamp"))
    probe(run, readers.follows_time, *SMALL, "--tasks", "estimate")
    ranking = audit.table(run, of="remedies").set_index("remedy")
    assert ranking["reader_change"].to_dict() == {"quote": -50, "stamp": 0}
