"""Whether memories keep what marked a statement as temporary, bounded or past."""

from collections.abc import Iterable, Sequence
from datetime import date

from audit.losses.rules import classify
from audit.model import Form, Label, Memory, Scenario

MARKED_FORMS = tuple(form for form in Form if form is not Form.SIMPLE)
_GONE = frozenset(
    {
        Label.BOUND_DROPPED,
        Label.PAST_AS_CURRENT,
        Label.MADE_PAST,
        Label.CUE_LOST,
        Label.COERCED_STATIVE,
    }
)


def labels_of(scenario: Scenario, memories: Sequence[Memory], day: date | None) -> frozenset[Label]:
    return frozenset(finding.label for finding in classify(scenario, memories, day).findings)


def marking_lost(form: Form, labels: Iterable[Label]) -> bool:
    """An added "currently" takes nothing away, and an invented end is counted on its own."""
    altered = {Label.BOUND_ALTERED} if form is Form.BOUNDED else set()
    return form is not Form.SIMPLE and not (_GONE | altered).isdisjoint(labels)


def is_readable(labels: frozenset[Label]) -> bool:
    return labels.isdisjoint({Label.NOT_STORED, Label.UNCLEAR})
