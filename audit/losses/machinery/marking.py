"""Whether memories keep what marked a statement as temporary, bounded or past."""

from collections.abc import Iterable, Sequence
from datetime import date

from audit.losses import (
    bound_altered,
    bound_dropped,
    cue_lost,
    flattened,
    made_past,
    past_as_current,
)
from audit.losses.machinery.rules import classify
from audit.model import Form, Label, Memory, Scenario

MARKED_FORMS = tuple(form for form in Form if form is not Form.SIMPLE)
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
    return frozenset(finding.label for finding in classify(scenario, memories, day).findings)


def marking_lost(form: Form, labels: Iterable[str]) -> bool:
    """An added "currently" takes nothing away, and an invented end is counted on its own."""
    altered = {bound_altered.LABEL} if form is Form.BOUNDED else set()
    return form is not Form.SIMPLE and not (_GONE | altered).isdisjoint(labels)


def is_readable(labels: frozenset[str]) -> bool:
    return labels.isdisjoint({Label.NOT_STORED, Label.UNCLEAR})
