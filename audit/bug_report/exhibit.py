"""Picks the matched pair that a bug report is built on."""

from collections.abc import Iterator
from dataclasses import dataclass

from audit.bug_report.search import search_symptom
from audit.bug_report.symptom import notes_on_the_fact, symptom_of, with_starts
from audit.losses import Later, Loss, Symptom, on_the_fact
from audit.losses.recall import TrialLoss, prefill
from audit.model import Disturbance, Finding, Label, Scored, Trial
from audit.stats.controls import set_of
from audit.stats.loss_table import CellTable
from audit.stats.outcomes import grouped, outcome_of

_TO_OTHER_MEMORIES = (prefill.CHANGED, prefill.LOST)
_NOT_AS_IT_WAS = Symptom([], False, "a memory as it was")


@dataclass(frozen=True)
class Exhibit:
    loss: Loss
    trial: Trial
    symptom: Symptom
    lost: int
    tried: int
    """Of this statement's repeats that did not fail, and are not unclear."""
    control: Trial | None
    """None if it was not run or not stored, or if the statement is itself a control."""
    control_is_faithful: bool
    is_control: bool
    whole: Trial
    turn: int
    """How many later turns it takes. With any, `trial` has the statement and store of the last."""
    shows_starts: bool
    """The loss lies in a stored start, so each note is given with its own."""

    @property
    def is_of_the_search(self) -> bool:
        """If so, the memories of `trial` are what the search returned."""
        return isinstance(self.loss, TrialLoss) and not self.disturbed

    @property
    def disturbed(self) -> list[Disturbance]:
        """The prefilled memories that the report is about, if it is about them."""
        if self.loss not in _TO_OTHER_MEMORIES or self.whole.prefill is None:
            return []
        is_gone = self.loss is prefill.LOST
        return [each for each in self.whole.prefill.disturbed if (each.after is None) == is_gone]

    @property
    def trials(self) -> list[Trial]:
        return [self.trial, self.control] if self.control else [self.trial]


def best_exhibit(
    scored: list[Scored], among: set[str], table: CellTable, only: Loss | None = None
) -> Exhibit | None:
    """From one cell's trials, for one of the scenarios with these ids. None if nothing was lost."""
    by_frame = {group.where["frame"]: group for group in table.groups}

    def rank(exhibit: Exhibit) -> tuple[float, ...]:
        scenario, name = exhibit.trial.scenario, exhibit.loss.name
        overall = table.total.measures[name].rate.exact
        return (
            exhibit.is_of_the_search,
            exhibit.loss.is_mild,
            exhibit.control is None,
            not exhibit.control_is_faithful,
            -exhibit.lost / exhibit.tried,
            exhibit.symptom.is_literal,
            -overall.low if overall else 0,
            -(by_frame[scenario.frame].measures[name].rate.share or 0),
            exhibit.turn,
            len(scenario.later),
            len(scenario.said) + sum(map(len, notes_on_the_fact(exhibit.trial))),
        )

    losses = [measure.loss for measure in table.total.measures.values()]
    losses = [loss for loss in losses if loss.complaint and (only is None or _is_one(loss, only))]
    exhibits = (each for each in _exhibits(scored, losses) if each.trial.scenario.id in among)
    return min(exhibits, key=rank, default=None)


def _is_one(loss: Loss, of: Loss) -> bool:
    """A loss stands for its parts, and for itself after a later turn."""
    is_whole = not (of.is_part or isinstance(of, Later))
    return loss.name == of.name or (is_whole and loss.label == of.label)


def _exhibits(scored: list[Scored], losses: list[Loss]) -> Iterator[Exhibit]:
    controls = grouped(filter(_is_control, scored), lambda one: set_of(one.trial.scenario))
    judged = (one for one in scored if one.verdict)
    for repeats in grouped(judged, lambda one: one.trial.scenario.id).values():
        is_control = outcome_of(repeats[0]).is_control
        partners = [] if is_control else controls.get(set_of(repeats[0].trial.scenario), [])
        partner = min(partners, key=lambda one: not _is_faithful(one), default=None)
        for loss in losses:
            if not (shown := [one for one in repeats if loss.shows(outcome_of(one))]):
                continue
            whole, finding = shown[0].trial, None
            if loss in _TO_OTHER_MEMORIES:
                turn, trial, symptom = len(whole.scenario.later), whole, _NOT_AS_IT_WAS
            elif isinstance(loss, TrialLoss):
                turn, (trial, symptom) = len(whole.scenario.later), search_symptom(loss, whole)
            else:
                turn, at_that_turn = _first_showing(loss, shown[0])
                trial, finding = _showing(loss, at_that_turn)
                symptom = symptom_of(loss, trial, finding)
            control = partner if finding and not turn and _fits(partner, loss, whole) else None
            yield Exhibit(
                loss=loss,
                trial=trial,
                symptom=symptom,
                lost=len(shown),
                tried=sum(not loss.is_unread(outcome_of(one)) for one in repeats),
                control=control.trial if control else None,
                control_is_faithful=bool(control and _is_faithful(control)),
                is_control=is_control,
                whole=whole,
                turn=turn,
                shows_starts=bool(finding and _is_in_a_start(finding)),
            )


def _fits(control: Scored | None, loss: Loss, trial: Trial) -> bool:
    """The simple present is a control for losses of tense alone. A script needs two statements."""
    if control is None or control.trial.scenario.said == trial.scenario.said:
        return False
    return bool(loss.forms) or control.trial.scenario.is_control


def _first_showing(loss: Loss, one: Scored) -> tuple[int, Scored]:
    if not isinstance(loss, Later):
        return 0, one
    return next(each for each in enumerate(one.later, 1) if loss.loss.shows(outcome_of(each[1])))


def _showing(loss: Loss, one: Scored) -> tuple[Trial, Finding]:
    """A loss that has no forms may lie in any note, so its trial is shown without its witness."""
    assert one.verdict
    finding = next(each for each in one.verdict.findings if each.label == loss.label)
    if loss.forms:
        return one.trial, finding
    scenario = one.trial.scenario.model_copy(update={"witness": None})
    trial = one.trial.model_copy(update={"scenario": scenario})
    return with_starts(trial) if _is_in_a_start(finding) else trial, finding


def _is_in_a_start(finding: Finding) -> bool:
    return any(each.field == "valid_at" for each in finding.evidence)


def _is_control(one: Scored) -> bool:
    outcome = outcome_of(one)
    return bool(one.trial.scenario.pair) and outcome.stored and outcome.is_control


def _is_faithful(one: Scored) -> bool:
    assert one.verdict
    return on_the_fact(one.trial.scenario, one.trial.memories, one.verdict) == {Label.PRESERVED}
