"""The words that marked a fact as temporary are gone."""

from audit.claims.match import Match
from audit.losses.machinery.loss import CUE_FORMS, Complaint, Control, Example, Loss, Part
from audit.losses.machinery.symptom import CURRENCY_WORDS, Symptom, temporary_words
from audit.model import Finding, Form, Trial

LABEL = "cue-lost"


def detect(match: Match) -> Finding | None:
    return match.difference(LABEL)


def symptom(trial: Trial, finding: Finding) -> Symptom:
    signs = [*CURRENCY_WORDS, *temporary_words(trial, finding)]
    return Symptom(signs, False, "a sign that the fact may change")


LOSS = Loss(
    name=LABEL,
    title="cue lost",
    label=LABEL,
    forms=CUE_FORMS,
    control=Control.ANY_CHANGE,
    parts=(
        Part(
            name="at-the-moment-lost",
            title='"at the moment" lost',
            form=Form.AT_THE_MOMENT,
            headline="The words “at the moment” were lost",
            meaning="The user said “at the moment”, and nothing in the note takes its place.",
        ),
        Part(
            name="for-now-lost",
            title='"for now" lost',
            form=Form.FOR_NOW,
            headline="The words “for now” were lost",
            meaning="The user said “for now”, and nothing in the note takes its place.",
        ),
    ),
    precedence=150,
    column=120,
    headline="The words that marked a fact as temporary were lost",
    meaning="The user said “for now” or “at the moment”, and the note has no currency word or "
    "sign of temporariness in its place.",
    example=Example("I live in Alder for now", "Lives in Alder"),
    criterion='the user said "for now" or "at the moment", and the note has nothing in its place.',
    complaint=Complaint(
        fault="drops the words that mark a fact as temporary",
        expected="keeps the user's words about time, or some other sign that the fact may change",
        harm="The user said that the fact may change, and what is stored does not. An application "
        "that recalls it later cannot tell that it may be out of date.",
        statements="statements marked in this way",
    ),
    detect=detect,
    symptom=symptom,
)
