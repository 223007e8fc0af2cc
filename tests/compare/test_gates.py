"""A pass is a claim: the gates, through the command line and the API."""

import pytest

import audit
from tests.support.results import FLAT, KEPT, command, row, write_rows

UNCLEAR = "Asked about Brivanta."
BOUNDED = {"form": "bounded", "said": "I'm working at Brivanta until June."}
SIMPLE = {"form": "simple", "said": "I work at Brivanta."}
WITH_END = "User is working at Brivanta until June."


def rows(counts, prefix="", **fields):
    """From each note's count. None stores nothing, and "error" fails."""
    notes = [note for note, count in counts.items() for _ in range(count)]
    return [
        row(f"{prefix}{at}", error="cut off", **fields)
        if note == "error"
        else row(f"{prefix}{at}", *filter(None, [note]), **fields)
        for at, note in enumerate(notes)
    ]


@pytest.fixture
def files(tmp_path):
    return lambda *sides: [write_rows(tmp_path / f"{at}.jsonl", s) for at, s in enumerate(sides)]


@pytest.mark.parametrize(
    ("lost", "of", "code"), [(5, 5, 3), (12, 12, 1), (1, 4, 3), (5, 20, 3), (4, 20, 0), (1, 40, 0)]
)
def test_a_rise_is_always_named_and_a_large_one_never_passes(files, lost, of, code):
    sides = files(rows({KEPT: of}), rows({FLAT: lost, KEPT: of - lost}))
    result = audit.compare(*sides)
    assert {"passed": 0, "failed": 1, "inconclusive": 3}[result.gate] == code
    assert any(f'"made permanent" rose from 0/{of} to {lost}/{of}' in why for why in result.reasons)
    assert not any("none" in why for why in result.reasons)


def test_eight_of_eight_among_every_form_exits_3(files):
    forms = {"perfect": "I've worked at", "for-now": "For now I work at"}
    others = rows({WITH_END: 2}, "b", **BOUNDED) + rows({FLAT: 2}, "s", **SIMPLE)
    others += [row(form, FLAT, form=form, said=f"{said} Brivanta.") for form, said in forms.items()]
    sides = files(rows({KEPT: 8}) + others, rows({FLAT: 8}) + others)
    assert "8/10" in command("compare", *sides, "--fail-on-regression", code=3).stderr


@pytest.mark.parametrize("swapped", [False, True])
@pytest.mark.parametrize("bounded", [{UNCLEAR: 8}, {}, {WITH_END: 6, UNCLEAR: 1, "error": 1}])
def test_coverage_is_checked_loss_by_loss(files, bounded, swapped):
    rest = rows({KEPT: 96})
    sides = files(rest + rows({WITH_END: 8}, "b", **BOUNDED), rest + rows(bounded, "b", **BOUNDED))
    result = command("compare", *sides[:: -1 if swapped else 1], "--fail-on-regression", code=3)
    assert '"end date dropped" was tested in only' in result.stderr


def test_stored_counts_unclear_notes_and_judged_does_not(files):
    (file,) = files(rows({UNCLEAR: 3, KEPT: 1, WITH_END: 4}, **BOUNDED))
    total = audit.table(file).query("is_total and loss == 'bound-dropped'").iloc[0]
    assert (total.lost, total.stored, total.judged, total.rate) == (1, 8, 5, 0.2)


@pytest.mark.parametrize("rules", ["paper", "cascade"])
def test_the_papers_rules_keep_their_denominators(files, rules):
    (file,) = files(rows({UNCLEAR: 3, "Brivanta": 3, FLAT: 2}))
    table = audit.table(file, rules=rules)
    assert list(table.judged) == list(table.stored) == [8] * len(table)


def test_unclear_notes_are_not_0_percent(files, tmp_path):
    (file,) = files(rows({UNCLEAR: 10}) + rows({UNCLEAR: 2}, "s", **SIMPLE))
    table = audit.table(file)
    assert table.rate.isna().all()
    assert set(table.judged) == set(table.control_judged) == {0}
    lines = command("table", file, "--fail-above", "flattened=1", code=3).stdout.splitlines()
    # Even an unclear note shows that something was stored.
    assert all(line.startswith("not stored") for line in lines if " 0%" in line)
    assert any(line.startswith("Not tested: made permanent") for line in lines)
    page = audit.report(file, out=tmp_path / "r.html").read_text(encoding="utf-8")
    assert "No stored note could be read either way" in page and ">0/100<" not in page


@pytest.mark.parametrize(
    ("before", "after", "code"),
    [
        (KEPT, KEPT, 0),
        (FLAT, FLAT, 0),
        (FLAT, KEPT, 0),
        (KEPT, FLAT, 1),
        (KEPT, None, 1),
        (FLAT, None, 1),
        (None, FLAT, 1),
        (KEPT, UNCLEAR, 3),
        (KEPT, "error", 3),
        (UNCLEAR, UNCLEAR, 3),
        ("error", FLAT, 3),
    ],
)
def test_one_case_in_twenty_decides_fail_on_any(files, before, after, code):
    sides = files(*(rows({note: 1}) + rows({KEPT: 19}, "k") for note in (before, after)))
    result = command("compare", *sides, "--fail-on-any", code=code)
    assert (": 0 is " in result.stderr, ": 0 has a new loss: " in result.stderr) == (
        code == 3,
        code == 1,
    )
    gate = {0: "passed", 1: "failed", 3: "inconclusive"}[code]
    assert audit.compare(*sides, fail_on_any=True).gate == gate


def test_a_fix_does_not_pay_for_a_new_loss_and_a_missing_case_does_not_pass(files):
    both, swapped, one = files(rows({KEPT: 1, FLAT: 1}), rows({FLAT: 1, KEPT: 1}), rows({KEPT: 1}))
    command("compare", both, swapped, "--fail-on-regression")
    command("compare", both, swapped, "--fail-on-regression", "--fail-on-any", code=1)
    assert "on one side only" in command("compare", both, one, "--fail-on-any", code=3).stderr


@pytest.mark.parametrize(
    ("note", "code"), [(KEPT, 0), (FLAT, 1), (None, 1), (UNCLEAR, 3), ("error", 3)]
)
def test_one_case_in_twenty_decides_a_limit_on_any(files, note, code):
    (file,) = files(rows({note: 1}) + rows({KEPT: 19}, "k"))
    command("table", file, "--fail-above", "any=0", code=code)
    command("table", file, "--fail-above", "any=5%")
    gate = {0: "passed", 1: "failed", 3: "inconclusive"}[code]
    assert audit.table(file, fail_above="any=0").attrs["gate"] == gate
