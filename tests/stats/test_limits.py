import pytest

from audit.errors import AuditError
from audit.model import Cell
from audit.stats.gates import limit_gate, parse_limit
from audit.stats.outcomes import outcomes_of
from tests.support.results import batch, scored, trial

LOST, KEPT = "coerced-stative", "preserved"


def outcome(results, limit, undone=()):
    return limit_gate(outcomes_of(results, undone), [parse_limit(limit, "audit")]).outcome


@pytest.mark.parametrize(
    ("counts", "limit", "expected"),
    [
        ({LOST: 3, KEPT: 7}, "flattened=0.3", "passed"),
        ({LOST: 29, KEPT: 71}, "flattened=29%", "passed"),
        ({LOST: 3, KEPT: 7}, "coerced-stative=29.9%", "failed"),
        ({KEPT: 10}, "Flattened = 0", "passed"),
        ({"not-stored": 2, KEPT: 8}, "not-stored=0.1", "failed"),
        ({"not-stored": 10}, "flattened=0.5", "inconclusive"),
        ({"not-stored": 10}, "not-stored=1", "inconclusive"),
        ({"not-stored": 9, KEPT: 1}, "flattened=0.5", "inconclusive"),
        ({"error": 1, KEPT: 9}, "flattened=0.5", "passed"),
        ({"error": 1, "unclear": 1, KEPT: 8}, "flattened=0.5", "inconclusive"),
        ({"error": 8, LOST: 2}, "flattened=0.5", "failed"),
        ({KEPT: 10}, "bound-dropped=0.5", "inconclusive"),
        ({}, "flattened=0.5", "inconclusive"),
    ],
)
def test_a_limit(counts, limit, expected):
    assert outcome(batch(counts), limit) == expected


def test_an_unfinished_run_does_not_pass():
    assert outcome(batch({KEPT: 4}), "flattened=0.5", [trial("owed")]) == "inconclusive"


def test_a_good_cell_does_not_cover_for_a_bad_one():
    results = batch({KEPT: 99}) + batch({LOST: 1}, cell=Cell(system="other"))
    assert outcome(results, "flattened=0.5") == "failed"


def test_cue_lost_is_both_cues_and_each_has_its_own_name():
    results = [scored(1, "cue-lost", form="for-now"), scored(2, KEPT, form="at-the-moment")]
    assert outcome(results, "cue-lost=0.5") == "passed"
    assert (
        outcome(results, '"for now" lost=0.5') == outcome(results, "for-now-lost=0.5") == "failed"
    )


@pytest.mark.parametrize("rate", ["", "=", "=20", "=-1", "=nan", "=inf", "=half", "=1e9999999%"])
def test_a_rate_that_cannot_be_read_is_refused(rate):
    with pytest.raises(AuditError, match="invented=20%"):
        parse_limit(f"flattened{rate}", "audit")


@pytest.mark.parametrize(("name", "rules"), [("squashed", "audit"), ("made-past", "paper")])
def test_a_loss_that_the_rules_cannot_find_is_refused(name, rules):
    with pytest.raises(AuditError, match=r"Choose from: .*made-permanent"):
        parse_limit(f"{name}=0.1", rules)


@pytest.mark.parametrize(
    ("rate", "expected", "reason"),
    [
        ("20%", "failed", " is 25/65"),
        ("50%", "inconclusive", "63 of the 128 trials"),
        ("70%", "passed", " is 25/65"),  # even if every unclear one was lost
    ],
)
def test_unclear_notes_of_one_form_neither_dilute_its_rate_nor_hide(rate, expected, reason):
    bounded = batch({"unclear": 63, "bound-dropped": 25, KEPT: 40}, form="bounded")
    results = outcomes_of(bounded + batch({KEPT: 704}, form="simple"))
    gate = limit_gate(results, [parse_limit(f"bound-dropped={rate}", "audit")])
    assert (gate.outcome, reason in gate.reasons[0]) == (expected, True)
