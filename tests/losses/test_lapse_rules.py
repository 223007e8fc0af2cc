"""The paper's rules give the paper's figures."""

from collections import Counter

import pytest

from audit.errors import AuditError
from audit.losses import classify
from audit.model import Label, Memory, Scenario
from benchmarks.accuracy import case_of, read_rows


def flattened(rows, rules, form="progressive", loss="coerced-stative"):
    verdicts = [classify(*case_of(row), rules) for row in rows if row["form"] == form]
    stored = [verdict for verdict in verdicts if verdict.label != Label.NOT_STORED]
    return sum(verdict.has(loss) for verdict in stored), len(stored)


@pytest.mark.parametrize(
    ("system", "form", "loss", "published"),
    [
        ("mem0", "progressive", "coerced-stative", (49, 128)),
        ("mem0", "at-the-moment", "cue-lost", (104, 128)),
        ("mem0", "for-now", "cue-lost", (91, 128)),
        ("graphiti", "progressive", "coerced-stative", (15, 32)),
        ("letta", "progressive", "coerced-stative", (26, 29)),
    ],
)
def test_published_counts(lapse_data, system, form, loss, published):
    rows = read_rows(lapse_data / f"{system}-deepseek.jsonl")
    assert flattened(rows, "paper", form, loss) == published


def test_published_counts_by_frame(lapse_data):
    rows = read_rows(lapse_data / "mem0-deepseek.jsonl")
    frames = Counter(
        r["frame"] for r in rows if classify(*case_of(r), "paper").has("coerced-stative")
    )
    assert frames == {
        "vehicle": 16,
        "workplace": 16,
        "affiliate_role": 9,
        "class": 6,
        "equipment": 1,
        "household": 1,
    }


def label(rules, form, *memories):
    scenario = Scenario(id="s", form=form, said="About Brindle.", witness="Brindle")
    return classify(scenario, memories, None, rules).label


@pytest.mark.parametrize(
    ("rules", "form", "note", "expected"),
    [
        ("paper", "progressive", "User is now living in Brindle", "preserved"),
        ("paper", "progressive", "Staying in Brindle", "coerced-stative"),
        ("paper", "progressive", "Town: Brindle\nIs learning to sail", "coerced-stative"),
        ("paper", "simple", "User is living in Brindle", "manufactured-currency"),
        ("paper", "for-now", "User lives in Brindle these days", "preserved"),
        ("paper", "for-now", "User lived in Brindle", "cue-lost"),
        ("paper", "at-the-moment", "Town: Brindle", "unclear"),
        ("paper", "bounded", "User lives in Brindle", "bound-dropped"),
        ("cascade", "progressive", "User is living in Brindle", "manufactured-currency"),
        ("cascade", "progressive", "User is living in Brindle as of 2026", "preserved"),
        ("cascade", "progressive", "Town: Brindle", "preserved"),
        ("cascade", "bounded", "User lives in Brindle until May", "coerced-stative"),
        ("cascade", "perfect", "User has lived in Brindle", "preserved"),
        ("cascade", "perfect", "User lives in Brindle", "past-as-current"),
        ("cascade", "perfect", "Town: Brindle", "unclear"),
        ("cascade", "simple", "User lives in Brindleton", "not-stored"),
    ],
)
def test_each_rule(rules, form, note, expected):
    assert label(rules, form, Memory(text=note)) == expected


def test_summaries_count_only_where_there_is_no_edge():
    summary = Memory(text="User is living in Brindle", kind="summary")
    edge = Memory(text="User lives in Brindle", kind="edge")
    assert label("paper", "progressive", summary) == Label.PRESERVED
    assert label("paper", "progressive", summary, edge) == "coerced-stative"


def test_unknown_rules_are_refused():
    with pytest.raises(AuditError, match="audit, paper, cascade"):
        label("strict", "simple")
