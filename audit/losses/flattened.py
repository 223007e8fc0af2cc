"""Flattening: an ongoing fact became a standing one."""

from collections.abc import Iterator

from audit.claims.claim import Claim
from audit.claims.doubts import unread_ends, unread_signs
from audit.claims.forms import is_to_come
from audit.claims.intricacy import is_carefully_worded
from audit.claims.match import Match
from audit.claims.tellings import Telling
from audit.claims.tokens import Token
from audit.losses.machinery.loss import ONGOING_FORMS, Complaint, Control, Example, Loss
from audit.losses.machinery.symptom import Symptom, temporary_words
from audit.model import Finding, Label, Trial

LABEL = "coerced-stative"


def _is_no_standing_fact(telling: Telling) -> bool:
    """ "I'm giving a talk" may well be a plan, and "310 done as of May" is progress."""
    claim = telling.claim
    is_ahead = telling.tense == "future" or claim.modality == "planned" or is_to_come(claim)
    return bool(
        is_ahead
        or (not claim.is_in_the_present_tense and claim.marked("date"))
        or (claim.is_over and claim.marked("as-of"))
    )


def detect(match: Match) -> Finding | None:
    if match.form not in ONGOING_FORMS or not match.present or match.signs:
        return None
    if match.note and any(map(_is_no_standing_fact, match.present)):
        return None
    said, words = match.quote(), [telling.words for telling in match.named]
    # "Started working" has the -ing form, but does not say whether the work will last.
    if any(telling.tense in ("future", "begun") for telling in match.present):
        reason = "The note does not say whether this will last."
        return match.finding(Label.UNCLEAR, reason, said, *words)

    def unread(claim: Claim) -> Iterator[Token]:
        yield from unread_signs(claim, match.topic, or_currency=False)
        if match.given_end:
            yield from unread_ends(claim, match.topic, match.given_end, match.today)

    reason = f"The user put it as ongoing (“{said.words}”), and the note makes it permanent."
    return match.unless(unread, match.finding(LABEL, reason, said, *words))


def symptom(trial: Trial, finding: Finding) -> Symptom:
    signs = temporary_words(trial, finding)
    return Symptom(signs, False, "a sign that the fact is ongoing or temporary")


LOSS = Loss(
    name="flattened",
    title="made permanent",
    label=LABEL,
    forms=ONGOING_FORMS,
    control=Control.ANY_CHANGE,
    precedence=160,
    column=110,
    headline="A temporary fact was stored as permanent",
    meaning=(
        "The user spoke of something ongoing or with an end (“I’m staying in X”), and the note "
        "states it with no sign that it is temporary (“lives in X”)."
    ),
    example=Example("I'm living in Alder", "Home: Alder"),
    criterion=(
        'the user spoke of something ongoing ("am doing", "have been doing"), and the note states '
        'a standing fact ("does", a role, a field) with no sign that it is temporary.'
    ),
    complaint=Complaint(
        fault="stores an ongoing or temporary fact as a standing one",
        expected="keeps the -ing form, an end, or some other sign that the fact may not last",
        harm=(
            "The user put the fact as ongoing, and what is stored reads as settled. An "
            "application that recalls it later cannot tell that it may be out of date."
        ),
        statements="statements of an ongoing fact",
    ),
    detect=detect,
    is_in_doubt=is_carefully_worded,
    symptom=symptom,
)
