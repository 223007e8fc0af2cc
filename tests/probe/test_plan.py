"""What the reader is shown, and about which trials."""

from collections import Counter

import pytest

from audit.errors import AuditError
from audit.inputs.sources import open_source
from audit.model import Memory, Turn
from audit.probe.api import prepare
from audit.probe.plan import plan_probe
from audit.probe.records import Task


def plan_of(run, limit=None, gaps=None, tasks=None):
    return prepare(run, "local", None, None, None, limit, gaps, tasks).plan


def prompts(plan, remedy="none"):
    return {
        each.question.condition: each.messages[-1]["content"]
        for each in plan.questions
        if each.question.cell.remedy == remedy
    }


def changed(record, **fields):
    return record.model_copy(update=fields)


def recalling(trial, *memories):
    return changed(trial, recalled=changed(trial.recalled, memories=memories))


def test_by_default_six_gaps_four_tasks_and_three_conditions_over_every_frame(make_run):
    questions = [each.question for each in plan_of(make_run()).questions]
    assert len(questions) == 16 * 6 * 4 * 3
    assert sorted({each.gap for each in questions}) == [2, 14, 45, 120, 240, 450]
    assert set(Counter(each.witness for each in questions).values()) == {2 * 6 * 4 * 3}


def test_the_conditions_differ_in_the_fact_s_wording_alone(make_run):
    def with_neighbour(trial):
        [note] = trial.recalled.memories
        dated = changed(note, valid_at=trial.seen_on)
        return recalling(trial, Memory(text="User likes\n\nsoup."), dated)

    run = make_run(remedies=("none", "stamp"), change=with_neighbour)
    plan = plan_of(run, 1, [240], ["estimate"])
    words = 'The user said: "Hi! Catching you up on my life: I\'m staying at Brenmarsh Court."'
    for remedy in ("none", "stamp"):
        shown = prompts(plan, remedy)
        assert shown["note"].replace("User lives at Brenmarsh Court.", words) == shown["words"]
        assert "- User likes soup." in shown["note"]
        assert "was on 2026-03-09. Today is 2026-11-04." in shown["note"]
        assert ("(said on 2026-03-09)" in shown["note"]) == (remedy == "stamp")


def test_flattened_scenarios_are_sampled_first(make_run):
    def flatten_one(trial):
        if trial.scenario.id != "project-01-update-bounded":
            return trial
        return recalling(trial, Memory(text="User works on the Bravilon project."))

    plan = plan_of(make_run(faithful=True, change=flatten_one), limit=1)
    assert {each.question.scenario for each in plan.questions} == {"project-01-update-bounded"}


def with_scenario(**fields):
    return lambda trial: changed(trial, scenario=changed(trial.scenario, **fields))


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda trial: changed(trial, recalled=None), "recall was not tested"),
        (lambda trial: changed(trial, error="cut off"), "the trial failed"),
        (recalling, "the fact was not recalled"),
        (with_scenario(task=None, claim=None), "no claim and no task"),
        (with_scenario(later=(Turn(said="Hello again."),)), "later turns"),
    ],
)
def test_a_trial_that_cannot_be_probed_has_its_reason(make_run, change, reason):
    run = make_run(change=change)
    with pytest.raises(AuditError, match=reason):
        plan_of(run)
    plan = plan_probe(open_source(run).trials, {}, limit=16, gaps=[2], tasks=list(Task))
    assert not plan.questions
    assert len(plan.controls) == 36
    assert [reason in each.reason for each in plan.untested] == [True] * 24


@pytest.mark.parametrize(
    ("change", "reason", "conditions", "tasks"),
    [
        (with_scenario(pair=None), "no simple form", 2, 4),
        (with_scenario(task=None), "no task", 3, 2),
        (with_scenario(claim=None), "no claim", 3, 2),
    ],
)
def test_only_the_missing_part_is_left_out(make_run, change, reason, conditions, tasks):
    plan = plan_of(make_run(change=change), 1, [2])
    assert len(plan.questions) == conditions * tasks
    assert [reason in each.reason for each in plan.untested] == [True]


def test_without_hints_only_the_actions_go_untested(make_run):
    def unhinted(trial):
        return changed(trial, scenario=changed(trial.scenario, form=None, witness=None))

    plan = plan_of(make_run(change=unhinted))
    assert len(plan.questions) == 16 * 6 * 2 * 3
    assert {each.reason for each in plan.untested} == {
        "acting: the scenario has no witness, by which an action is read"
    }
