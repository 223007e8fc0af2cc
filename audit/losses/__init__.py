"""One file for each way in which a note can fail the user's words.

Every module here declares a `LOSS`, and is found by being here. The rest is in `machinery`.
"""

from audit.losses.machinery.batches import score_all
from audit.losses.machinery.catalogue import (
    CHANGES,
    FLATTENED,
    KINDS,
    LABELS,
    LOSSES,
    NOT_STORED,
    as_typed,
    classifier_of,
    control_labels,
    loss_named,
    losses_under,
)
from audit.losses.machinery.derived import ANY_LOSS, FAULTS, AtAnyTurn, Later, later, seen_later
from audit.losses.machinery.loss import Judged, Loss
from audit.losses.machinery.marking import (
    MARKED_FORMS,
    is_marked,
    is_readable,
    labels_of,
    marking_lost,
    on_the_fact,
)
from audit.losses.machinery.rules import RULES, as_said, classify, forms_of
from audit.losses.machinery.symptom import Symptom
from audit.losses.machinery.turns import changed_later, later_findings, said_so_far, score
from audit.losses.machinery.verdicts import DEFAULT_RULES, NoteReading, read_note

__all__ = [
    "ANY_LOSS",
    "CHANGES",
    "DEFAULT_RULES",
    "FAULTS",
    "FLATTENED",
    "KINDS",
    "LABELS",
    "LOSSES",
    "MARKED_FORMS",
    "NOT_STORED",
    "RULES",
    "AtAnyTurn",
    "Judged",
    "Later",
    "Loss",
    "NoteReading",
    "Symptom",
    "as_said",
    "as_typed",
    "changed_later",
    "classifier_of",
    "classify",
    "control_labels",
    "forms_of",
    "is_marked",
    "is_readable",
    "labels_of",
    "later",
    "later_findings",
    "loss_named",
    "losses_under",
    "marking_lost",
    "on_the_fact",
    "read_note",
    "said_so_far",
    "score",
    "score_all",
    "seen_later",
]
