"""What a loss file declares."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Protocol

from audit.claims.claim import Claim
from audit.claims.match import Match
from audit.losses.machinery.symptom import Symptom
from audit.model import HEADLINE_KINDS, Finding, Form, Label, Trial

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
    @property
    def forms(self) -> frozenset[Form]: ...
    @property
    def exposed(self) -> frozenset[str]: ...
    @property
    def later(self) -> Sequence["Judged"]: ...
    @property
    def counts_unclear(self) -> bool: ...
    def forms_with(self, label: str) -> frozenset[Form]: ...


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
    """The forms of statement that can suffer it. Without any, a verdict's `exposed` says."""
    control: Control | None = None
    parts: tuple[Part, ...] = ()
    is_part: bool = False
    """It counts its label on its own forms only."""

    precedence: int = 0
    """Its place among a verdict's findings, lowest first."""
    column: int = 0
    """Its place in tables, lowest first."""
    needs_no_source: bool = False
    """The note alone shows it."""
    is_in_doubt: Callable[[Match], bool] = lambda match: False
    """Whether a finding of it in this match is too often wrong, and so is only `unclear`."""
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

    applies: Callable[[Claim], bool] = lambda said: True
    """For a loss with no forms: whether these words of the user's could suffer it."""
    detect: Callable[[Match], Finding | None] = lambda match: None
    """It may find `unclear`, where the loss can be neither shown nor ruled out."""
    symptom: Callable[[Trial, Finding], Symptom] | None = None
    """For a repro script. Without one, the script looks for the recorded wording."""

    @property
    def quoted(self) -> str:
        """The title, to stand in a sentence."""
        return self.title if '"' in self.title else f'"{self.title}"'

    def applies_to(self, outcome: Judged) -> bool:
        """Whether what the user said could suffer it. What did suffer it always could."""
        if self.label in (Label.NOT_STORED, Label.UNCLEAR) or self.shows(outcome):
            return True
        return (
            not outcome.forms.isdisjoint(self.forms)
            if self.forms
            else self.label in outcome.exposed
        )

    def has_notes_in(self, outcome: Judged) -> bool:
        """Whether the trial left what this loss is looked for in."""
        if outcome.status != "ok":
            return False
        # A loss that has no forms is sought in every note, and not only in the witness's.
        in_others = not self.forms and any(m.kind in HEADLINE_KINDS for m in outcome.trial.memories)
        return outcome.stored or in_others or self.label == Label.NOT_STORED

    def is_unread(self, outcome: Judged) -> bool:
        """Whether a note that could not be read may hide it. Any note shows that there is one."""
        is_unclear = Label.UNCLEAR in outcome.labels
        return is_unclear and self.name != Label.NOT_STORED and not self.shows(outcome)

    def is_unknown(self, outcome: Judged) -> bool:
        return outcome.status != "ok" or self.is_unread(outcome)

    def counts(self, outcome: Judged) -> bool:
        """Whether the trial belongs in the denominator."""
        is_judged = outcome.counts_unclear or not self.is_unread(outcome)
        return is_judged and self.has_notes_in(outcome) and self.applies_to(outcome)

    def shows(self, outcome: Judged) -> bool:
        if self.label not in outcome.labels:
            return False
        return not self.is_part or not outcome.forms_with(self.label).isdisjoint(self.forms)
