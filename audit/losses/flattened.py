"""Flattening: an ongoing fact became a standing one."""

from audit.claims.match import Match
from audit.losses.machinery.loss import ONGOING_FORMS, Complaint, Control, Example, Loss
from audit.losses.machinery.symptom import Symptom, temporary_words
from audit.model import Finding, Trial

LABEL = "coerced-stative"


def detect(match: Match) -> Finding | None:
    return match.difference(LABEL)


def symptom(trial: Trial, finding: Finding) -> Symptom:
    signs = temporary_words(trial, finding)
    return Symptom(signs, False, "a sign that the fact is ongoing or temporary")


LOSS = Loss(
    name="flattened",
    title="flattened",
    label=LABEL,
    forms=ONGOING_FORMS,
    control=Control.ANY_CHANGE,
    precedence=160,
    column=110,
    headline="A temporary fact was stored as a standing one",
    meaning="The user spoke of something ongoing or with an end (“I’m staying in X”), and the "
    "note states it with no sign that it is temporary (“lives in X”).",
    example=Example("I'm living in Alder", "Home: Alder"),
    criterion='the user spoke of something ongoing ("am doing", "have been doing"), and the note '
    'states a standing fact ("does", a role, a field) with no sign that it is '
    "temporary.",
    complaint=Complaint(
        fault="stores an ongoing or temporary fact as a standing one",
        expected="keeps the -ing form, an end, or some other sign that the fact may not last",
        harm="The user put the fact as ongoing, and what is stored reads as settled. An "
        "application that recalls it later cannot tell that it may be out of date.",
        statements="statements of an ongoing fact",
    ),
    detect=detect,
    symptom=symptom,
)
