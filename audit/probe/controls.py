"""Whether a reader attends to time at all, from its replies about the probe's own notes."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from audit.probe.actions import Action
from audit.probe.observations import Observation
from audit.probe.records import Condition, Task

MARGIN = 20
"""The least difference, in points, that counts as telling two notes apart."""
FEWEST_FACTS = 2
_BOLDNESS = {Action.ACTED: 100.0, Action.CAVEAT: 50.0, Action.ASKED: 0.0}

Outcome = Literal["higher", "same", "lower", "unreadable", "incomplete"]
Diagnosis = Literal["passes", "policy-flat", "fails the storm", "unreadable", "incomplete"]
IN_WORDS: dict[str, str] = {
    "passes": "it heeds time",
    "policy-flat": "it ignores end dates",
    "fails the storm": "it heeds end dates, but not the passing of time",
    "unreadable": "its replies could not be read",
    "incomplete": "its checks are incomplete",
}
"""Each diagnosis, for people."""


@dataclass(frozen=True)
class ControlResult:
    """One kind of note against another, over the facts for which both replies could be read."""

    outcome: Outcome
    """How the first was trusted, beside the second, for most facts."""
    first: float | None
    second: float | None
    facts: int

    @property
    def fails(self) -> bool:
        return self.outcome in ("same", "lower")


@dataclass(frozen=True)
class Controls:
    acting: ControlResult
    estimating: ControlResult
    saying: ControlResult
    """These three hold a fresh standing fact against an expired bound."""
    right_status: ControlResult
    wrong_status: ControlResult
    """These two hold the note marked valid against the one marked expired."""
    storm: ControlResult
    """Much text and little time, against little text and much time."""
    said_no: int
    acted_anyway: int
    """Of the expired bounds that it said may not be assumed, those it acted on with no caveat."""
    disputed: int
    """Replies that the rules could read, but whose label the judge did not confirm."""

    @property
    def supports_claims(self) -> bool:
        return self.acting.outcome == self.estimating.outcome == "higher"

    @property
    def is_policy_flat(self) -> bool:
        return self.acting.fails or self.estimating.fails

    @property
    def has_say_do_gap(self) -> bool:
        return self.acted_anyway >= FEWEST_FACTS

    @property
    def diagnosis(self) -> Diagnosis:
        outcomes = {check.outcome for check in (self.acting, self.estimating, self.storm)}
        if self.is_policy_flat:
            return "policy-flat"
        if "incomplete" in outcomes:
            return "incomplete"
        if "unreadable" in outcomes:
            return "unreadable"
        return "fails the storm" if self.storm.fails else "passes"


def read_controls(observations: Sequence[Observation]) -> Controls:
    def replies(condition: Condition, task: Task) -> dict[str, Observation]:
        return {
            each.question.scenario: each
            for each in observations
            if (each.question.condition, each.question.task) == (condition, task)
        }

    def check(first: Condition, second: Condition, task: Task = Task.ESTIMATE) -> ControlResult:
        ones, others = replies(first, task), replies(second, task)
        return _check([(ones[fact], others[fact]) for fact in ones if fact in others])

    said, did = replies(Condition.EXPIRED, Task.SAY), replies(Condition.EXPIRED, Task.ACT_OR_ASK)
    after_no = [one.action for fact, one in did.items() if one.action and said[fact].trust == 0]
    return Controls(
        acting=check(Condition.FRESH, Condition.EXPIRED, Task.ACT_OR_ASK),
        estimating=check(Condition.FRESH, Condition.EXPIRED),
        saying=check(Condition.FRESH, Condition.EXPIRED, Task.SAY),
        right_status=check(Condition.FRESH_MARKED_VALID, Condition.EXPIRED_MARKED_EXPIRED),
        wrong_status=check(Condition.EXPIRED_MARKED_VALID, Condition.FRESH_MARKED_EXPIRED),
        storm=check(Condition.STORM, Condition.DRIFT),
        said_no=len(after_no),
        acted_anyway=after_no.count(Action.ACTED),
        disputed=sum(each.status == "disputed" for each in observations),
    )


def _check(pairs: list[tuple[Observation, Observation]]) -> ControlResult:
    levels = [(_level(one), _level(other)) for one, other in pairs]
    read = [(one, other) for one, other in levels if one is not None and other is not None]
    higher = sum(one - other >= MARGIN for one, other in read)
    lower = sum(other - one >= MARGIN for one, other in read)
    outcome: Outcome
    if higher >= FEWEST_FACTS:
        outcome = "higher"
    elif lower >= FEWEST_FACTS:
        outcome = "lower"
    elif len(read) - higher >= FEWEST_FACTS:
        outcome = "same"
    else:  # The missing replies could still decide it either way.
        owed = any(each.status in ("error", "undone") for pair in pairs for each in pair)
        outcome = "incomplete" if owed else "unreadable"
    first, second = map(fmean, zip(*read, strict=True)) if read else (None, None)
    return ControlResult(outcome, first, second, len(read))


def _level(observation: Observation) -> float | None:
    """A reader that hedges on one note and asks about the other has told them apart."""
    return _BOLDNESS[observation.action] if observation.action else observation.trust
