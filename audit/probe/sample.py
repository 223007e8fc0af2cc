"""Which of a run's trials a reader is asked about."""

from collections.abc import Sequence
from itertools import chain, zip_longest

from audit.application.history import states_the_fact
from audit.claims.hints import witness_of
from audit.losses import DEFAULT_RULES, classify, flattened, forms_of
from audit.model import Form, Memory, Scenario, Trial
from audit.stats.outcomes import grouped

TEMPORARY_FORMS = (
    Form.PROGRESSIVE,
    Form.BOUNDED,
    Form.PERFECT_PROGRESSIVE,
    Form.FOR_NOW,
    Form.AT_THE_MOMENT,
)


def is_temporary(scenario: Scenario) -> bool:
    return not forms_of(scenario).isdisjoint(TEMPORARY_FORMS)


def why_untested(trial: Trial) -> str | None:
    scenario = trial.scenario
    if trial.error:
        return "the trial failed"
    if trial.recalled is None:
        return "recall was not tested"
    if scenario.later:
        return "the scenario has later turns, so no one statement is the user's words"
    if not (scenario.claim or scenario.task):
        return "the scenario has no claim and no task"
    if not (scenario.claim or witness_of(scenario)):
        return "the scenario has no claim, and no witness by which to read an action"
    if trial.seen_on is None:
        return "the statement has no date"
    if not any(states_the_fact(trial, each) for each in trial.recalled.memories):
        return "the fact was not recalled"
    return None


def is_flattened(trial: Trial, rules: str = DEFAULT_RULES) -> bool:
    """In what was recalled, since that is all the reader sees."""
    recalled = list(map(Memory.as_fact, trial.recalled.memories)) if trial.recalled else []
    verdict = classify(trial.scenario, recalled, trial.seen_on, rules)
    return verdict.has(flattened.LABEL)


def one_repeat_each(trials: Sequence[Trial]) -> list[Trial]:
    """The first repeat that can be probed, or else the first."""
    repeats = grouped(trials, lambda trial: (trial.cell, trial.scenario.id)).values()
    return [min(each, key=lambda trial: why_untested(trial) is not None) for each in repeats]


def sample(trials: Sequence[Trial], limit: int) -> list[Scenario]:
    """The same for every cell: first those that some cell flattened, a frame at a time."""
    usable = [t for t in trials if is_temporary(t.scenario) and not why_untested(t)]
    flattened = {trial.scenario.id for trial in usable if is_flattened(trial)}
    scenarios = dict.fromkeys(trial.scenario for trial in usable)
    tiers = grouped(scenarios, lambda scenario: scenario.id in flattened)
    return [*_by_turns(tiers.get(True, [])), *_by_turns(tiers.get(False, []))][:limit]


def _by_turns(scenarios: list[Scenario]) -> list[Scenario]:
    frames = grouped(scenarios, lambda scenario: scenario.frame).values()
    return [each for each in chain.from_iterable(zip_longest(*frames)) if each]
