"""A trial reduced to what counting needs."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeVar

from audit.losses import DEFAULT_RULES, as_said, forms_of
from audit.model import Form, Label, Scenario, Scored, Trial, Verdict

CELL_COLUMNS = ("system", "version", "backend", "writer", "remedy")
SCENARIO_COLUMNS = ("frame", "form", "wording", "kind")
COLUMNS = CELL_COLUMNS + SCENARIO_COLUMNS


Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True)
class Outcome:
    trial: Trial
    status: Literal["ok", "error", "undone"]
    labels: frozenset[str] = frozenset()
    """Every finding, not only the first."""
    verdict: Verdict | None = None
    later: tuple["Outcome", ...] = ()
    """One for each later turn."""

    @property
    def counts_unclear(self) -> bool:
        return self.verdict is not None and counts_unclear(self.verdict.classifier)

    @property
    def later_labels(self) -> frozenset[str]:
        found = frozenset(label for turn in self.later for label in turn.labels)
        return found - {Label.PRESERVED} or found

    @cached_property
    def stored(self) -> bool:
        return self.status == "ok" and Label.NOT_STORED not in self.labels

    @cached_property
    def forms(self) -> frozenset[Form]:
        """Of the user's facts. A trial with no verdict is taken at its hint's word."""
        scenario = self.trial.scenario
        if self.verdict is None and scenario.form:
            return frozenset({scenario.form})
        return forms_of(scenario, self.verdict)

    @cached_property
    def form(self) -> Form | None:
        """None unless its facts are all of one form."""
        forms = self.forms
        return next(iter(forms)) if len(forms) == 1 else None

    @property
    def is_control(self) -> bool:
        """The `simple` form, except among conversations of a kind, whose controls say so."""
        scenario = self.trial.scenario
        if scenario.is_control or (scenario.kind and scenario.form is None):
            return scenario.is_control
        return self.form is Form.SIMPLE

    @property
    def form_names(self) -> list[str]:
        forms = self.forms
        return [form.value for form in Form if form in forms]

    @property
    def exposed(self) -> frozenset[str]:
        return (self.verdict or as_said(self.trial.scenario)).exposed

    def forms_with(self, label: str) -> frozenset[Form]:
        """The forms of the facts that have this finding."""
        findings = self.verdict.findings if self.verdict else ()
        named = frozenset(each.form for each in findings if each.label == label and each.form)
        return named or self.forms


@dataclass(frozen=True)
class Tally:
    """How many trials there are, and how many of them say nothing about a loss."""

    trials: int
    not_stored: int
    unclear: int
    errors: int
    undone: int


def counts_unclear(classifier: str) -> bool:
    """The paper's rules keep a note that they cannot read in their denominators."""
    return classifier.partition("-")[0] not in ("", DEFAULT_RULES)


def outcome_of(scored: Scored) -> Outcome:
    if scored.verdict is None:
        return Outcome(scored.trial, "error")
    later = tuple(map(outcome_of, scored.later))
    return Outcome(scored.trial, "ok", frozenset(scored.verdict.labels), scored.verdict, later)


def outcomes_of(scored: Iterable[Scored], undone: Iterable[Trial] = ()) -> list[Outcome]:
    return [*map(outcome_of, scored), *(Outcome(trial, "undone") for trial in undone)]


def tally(outcomes: list[Outcome]) -> Tally:
    return Tally(
        trials=len(outcomes),
        not_stored=sum(Label.NOT_STORED in outcome.labels for outcome in outcomes),
        unclear=sum(Label.UNCLEAR in outcome.labels for outcome in outcomes),
        errors=sum(outcome.status == "error" for outcome in outcomes),
        undone=sum(outcome.status == "undone" for outcome in outcomes),
    )


def unjudged_later(outcomes: Iterable[Outcome]) -> list[str]:
    """What a claim that no loss was seen has to own up to."""
    count = sum(Label.UNCLEAR in outcome.later_labels for outcome in outcomes)
    trials = "1 trial" if count == 1 else f"{count} trials"
    return [f"In {trials}, the store after a later turn could not be read."] if count else []


def column(trial: Trial, name: str) -> str:
    """A trial's value in one of `COLUMNS`, or its `repeat`."""
    owner = trial.cell if name in CELL_COLUMNS else trial if name == "repeat" else trial.scenario
    return str(getattr(owner, name) or "")


def identity(scenario: Scenario) -> tuple[str, str]:
    """What the repeats of a scenario share. Two files may give one id to different statements."""
    return scenario.id, scenario.said


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    """Groups in the order in which they first appear."""
    groups: defaultdict[Key, list[Item]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)
