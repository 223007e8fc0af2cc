from datetime import date

import pytest

from audit.compare.comparison import compare_outcomes
from audit.compare.gates import regression_gate
from audit.errors import AuditError
from audit.model import Cell
from audit.stats.outcomes import outcomes_of
from benchmarks.gate import decisions
from tests.support.results import batch, scored

LOST, KEPT = "coerced-stative", "preserved"


def compare(before, after):
    return compare_outcomes(outcomes_of(before), outcomes_of(after), "audit")


def flattened(before, after):
    (cell,) = compare(before, after)
    return cell.totals[0]


def test_a_change_counts_what_was_fixed_and_newly_lost():
    change = flattened(batch({LOST: 2, KEPT: 38}), batch({KEPT: 1, LOST: 19, "unclear": 20}))
    assert (change.pairs, change.before, change.after) == (20, 2, 19)
    assert (change.fixed, change.newly_lost, change.verdict) == (1, 18, "worse")
    assert change.interval.low < change.change == 17 / 20 < change.interval.high
    assert change.corrected_p == pytest.approx(8 * change.p)  # eight losses apply to these words


@pytest.mark.parametrize(
    ("before", "after", "verdict"),
    [
        ({KEPT: 200}, {KEPT: 200}, "no change"),
        ({KEPT: 8}, {KEPT: 8}, "too few to tell"),
        ({KEPT: 200}, {LOST: 7, KEPT: 193}, "too few to tell"),
        ({LOST: 20}, {KEPT: 20}, "better"),
    ],
)
def test_no_change_is_told_from_too_few_trials(before, after, verdict):
    assert flattened(batch(before), batch(after)).verdict == verdict


def test_repeats_cannot_make_a_change_significant():
    def change(repeats):
        before, after = (
            [one for number in range(repeats) for one in batch({label: 3}, repeat=number + 1)]
            for label in (KEPT, LOST)
        )
        return flattened(before, after)

    assert (change(20).p, change(20).interval) == (change(1).p, change(1).interval)


def test_the_side_with_more_repeats_has_no_more_chances_to_lose():
    after = batch({KEPT: 30}) + batch({LOST: 30}, repeat=2)
    (cell,) = compare(batch({KEPT: 30}), after)
    assert (cell.totals[0].newly_lost, cell.after.spare, cell.after.unpaired) == (0, 30, 0)
    assert (cell.after.flipped, cell.after.repeated, cell.before.repeated) == (30, 30, 0)


@pytest.mark.parametrize(
    ("name", "fields", "pairs"),
    [
        ("a", {"said_on": date(2027, 1, 1), "said": "So, I'm working at Brivanta."}, 1),
        ("b", {"id_is_derived": True}, 1),
        ("b", {}, 0),
        ("a", {"form": "bounded"}, 0),
        ("b", {"id_is_derived": True, "witness": "working"}, 0),
    ],
)
def test_trials_pair_by_id_or_else_by_what_was_said(name, fields, pairs):
    sides = [scored("a", KEPT)], [scored(name, KEPT, **fields)]
    for before, after in (sides, sides[::-1]):
        (cell,) = compare(before, after)
        assert (len(cell.matches), cell.before.unpaired) == (pairs, 1 - pairs)


def test_sides_with_several_cells_are_compared_cell_by_cell():
    def side(version, **labels):
        cells = {writer: Cell(version=version, writer=writer) for writer in labels}
        return [one for name in labels for one in batch({labels[name]: 20}, cell=cells[name])]

    cells = compare(side("1", a=KEPT, b=KEPT), side("2", b=LOST, a=KEPT))
    assert {cell.after.cell.writer: cell.totals[0].newly_lost for cell in cells} == {
        "a": 0,
        "b": 20,
    }
    with pytest.raises(AuditError, match="writer=b"):
        compare(side("1", a=KEPT, b=KEPT), side("2", a=KEPT))


@pytest.mark.parametrize(
    ("before", "after", "outcome"),
    [
        ({LOST: 50, KEPT: 50}, {LOST: 50, KEPT: 50}, "passed"),
        ({LOST: 100}, {KEPT: 100}, "passed"),
        ({KEPT: 100}, {LOST: 20, KEPT: 80}, "failed"),
        ({LOST: 100}, {"not-stored": 20, LOST: 80}, "failed"),
        ({KEPT: 2}, {"not-stored": 2}, "failed"),
        ({"not-stored": 100}, {"not-stored": 100}, "inconclusive"),
        ({KEPT: 100}, {"error": 10, KEPT: 90}, "passed"),
        ({KEPT: 100}, {"error": 11, KEPT: 89}, "inconclusive"),
        ({"unclear": 11, KEPT: 89}, {KEPT: 100}, "inconclusive"),
        ({KEPT: 100}, {KEPT: 89}, "inconclusive"),
        ({KEPT: 100}, {"error": 100}, "inconclusive"),
        ({KEPT: 100}, {"error": 99, "not-stored": 1}, "inconclusive"),
        ({KEPT: 100}, {"error": 50, LOST: 50}, "failed"),
    ],
)
def test_the_regression_gate(before, after, outcome):
    assert regression_gate(compare(batch(before), batch(after))).outcome == outcome


@pytest.mark.parametrize(
    ("suite", "runs"), [("quick", 40), pytest.param("standard", 100, marks=pytest.mark.slow)]
)
def test_the_gate_seldom_fires_on_unchanged_runs(suite, runs):
    assert decisions(suite, rise=0, runs=runs)["failed"] <= runs * 0.05


@pytest.mark.parametrize("runs", [2, pytest.param(20, marks=pytest.mark.slow)])
def test_the_gate_catches_a_rise_of_twenty_points(runs):
    assert decisions("standard", rise=0.2, runs=runs)["failed"] >= runs * 0.9


def mostly_simple(bounded, **fields):
    rare = [label for label, count in bounded.items() for _ in range(count)]
    return batch({KEPT: 100}, form="simple", **fields) + [
        scored(f"b{number}", label, form="bounded", **fields) for number, label in enumerate(rare)
    ]


@pytest.mark.parametrize(
    ("before", "after", "outcome"),
    [
        ({KEPT: 10}, {"error": 10}, "inconclusive"),
        ({"error": 10}, {KEPT: 10}, "inconclusive"),
        ({"error": 10}, {"error": 10}, "inconclusive"),
        ({KEPT: 10}, {"error": 2, KEPT: 8}, "passed"),
        ({KEPT: 10}, {"error": 3, KEPT: 7}, "inconclusive"),
        ({KEPT: 10}, {"not-stored": 6, KEPT: 4}, "inconclusive"),
        ({"not-stored": 10}, {"error": 1, "not-stored": 9}, "passed"),
        ({"not-stored": 10}, {KEPT: 10}, "passed"),
    ],
)
def test_the_gate_doubts_a_loss_that_went_mostly_untested(before, after, outcome):
    sides = mostly_simple(before), mostly_simple(after, cell=Cell(version="next"))
    gate = regression_gate(compare(*sides))
    assert gate.outcome == outcome
    assert any('"end date dropped" was tested in only' in why for why in gate.reasons) == (
        outcome == "inconclusive"
    )


@pytest.mark.parametrize("label", ["error", "not-stored", "unclear"])
def test_a_side_with_an_untested_loss_passes_against_itself(label):
    side = mostly_simple({label: 10})
    assert regression_gate(compare(side, side)).outcome == "passed"
