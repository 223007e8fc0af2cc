"""`audit.check`."""

import re
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

import audit
from tests.support.results import FLAT, KEPT

SAID = "I'm working at Brivanta."


@pytest.mark.parametrize("said", [SAID, [SAID], [{"role": "user", "content": SAID}]])
@pytest.mark.parametrize("stored", [FLAT, [FLAT], ({"memory": FLAT, "id": 7},)])
def test_every_shape_of_argument_gives_one_verdict(said, stored):
    verdict = audit.check(said, stored)
    assert (verdict.label, len(verdict.findings)) == ("coerced-stative", 1)


def test_a_finding_names_its_note_and_its_reason():
    [finding] = audit.check(SAID, [KEPT, "User owns a sailing boat."]).findings
    assert (finding.label, finding.memory) == ("invented", 1)
    assert finding.reason


@pytest.mark.parametrize(
    "day", ["9 March 2026", date(2026, 3, 9), datetime(2026, 3, 9, tzinfo=UTC)]
)
def test_dates_are_counted_from_the_day_of_speaking(day):
    def label(stored_day):
        note = f"User moved to Alder on {stored_day} March 2026."
        return audit.check("I moved to Alder yesterday.", note, said_on=day).label

    assert (label(8), label(2)) == ("preserved", "date-altered")


def test_nothing_stored_and_nothing_read_are_not_preserved():
    assert audit.check(SAID, []).label == "not-stored"
    foreign = audit.check("Ich wohne zur Zeit in der Stadt.", "Wohnt in der Stadt.")
    assert (foreign.label, foreign.unread) == ("unclear", "not English")


@pytest.mark.parametrize(
    ("said", "stored", "day", "message"),
    [
        ("", FLAT, None, "said is missing"),
        (None, FLAT, None, "said is missing"),
        ([{"role": "assistant", "content": "Hi"}], FLAT, None, "no words of the user's"),
        (SAID, None, None, "stored is None"),
        (SAID, [object()], None, "cannot read <object"),
        (SAID, FLAT, "soon", "said_on 'soon' is not a full date"),
    ],
)
def test_bad_arguments_are_named(said, stored, day, message):
    with pytest.raises(audit.AuditError, match=message):
        audit.check(said, stored, said_on=day)


def test_the_manuals_example_runs(capsys):
    page = (Path(__file__).parents[1] / "docs/api.md").read_text("utf-8")
    exec(re.search(r"## One verdict.*?```python\n(.*?)```", page, re.S)[1], {"audit": audit})
    assert capsys.readouterr().out.startswith("bound-dropped 0 ")
