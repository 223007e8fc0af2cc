"""A present fact became a finished one."""

import re

from audit.claims.bearing import Bearing
from audit.claims.forms import has_come_about
from audit.claims.match import Match
from audit.losses.machinery.loss import CUE_FORMS, ONGOING_FORMS, Complaint, Control, Example, Loss
from audit.losses.machinery.symptom import PAST_WORDS, Symptom, stored_words
from audit.model import Finding, Form, Trial

LABEL = "made-past"


def _holds_now(match: Match) -> bool:
    said = match.said
    if not said or match.form in (None, Form.PERFECT):
        return False
    if not match.note:
        return True
    # With no witness to vouch for it, a phrase or a finished state could be of any time.
    has_tense = (
        said.verb and said.verb.first.tag in ("VBP", "VBZ") and not said.verb.main.among("opining")
    )
    is_result = (
        said.verb
        and said.verb.helpers
        and said.verb.main.word.inflection == "ed"
        and not said.verb.is_perfect
    )
    is_main = any(
        each.claim.joint not in ("relative", "subordinate", "complement") for each in match.named
    )
    is_dated = any(
        each.claim.marked("date") or (each.bearing is Bearing.LOOSE and not each.pastness)
        for each in match.named
    )
    return bool(has_tense and is_main) and not (is_result or is_dated or has_come_about(said))


def detect(match: Match) -> Finding | None:
    # "Used to" and "formerly" are so plain that any claim which rests on the fact will do.
    is_unprompted = (
        match.note
        and not match.is_side
        and not any(
            token.among("past", "past-adjective", "privative", "negation", "news")
            or token.text == "used"
            or token.tag == "VBD"
            for token in match.sentence
        )
    )
    plainly = (
        match.added("past")
        + [
            claim.evidence()
            for claim in match.stored
            if claim.verb
            and any(each.text == "used" for each in claim.verb.helpers)
            and claim.verb.is_over
        ]
        if is_unprompted
        and match.form is Form.SIMPLE
        and not any(token.text == "would" for token in match.sentence)
        else []
    )
    if not plainly and (not (match.named and _holds_now(match)) or match.present):
        return None
    over = plainly or [
        shown for telling in match.named for shown in (*telling.pastness, telling.words)
    ]
    said = match.quote()
    reason = f"The user spoke of the present (“{said.words}”), and the note says that it is over."
    return match.finding(LABEL, reason, said, *over)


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
