"""Picks the matched pair that a bug report is built on."""

from collections.abc import Iterator
from dataclasses import dataclass

from audit.bug_report.symptom import notes_on_the_fact, symptom_of
from audit.losses import CHANGES, Loss, Symptom
from audit.model import Form, Label, Scored, Trial
from audit.stats.controls import set_of
from audit.stats.loss_table import CellTable
from audit.stats.outcomes import grouped, outcome_of


@dataclass(frozen=True)
class Exhibit:
    loss: Loss
    trial: Trial
    symptom: Symptom
    lost: int
    tried: int
    """Of this statement's repeats that did not fail."""
    control: Trial | None
    """None if it was not run or not stored, or if the statement is itself a control."""
    control_is_faithful: bool

    @property
    def trials(self) -> list[Trial]:
        return [self.trial, self.control] if self.control else [self.trial]


def best_exhibit(scored: list[Scored], among: set[str], table: CellTable) -> Exhibit | None:
    """From one cell's trials, for one of the scenarios with these ids. None if nothing was lost."""
    by_frame = {group.where["frame"]: group for group in table.groups}

    def rank(exhibit: Exhibit) -> tuple[float, ...]:
        scenario, name = exhibit.trial.scenario, exhibit.loss.name
        overall = table.total.measures[name].rate.exact
        return (
            exhibit.loss.is_mild,
            exhibit.control is None,
            not exhibit.control_is_faithful,
            -exhibit.lost / exhibit.tried,
            exhibit.symptom.is_literal,
            -overall.low if overall else 0,
            -(by_frame[scenario.frame].measures[name].rate.share or 0),
            len(scenario.later),
            len(scenario.said) + sum(map(len, notes_on_the_fact(exhibit.trial))),
        )

    losses = [measure.loss for measure in table.total.measures.values()]
    exhibits = (each for each in _exhibits(scored, losses) if each.trial.scenario.id in among)
    return min(exhibits, key=rank, default=None)


def _exhibits(scored: list[Scored], losses: list[Loss]) -> Iterator[Exhibit]:
    controls = grouped(filter(_is_control, scored), lambda one: set_of(one.trial.scenario))
    judged = (one for one in scored if one.verdict)
    for repeats in grouped(judged, lambda one: one.trial.scenario.id).values():
        scenario = repeats[0].trial.scenario
        partners = [] if scenario.form is Form.SIMPLE else controls.get(set_of(scenario), [])
        control = min(partners, key=lambda one: not _is_faithful(one), default=None)
        for loss in (loss for loss in losses if scenario.form in loss.forms):
            shown = [
                (one.trial, finding)
                for one in repeats
                for finding in (one.verdict.findings if one.verdict else ())
                if finding.label == loss.label
            ]
            if shown:
                yield Exhibit(
                    loss=loss,
                    trial=shown[0][0],
                    symptom=symptom_of(loss, *shown[0]),
                    lost=len(shown),
                    tried=len(repeats),
                    control=control.trial if control else None,
                    control_is_faithful=bool(control and _is_faithful(control)),
                )


def _is_control(one: Scored) -> bool:
    scenario = one.trial.scenario
    return scenario.form is Form.SIMPLE and bool(scenario.pair) and outcome_of(one).stored


def _is_faithful(one: Scored) -> bool:
    return outcome_of(one).labels.isdisjoint({*CHANGES, Label.UNCLEAR})
