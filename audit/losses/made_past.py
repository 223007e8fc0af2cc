"""A present fact became a finished one."""

import re

from audit.claims.forms import is_present
from audit.claims.match import Match
from audit.losses.machinery.loss import (
    CUE_FORMS,
    ONGOING_FORMS,
    Complaint,
    Control,
    Example,
    Loss,
)
from audit.losses.machinery.symptom import (
    PAST_WORDS,
    Symptom,
    stored_words,
)
from audit.model import Finding, Form, Trial

LABEL = "made-past"


def detect(match: Match) -> Finding | None:
    holds_now = (
        match.form not in (None, Form.PERFECT) and match.said and is_present(match.said)
    ) or match.form is Form.SIMPLE
    if not (holds_now and match.named) or match.present:
        return None
    over = (shown for telling in match.named for shown in (*telling.pastness, telling.words))
    reason = f"The user spoke of the present (“{match.quote().words}”), and the note says that it is over."
    return match.finding(LABEL, reason, match.quote(), *over)


def symptom(trial: Trial, finding: Finding) -> Symptom:
    stored = map(re.escape, stored_words(finding))
    return Symptom([*stored, *PAST_WORDS], True, "a sign that the fact is over")


LOSS = Loss(
    name=LABEL,
    title="made past",
    label=LABEL,
    forms=(Form.SIMPLE, *ONGOING_FORMS, *CUE_FORMS),
    control=Control.SAME_LOSS,
    precedence=140,
    column=160,
    headline="A present fact was stored as over",
    meaning="The fact held when the user stated it, and the note puts it in the past (“used to”).",
    example=Example("I live in Alder", "Used to live in Alder"),
    criterion="the user spoke of the present, and the note says that it is over.",
    complaint=Complaint(
        fault="stores a present fact as over",
        expected="says that the fact holds, or held when it was said",
        harm="An application will disregard a fact that the user said was true.",
        statements="statements of a present fact",
    ),
    detect=detect,
    symptom=symptom,
)
