"""Scoring many trials at once changes only the time."""

import pytest

from audit.claims import parser
from audit.losses import score, score_all
from audit.losses.machinery import batches
from tests.support.results import FLAT, KEPT, trial


@pytest.mark.parametrize("rules", ["audit", "paper"])
def test_the_verdicts_and_their_order_are_the_same(rules, monkeypatch):
    monkeypatch.setattr(batches, "_TEXTS_AT_ONCE", 3)
    trials = [trial(1, FLAT), trial(2, error="cut off"), trial(3, KEPT, FLAT), trial(4)]
    assert score_all(iter(trials), rules) == [score(each, rules) for each in trials]


def test_the_parser_is_called_once_for_all_the_notes(monkeypatch):
    calls, analyse = [], parser._analyse
    monkeypatch.setattr(parser, "_analyse", lambda new: calls.append(new) or analyse(new))
    score(trial(0, KEPT))
    calls.clear()
    jobs = ("welds boilers", "glazes teapots", "polishes trumpets")
    score_all(trial(job, f"User {job} at Brivanta.") for job in jobs)
    assert len(calls) == 1
