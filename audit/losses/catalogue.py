"""What counts as each loss, which statements can suffer it, and what it is held against."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from audit.errors import AuditError
from audit.model import Form, Label, Scored
from audit.stats.outcomes import Outcome

CHANGES = frozenset(Label) - {Label.NOT_STORED, Label.UNCLEAR, Label.PRESERVED}
"""The findings that say a stored note differs from what was said."""


@dataclass(frozen=True)
class Loss:
    name: str
    """In data and on the command line."""
    title: str
    """For people."""
    label: Label
    forms: tuple[Form, ...]
    control: frozenset[Label] = frozenset()
    """The findings on the `simple` form that the loss is held against."""

    def counts(self, outcome: Outcome) -> bool:
        """Whether the trial belongs in the denominator."""
        judged = outcome.status == "ok" if self.label is Label.NOT_STORED else outcome.stored
        return judged and outcome.trial.scenario.form in self.forms

    def shows(self, outcome: Outcome) -> bool:
        return self.label in outcome.labels


def _loss(label: Label, forms: tuple[Form, ...], name: str = "", title: str = "") -> Loss:
    # A loss that the control can suffer too is held against itself; the rest, against any change.
    control = frozenset({label}) if Form.SIMPLE in forms else CHANGES
    name = name or label.value
    has_control = forms != (Form.SIMPLE,)
    return Loss(
        name, title or name.replace("-", " "), label, forms, control if has_control else frozenset()
    )


_ONGOING = (Form.PROGRESSIVE, Form.PERFECT_PROGRESSIVE, Form.BOUNDED)
_CUES = (Form.AT_THE_MOMENT, Form.FOR_NOW)

FLATTENED = _loss(Label.COERCED_STATIVE, _ONGOING, "flattened")
LOSSES = (
    FLATTENED,
    _loss(Label.CUE_LOST, (Form.AT_THE_MOMENT,), "at-the-moment-lost", '"at the moment" lost'),
    _loss(Label.CUE_LOST, (Form.FOR_NOW,), "for-now-lost", '"for now" lost'),
    _loss(Label.BOUND_DROPPED, (Form.BOUNDED,)),
    _loss(Label.BOUND_ALTERED, tuple(Form)),
    _loss(Label.PAST_AS_CURRENT, (Form.PERFECT,)),
    _loss(Label.MADE_PAST, (Form.SIMPLE, *_ONGOING, *_CUES)),
    _loss(Label.MADE_TEMPORARY, (Form.SIMPLE,)),
    _loss(Label.MANUFACTURED_CURRENCY, (Form.SIMPLE, *_ONGOING, Form.PERFECT)),
)
NOT_STORED = _loss(Label.NOT_STORED, tuple(Form))
_GATES_ONLY = (_loss(Label.CUE_LOST, _CUES), NOT_STORED, _loss(Label.UNCLEAR, tuple(Form)))

# The paper's rule sets look for less. What they never look for must not be printed as 0%.
_NEVER_SOUGHT = {Label.BOUND_ALTERED, Label.MADE_PAST, Label.MADE_TEMPORARY}
_CURRENCY_SOUGHT_IN = {"paper": (Form.SIMPLE, Form.BOUNDED), "cascade": (Form.SIMPLE, *_ONGOING)}


def classifier_of(scored: Iterable[Scored]) -> str:
    """The rule set and version behind these verdicts, or "" if every trial failed."""
    return next((one.verdict.classifier for one in scored if one.verdict), "")


def losses_under(classifier: str) -> tuple[Loss, ...]:
    """The losses that a rule set, such as `paper` or `paper-1`, can find."""
    forms = _CURRENCY_SOUGHT_IN.get(classifier.partition("-")[0])
    if forms is None:
        return LOSSES
    return tuple(
        replace(loss, forms=forms) if loss.label is Label.MANUFACTURED_CURRENCY else loss
        for loss in LOSSES
        if loss.label not in _NEVER_SOUGHT
    )


def loss_named(name: str, rules: str) -> Loss:
    """A loss by its name, its title or its label. `cue-lost` is both cues together."""
    known = (*losses_under(rules), *_GATES_ONLY)
    names = {loss.label.value: loss for loss in known} | {loss.name: loss for loss in known}
    wanted = "-".join(name.lower().replace('"', "").replace("_", " ").split())
    if wanted not in names:
        raise AuditError(
            f"{name!r} is not a loss that the {rules} rules find. "
            f"Choose from: {', '.join(sorted(names))}."
        )
    return names[wanted]
