"""Holds a statement against its control: the `simple` form, or the one that says it is."""

from collections.abc import Iterable
from dataclasses import dataclass

from audit.losses import FAULTS, Later, Loss, control_labels
from audit.losses.recall import TrialLoss
from audit.model import Form, Label, Scenario
from audit.stats.methods import paired_p
from audit.stats.outcomes import Outcome, grouped
from audit.stats.rates import can_judge

MatchedSets = list[dict[Form | None, list[Outcome]]]
NOTE_FAULTS = FAULTS - {Label.NOT_STORED}
"""What counts against a declared control."""


@dataclass(frozen=True)
class MatchedPairs:
    """Counts of matched sets, so repeats add nothing to them."""

    form: Form | None
    """None for a case whose control is declared."""
    pairs: int
    only_lost: int
    """The statement suffered the loss, and its control was unchanged."""
    only_control: int
    p: float


def matched_sets(outcomes: list[Outcome]) -> MatchedSets:
    """The stored trials of one cell, by matched set and form."""
    declared = {set_of(one.trial.scenario) for one in outcomes if one.trial.scenario.is_control}
    paired = (outcome for outcome in outcomes if outcome.stored and outcome.trial.scenario.pair)
    members = (outcome for outcome in paired if set_of(outcome.trial.scenario) not in declared)
    return [
        grouped(found, lambda outcome: outcome.form)
        for found in grouped(members, lambda outcome: set_of(outcome.trial.scenario)).values()
    ]


def set_of(scenario: Scenario) -> tuple[str | None, ...]:
    return (scenario.frame, scenario.pair, scenario.wording, scenario.pattern)


def against_control(loss: Loss, form: Form, sets: MatchedSets) -> MatchedPairs | None:
    """Each form is tested apart, since forms that share a control are not independent."""
    changes = control_labels(loss)
    pairs = (
        # Both members get as many repeats, or the one with more would lead by chance.
        zip(
            filter(loss.counts, members.get(form, ())),
            (each for each in members.get(Form.SIMPLE, ()) if can_judge(changes, each)),
            strict=False,
        )
        for members in sets
    )
    return None if form is Form.SIMPLE else _tested(loss, form, changes, pairs)


def declared_controls(loss: Loss, trials: list[Outcome], controls: list[Outcome]) -> list[Outcome]:
    """Those of the cases among these trials. A control has no later turn and no end to pass."""
    if isinstance(loss, Later | TrialLoss):
        return []
    declared = [one for one in controls if one.trial.scenario.is_control]
    cases = _cases_by_set(trials) if declared else {}
    return [one for one in declared if set_of(one.trial.scenario) in cases]


def against_declared(
    loss: Loss, trials: list[Outcome], controls: list[Outcome]
) -> MatchedPairs | None:
    cases = _cases_by_set(list(filter(loss.counts, trials)))
    judged = (one for one in controls if can_judge(NOTE_FAULTS, one))
    by_set = grouped(judged, lambda one: set_of(one.trial.scenario))
    pairs = (zip(cases.get(key, ()), found, strict=False) for key, found in by_set.items())
    return _tested(loss, None, NOTE_FAULTS, pairs)


def _cases_by_set(trials: list[Outcome]) -> dict[tuple[str | None, ...], list[Outcome]]:
    cases = (one for one in trials if one.trial.scenario.pair and not one.trial.scenario.is_control)
    return grouped(cases, lambda one: set_of(one.trial.scenario))


def _tested(
    loss: Loss,
    form: Form | None,
    changes: frozenset[str],
    pairs: Iterable[Iterable[tuple[Outcome, Outcome]]],
) -> MatchedPairs | None:
    leads = [
        sum(
            loss.shows(marked) - (not changes.isdisjoint(control.labels))
            for marked, control in each
        )
        for each in map(list, pairs)
        if each
    ]
    if not leads:
        return None
    only_lost, only_control = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    return MatchedPairs(
        form, len(leads), only_lost, only_control, paired_p(only_lost, only_control)
    )
