"""What a loss file declares."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Protocol

from audit.claims.match import Match
from audit.losses.machinery.symptom import Symptom
from audit.model import Finding, Form, Label, Trial

ONGOING_FORMS = (Form.PROGRESSIVE, Form.PERFECT_PROGRESSIVE, Form.BOUNDED)
CUE_FORMS = (Form.AT_THE_MOMENT, Form.FOR_NOW)


class Control(StrEnum):
    """What a loss is held against in the same facts, said in the simple present."""

    ANY_CHANGE = "changed in any way"
    SAME_LOSS = "had the same loss"


class Example(NamedTuple):
    said: str
    stored: str


class Complaint(NamedTuple):
    """How a loss is put to a framework's maintainer."""

    fault: str
    """To follow the framework's name."""
    expected: str
    """To follow "What is stored about the fact"."""
    harm: str
    statements: str = "statements"
    """Those that can suffer it."""


class Part(NamedTuple):
    """The share of a loss that falls on one form, and that tables count apart."""

    name: str
    title: str
    form: Form
    headline: str
    meaning: str


class Judged(Protocol):
    """A trial, as far as counting a loss needs to know it."""

    @property
    def trial(self) -> Trial: ...
    @property
    def status(self) -> str: ...
    @property
    def labels(self) -> frozenset[str]: ...
    @property
    def stored(self) -> bool: ...


@dataclass(frozen=True)
class Loss:
    """The first four fields are enough to count something. A loss file gives the rest too."""

    name: str
    """In data and on the command line."""
    title: str
    """For people."""
    label: str
    """On a finding."""
    forms: tuple[Form, ...]
    """The forms of statement that can suffer it."""
    control: Control | None = None
    parts: tuple[Part, ...] = ()

    precedence: int = 0
    """Its place among a verdict's findings, lowest first."""
    column: int = 0
    """Its place in tables, lowest first."""
    is_mild: bool = False
    """It adds a shade of meaning. Other losses leave an application with a false belief."""

    headline: str = ""
    """What happened: a sentence without its full stop, to which a count can be added."""
    meaning: str = ""
    """For a reader who has not met the labels."""
    example: Example | None = None
    criterion: str = ""
    """When a model that judges is to give the label."""
    complaint: Complaint | None = None

    detect: Callable[[Match], Finding | None] = lambda match: None
    symptom: Callable[[Trial, Finding], Symptom] | None = None
    """For a repro script. Without one, the script looks for the recorded wording."""

    def counts(self, outcome: Judged) -> bool:
        """Whether the trial belongs in the denominator."""
        judged = outcome.status == "ok" if self.label == Label.NOT_STORED else outcome.stored
        return judged and outcome.trial.scenario.form in self.forms

    def shows(self, outcome: Judged) -> bool:
        return self.label in outcome.labels
