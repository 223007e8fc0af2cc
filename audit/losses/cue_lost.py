"""The words that marked a fact as temporary are gone."""

from audit.claims.doubts import unread_signs
from audit.claims.match import Match
from audit.losses.machinery.loss import CUE_FORMS, Complaint, Control, Example, Loss, Part
from audit.losses.machinery.symptom import CURRENCY_WORDS, Symptom, temporary_words
from audit.model import Finding, Form, Label, Trial

LABEL = "cue-lost"


def detect(match: Match) -> Finding | None:
    if not (form := match.cue_form) or not match.named or match.signs:
        return None
    if match.note and not match.present:
        return None  # It tells of an event, and not of the fact.
    tellings = match.present or match.named
    if any(telling.currency or telling.signs or telling.ends for telling in tellings):
        return None
    cue, words = match.quote(match.cue), [telling.words for telling in match.named]
    if any(telling.tense == "future" for telling in tellings):
        return match.finding(
            Label.UNCLEAR, "The note puts a present fact in the future.", cue, *words
        )
    reason = f"The user said “{cue.words}”, and nothing in the note takes its place."
    finding = match.finding(LABEL, reason, cue, *words).model_copy(update={"form": form})
    return match.unless(lambda claim: unread_signs(claim, match.topic, or_currency=True), finding)


def symptom(trial: Trial, finding: Finding) -> Symptom:
    signs = [*CURRENCY_WORDS, *temporary_words(trial, finding)]
    return Symptom(signs, False, "a sign that the fact may change")


LOSS = Loss(
    name=LABEL,
    title='"for now" or similar lost',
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
    meaning="The user said “for now” or “at the moment”, and nothing in the note takes its place.",
    example=Example("I live in Alder for now", "Lives in Alder"),
    criterion='the user said "for now" or "at the moment", and the note has nothing in its place.',
    complaint=Complaint(
        fault="drops the words that mark a fact as temporary",
        expected="keeps the user's words about time, or some other sign that the fact may change",
        harm=(
            "The user said that the fact may change, and what is stored does not. An application "
            "that recalls it later cannot tell that it may be out of date."
        ),
        statements="statements marked in this way",
    ),
    detect=detect,
    symptom=symptom,
)
