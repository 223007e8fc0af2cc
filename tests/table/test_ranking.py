"""Frameworks ranked on the same scenarios."""

import audit
from audit.model import Cell
from tests.support.results import FLAT, KEPT, command, trial, write_run

SIZE = 30


def trials(system, flat=(), *, silent=(), errors=(), size=SIZE, writer="scribe", repeat=1):
    cell = Cell(system=system, writer=writer)
    return [
        trial(
            n,
            *([] if n in silent else [FLAT if n in flat else KEPT]),
            cell=cell,
            repeat=repeat,
            error="cut off" if n in errors else None,
        )
        for n in range(size)
    ]


def ranked(folder, *groups):
    run = write_run(folder / "run", [each for group in groups for each in group])
    told = " ".join(command("table", run).output.split())
    return audit.table(run, of="systems").set_index("system"), told


def test_only_a_difference_beyond_chance_changes_a_rank(tmp_path):
    table, told = ranked(tmp_path, trials("c", range(20)), trials("b", range(3)), trials("a"))
    assert table["rank"].to_dict() == {"a": 1, "b": 1, "c": 3}
    assert table.failed.to_dict() == {"a": 0, "b": 3, "c": 20}
    assert (round(table.low["c"], 3), round(table.high["c"], 3)) == (0.472, 0.827)
    assert "no one framework is shown to be the best" in told


def test_the_test_is_corrected_for_the_number_of_pairs(tmp_path):
    """Six to none is p = 0.031 alone."""
    (tmp_path / "two").mkdir()
    two, told = ranked(tmp_path / "two", trials("a"), trials("b", range(6)))
    assert list(two["rank"]) == [1, 2] and "a lost least" in told
    three, told = ranked(tmp_path, trials("a"), trials("b", range(6)), trials("c", range(3)))
    assert set(three["rank"]) == {1} and "no difference between them can be told" in told


def test_repeats_add_no_evidence(tmp_path):
    groups = [trials(s, flat, repeat=n) for s, flat in [("a", ()), ("b", (0, 1))] for n in range(9)]
    assert set(ranked(tmp_path, *groups)[0]["rank"]) == {1}


def test_storing_nothing_does_not_win(tmp_path):
    table, _ = ranked(tmp_path, trials("mute", silent=range(SIZE)), trials("a", range(5)))
    assert table["rank"].to_dict() == {"a": 1, "mute": 2}


def test_all_are_counted_on_the_scenarios_that_all_have(tmp_path):
    groups = trials("a", {0, 1}), trials("b", errors={0}), trials("broken", errors=range(20))
    table, told = ranked(tmp_path, *groups)
    assert table.of.to_dict() == {"b": 29, "a": 29, "broken": 0}
    assert table.failed["a"] == 1
    assert "broken is not ranked: 20 of 30" in told and "Left out for all: 1 scenario" in told


def test_other_writers_and_other_settings_are_not_ranked_together(tmp_path):
    run = write_run(tmp_path / "run", [*trials("a"), *trials("b", writer="other")])
    assert "not ranked" in command("table", run, "--of", "systems").output
    hot = write_run(tmp_path / "hot", trials("c"), temperature=1.0)
    assert "differ in temperature" in command("table", run, hot, "--of", "systems").output
