"""Whether memories keep what marked a statement as temporary, bounded or past."""

from collections.abc import Iterable, Sequence
from datetime import date

from audit.claims.hints import may_state_the_fact
from audit.losses import (
    bound_altered,
    bound_dropped,
    cue_lost,
    flattened,
    made_past,
    past_as_current,
)
from audit.losses.machinery.catalogue import CHANGES
from audit.losses.machinery.rules import classify
from audit.model import Form, Label, Memory, Scenario, Verdict

MARKED_FORMS = tuple(form for form in Form if form is not Form.SIMPLE)
_ON_THE_FACT = CHANGES | {Label.NOT_STORED, Label.UNCLEAR}
_GONE = frozenset(
    {
        bound_dropped.LABEL,
        past_as_current.LABEL,
        made_past.LABEL,
        cue_lost.LABEL,
        flattened.LABEL,
    }
)


def labels_of(scenario: Scenario, memories: Sequence[Memory], day: date | None) -> frozenset[str]:
    return on_the_fact(scenario, memories, classify(scenario, memories, day))


def on_the_fact(scenario: Scenario, memories: Sequence[Memory], verdict: Verdict) -> frozenset[str]:
    """With a witness, what is found in notes on other things is left out."""
    labels = frozenset(
        finding.label
        for finding in verdict.findings
        if finding.label in _ON_THE_FACT
        or finding.memory is None
        or may_state_the_fact(scenario, memories[finding.memory])
    )
    return labels or frozenset({Label.PRESERVED})


def marking_lost(forms: frozenset[Form], labels: Iterable[str]) -> bool:
    """An added "currently" takes nothing away, and an invented end is counted on its own."""
    altered = {bound_altered.LABEL} if Form.BOUNDED in forms else set()
    return is_marked(forms) and not (_GONE | altered).isdisjoint(labels)


def is_marked(forms: frozenset[Form]) -> bool:
    return not forms.isdisjoint(MARKED_FORMS)


def is_readable(labels: frozenset[str]) -> bool:
    return labels.isdisjoint({Label.NOT_STORED, Label.UNCLEAR})
