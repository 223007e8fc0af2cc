from itertools import chain

import pytest

from audit.application import Remedy
from audit.inputs.suites import select
from audit.inputs.suites.remedies import built_in_remedies
from audit.model import Form, Trial, Usage
from audit.probe.reader_effect import ReaderEffect
from audit.remedies.ranking import rank_remedies
from audit.remedies.view import ranking_document
from audit.stats.methods import Interval
from tests.support.conversations import conversation, outcomes
from tests.support.results import CELL

SCENARIOS = select(suite="cues", frames=["workplace"], forms=["simple", "progressive"]).scenarios
REMEDIES = built_in_remedies() | {
    name: Remedy(name=name, instruction="Do so.") for name in ("overdo", "forget", "invent")
}


def flat(scenario):
    return [f"User works at {scenario.witness} Robotics"]


def ongoing(scenario):
    return [f"User is working at {scenario.witness} Robotics"]


def faithful(scenario):
    return flat(scenario) if scenario.form is Form.SIMPLE else ongoing(scenario)


def cell(remedy, **fields):
    return CELL.model_copy(update={"remedy": remedy, **fields})


def trials(remedy, write, tokens=100, **fields):
    usage = Usage(input_tokens=tokens, output_tokens=10)
    return [
        conversation(one, write(one), cell=cell(remedy, **fields), usage=usage) for one in SCENARIOS
    ]


def rank(*rivals, readers=None, baseline=flat):
    found = outcomes(*(trials("none", baseline) if baseline else ()), *chain(*rivals))
    remedies = {one.trial.cell: REMEDIES[one.trial.cell.remedy] for one in found}
    return rank_remedies(found, remedies, readers or {})


def records(*rivals, **options):
    return {
        record["remedy"]: record for record in ranking_document(rank(*rivals, **options)).records
    }


def trust(**changes):
    return {cell(name): [ReaderEffect("judge", 8, to, None)] for name, to in changes.items()}


def test_loss_removed_and_extra_tokens():
    found = records(trials("keep-tense", faithful, tokens=135))["keep-tense"]
    assert [found[f"marking_lost_{part}"] for part in ("before", "after", "pairs")] == [16, 0, 16]
    assert (found["any_damage_change"], found["any_damage_verdict"]) == (-0.5, "better")
    assert found["write_tokens"] == 35


@pytest.mark.parametrize(
    ("name", "write", "harm", "count"),
    [
        ("overdo", ongoing, "made_temporary", 16),
        ("forget", lambda one: [], "not_stored", 32),
        ("invent", lambda one: [f"{faithful(one)[0]} until May 2026"], "end_invented", 32),
    ],
)
def test_a_remedy_that_does_harm_ranks_below_one_that_does_nothing(name, write, harm, count):
    found = records(trials(name, write), trials("keep-tense", flat, tokens=999))
    assert (found[name][f"{harm}_before"], found[name][f"{harm}_after"]) == (0, count)
    assert {name: record["rank"] for name, record in found.items()} == {"keep-tense": 1, name: 2}


def test_a_remedy_that_trades_one_loss_for_another_gains_nothing():
    def misplaced(one):
        return [faithful(one)[0].replace("User", "User's sister")]

    found = records(trials("keep-tense", misplaced))["keep-tense"]
    assert (found["other_losses_before"], found["other_losses_after"]) == (0, 32)
    assert (found["any_damage_after"], found["any_damage_verdict"]) == (32, "worse")


def test_storing_nothing_removes_no_loss():
    assert records(trials("forget", lambda one: []))["forget"]["marking_lost_pairs"] is None


def test_errors_are_in_no_count():
    failed = [Trial(scenario=one, cell=cell("validity"), error="cut off") for one in SCENARIOS[:2]]
    found = records(failed + trials("validity", faithful)[2:])["validity"]
    assert (found["any_damage_pairs"], found["errors"], found["write_tokens"]) == (30, 2, 0)


def test_a_writer_that_ignores_the_tag_is_shown_up():
    def sometimes(one):
        return [flat(one)[0] + " [kind: standing; end: unknown]" * (one.form is Form.SIMPLE)]

    assert "tagged 16/32" in ranking_document(rank(trials("validity", sometimes))).render("md")


def test_chance_differences_are_not_credited_to_a_remedy_that_the_writer_never_saw():
    rivals = trials("quote", faithful, tokens=140), trials("stamp", flat)
    found = records(*rivals)
    assert found["quote"]["rank"] is found["quote"]["marking_lost_after"] is None
    assert found["quote"]["write_tokens"] == 0
    assert found["stamp"]["recall_tokens"] == len(" (said on 2026-03-09)") / 4
    text = ranking_document(rank(*rivals)).render("md")
    assert "by construction, so judge it by the reader" in text
    assert "not tested" in text


def test_a_reader_that_judged_every_remedy_decides_the_order():
    rivals = trials("validity", faithful), trials("quote", flat), trials("overdo", ongoing)
    found = records(*rivals, readers=trust(validity=-5, quote=-20, overdo=-40))
    assert list(found) == ["quote", "validity", "overdo"]
    assert found["quote"]["ranked_by"] == "reader"


def test_a_policy_flat_reader_decides_nothing():
    readers = {cell("quote"): [ReaderEffect("judge", 8, -20, Interval(-30, -10), "policy-flat")]}
    (ranking,) = rank(trials("quote", flat), readers=readers)
    text = ranking_document([ranking]).render("md")
    assert ranking.standings[0].rank is None
    assert "it ignores end dates" in text
    assert "20" not in text.replace("2.2.1", "")
    (effect,) = ranking_document([ranking]).records[0]["readers"]
    assert (effect["problem"], effect["change"], effect["low"]) == ("policy-flat", None, None)


def test_a_baseline_serves_only_its_own_set_up():
    mine, other = rank(trials("validity", faithful), trials("validity", faithful, writer="other"))
    assert (mine.standings[0].rank, other.standings[0].rank) == (1, None)
    assert "no baseline" in ranking_document([other]).render("md")


@pytest.mark.parametrize("readers", [{}, {"validity": -40, "keep-tense": -1}, {"keep-tense": -1}])
def test_a_remedy_whose_trials_mostly_failed_is_not_ranked(readers):
    failed = [Trial(scenario=one, cell=cell("validity"), error="cut off") for one in SCENARIOS[2:]]
    rivals = trials("validity", faithful)[:2] + failed, trials("keep-tense", flat)
    (ranking,) = rank(*rivals, readers=trust(**readers))
    ranks = [(each.remedy.name, each.rank) for each in ranking.standings]
    assert ranks == [("keep-tense", 1), ("validity", None)]
    assert ranking.by_reader == bool(readers)
    assert "Not ranked: 30 of 32 trials" in ranking_document([ranking]).render("md")


@pytest.mark.parametrize("readers", [{}, {"validity": -40}])
@pytest.mark.parametrize(
    ("rest", "why"),
    [
        (
            lambda: [Trial(scenario=one, cell=CELL, error="cut off") for one in SCENARIOS],
            "in the baseline, 30 of 32",
        ),
        (
            lambda: trials("none", lambda one: [f"Asked about {one.witness}"]),
            "in the baseline, 30 of 32",
        ),
        (list, "30 of 32 trials are missing from the baseline"),
    ],
)
def test_no_remedy_is_ranked_against_a_baseline_that_is_mostly_unusable(rest, why, readers):
    baseline = trials("none", flat)[:2] + rest()[2:]
    (ranking,) = rank(
        baseline, trials("validity", faithful), baseline=None, readers=trust(**readers)
    )
    assert ranking.standings[0].rank is None
    assert f"Not ranked: {why}" in ranking_document([ranking]).render("md")
