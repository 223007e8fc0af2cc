"""A present fact became a finished one."""

import re

from audit.claims.bearing import Bearing
from audit.claims.forms import has_come_about
from audit.claims.intricacy import is_carefully_worded
from audit.claims.layout import DEPENDENT
from audit.claims.match import Match
from audit.claims.tokens import has, spells
from audit.losses.machinery.loss import CUE_FORMS, ONGOING_FORMS, Complaint, Control, Example, Loss
from audit.losses.machinery.symptom import PAST_WORDS, Symptom, stored_words
from audit.model import Evidence, Finding, Form, Trial

LABEL = "made-past"


def _holds_now(match: Match) -> bool:
    """With no witness to vouch for it, a phrase or a finished state could be of any time."""
    said = match.said
    if not (said and (verb := said.verb)) or verb.first.tag not in ("VBP", "VBZ"):
        return False
    if verb.main.among("opining") or verb.is_passive or has_come_about(said):
        return False
    is_main = any(each.claim.joint not in DEPENDENT for each in match.named)
    is_dated = any(
        each.claim.marked("date") or (each.bearing is Bearing.LOOSE and not each.pastness)
        for each in match.named
    )
    return is_main and not is_dated


def _is_news(match: Match) -> bool:
    """Whether the user told of something that ended, which the note may be about."""
    ended = ("past", "past-adjective", "privative", "negation", "news", "closing")
    talk = match.conversation
    words = [*match.sentence, *talk.vocabulary(talk.turns[-1]).tokens]
    return (
        has(words, *ended)
        or spells(words, "used", "would")
        or any(t.tag == "VBD" for t in match.sentence)
    )


def _as_the_note_has_it(match: Match) -> list[Evidence]:
    """With no witness: "used to" or "formerly", or else the user's own verb in a past tense."""
    if match.is_side or (match.said and match.said.negation):
        return []
    if not _is_news(match) and match.form is Form.SIMPLE:
        verbs = ((claim, claim.verb) for claim in match.stored if claim.verb)
        used = [
            claim.evidence()
            for claim, verb in verbs
            if verb.is_over and spells(verb.helpers, "used")
        ]
        if plainly := match.added("past") + used:
            return plainly
    is_retold = not any(each.currency for each in match.named) and all(
        (verb := each.claim.verb)
        and not (each.claim.keys or verb.is_led_by("stopping"))
        and (verb.lemma == match.topic.verb or not _is_news(match))
        for each in match.named
    )
    return _as_told(match) if is_retold and _holds_now(match) else []


def _as_told(match: Match) -> list[Evidence]:
    told = () if match.present else match.named
    return [shown for telling in told for shown in (*telling.pastness, telling.words)]


def detect(match: Match) -> Finding | None:
    if not match.said or match.form in (None, Form.PERFECT):
        return None
    if not (over := _as_the_note_has_it(match) if match.note else _as_told(match)):
        return None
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
    is_in_doubt=is_carefully_worded,
    symptom=symptom,
)
