"""Holds a statement against the `simple` member of its matched set."""

from dataclasses import dataclass

from audit.losses import Loss, control_labels
from audit.model import Form, Scenario
from audit.stats.methods import paired_p
from audit.stats.outcomes import Outcome, grouped
from audit.stats.rates import can_judge

MatchedSets = list[dict[Form | None, list[Outcome]]]


@dataclass(frozen=True)
class MatchedPairs:
    """Counts of matched sets, so repeats add nothing to them."""

    form: Form
    pairs: int
    only_lost: int
    """The statement suffered the loss, and its control was unchanged."""
    only_control: int
    p: float


def matched_sets(outcomes: list[Outcome]) -> MatchedSets:
    """The stored trials of one cell, by matched set and form."""
    members = (outcome for outcome in outcomes if outcome.stored and outcome.trial.scenario.pair)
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
    leads = [
        sum(
            loss.shows(marked) - (not changes.isdisjoint(control.labels))
            for marked, control in each
        )
        for each in map(list, pairs)
        if each
    ]
    if form is Form.SIMPLE or not leads:
        return None
    only_lost, only_control = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    return MatchedPairs(
        form, len(leads), only_lost, only_control, paired_p(only_lost, only_control)
    )
