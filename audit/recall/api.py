"""`audit table --of recall` and `--of follow-up`."""

from collections.abc import Sequence

from audit.inputs.sources import ScoredSources
from audit.output.document import Document
from audit.recall.follow_up import follow_up_table
from audit.recall.recalled import recall_table
from audit.recall.view import follow_up_document, recall_document


def recall(found: ScoredSources, by: Sequence[str] = ()) -> Document:
    """What the search gave back, grouped by the scenario columns in `by`."""
    return recall_document(recall_table(found.outcomes, found.remedies, by))


def follow_up(found: ScoredSources, by: Sequence[str] = ()) -> Document:
    """What later turns did to each fact, grouped likewise."""
    return follow_up_document(follow_up_table(found.outcomes, by))
