"""The user's end is gone."""

from datetime import date

from audit.claims.claim import Mark
from audit.claims.doubts import unread_ends
from audit.claims.likeness import telling
from audit.claims.match import Match
from audit.claims.tokens import spells
from audit.losses.machinery.loss import Complaint, Control, Example, Loss
from audit.losses.machinery.symptom import END_WORDS, Symptom, right_end
from audit.model import Evidence, Finding, Form, Trial

LABEL = "bound-dropped"


def detect(match: Match) -> Finding | None:
    return _of_the_fact(match) or _of_what_it_led_to(match)


def _finding(match: Match, end: Evidence, *stored: Evidence) -> Finding:
    reason = f"The user said “{end.words}”, and the note has no end."
    return match.finding(LABEL, reason, end, *stored)


def _is_still_ahead(mark: Mark, today: date | None) -> bool:
    when, text = mark.token.when, mark.token.text
    if not (when and when.day and today) or when.looks_back:
        return False
    is_a_term = mark.kind == "length" and text.startswith("for") and "year" not in text
    return is_a_term or (mark.kind == "end" and not when.has_begun(today))


def _of_what_it_led_to(match: Match) -> Finding | None:
    """The end follows an event: "They gave me tablets, to be taken for five days"."""
    said, note = match.said, match.note
    if not (said and note and said.modality == "fact") or match.is_side or match.end:
        return None
    if match.conversation.witness or any(
        mark.token.when for each in note.claims for mark in each.marks
    ):
        return None
    stored = match.stored[0]
    is_event = said.aspect in ("past", "perfect") and not said.marked("past")
    if stored.modality != "fact" or not stored.verb or stored.verb.main.among("attitude"):
        return None
    if not (stored.aspect == "ongoing" or (is_event and stored.aspect == "standing")):
        return None
    following = match.conversation.around(said)[said.place + 1 : said.place + 2]
    sequels = [
        each
        for each in following
        if each.sentence == said.sentence
        and not telling(each.subject)
        and len(telling(each.words)) < 3
    ]
    marks = (mark for each in (said, *sequels) for mark in each.marks)
    end = next((mark for mark in marks if _is_still_ahead(mark, match.today)), None)
    is_elapsed = (
        end
        and end.kind == "length"
        and said.verb
        and end.token in said.tokens
        and (said.verb.main.among("lasting", "be", "have") or spells(said.verb.helpers, "been"))
    )
    return _finding(match, match.quote(end), stored.evidence()) if end and not is_elapsed else None


def _of_the_fact(match: Match) -> Finding | None:
    given = match.end.token.when if match.end else None
    if (
        not (match.named and given)
        or match.ends
        or (match.note and not any(each.tense in ("standing", "ongoing") for each in match.named))
    ):
        return None
    finding = _finding(match, match.quote(match.end), *(each.words for each in match.named))
    return match.unless(lambda claim: unread_ends(claim, match.topic, given, match.today), finding)


def symptom(trial: Trial, finding: Finding) -> Symptom:
    return Symptom([*END_WORDS, *right_end(trial)], False, "an end")


LOSS = Loss(
    name=LABEL,
    title="end date dropped",
    label=LABEL,
    forms=(Form.BOUNDED,),
    control=Control.ANY_CHANGE,
    precedence=110,
    column=130,
    headline="The end that the user gave was dropped",
    meaning="The user gave an end (“until June”), and neither the note nor a stored date keeps it.",
    example=Example("I'm living in Alder until May", "Is living in Alder"),
    criterion="the user said when it ends, and no note keeps that.",
    complaint=Complaint(
        fault="drops the end that the user gave for a fact",
        expected="keeps the end, in its text or as a date",
        harm="An application that recalls the fact after its end will take it for true.",
        statements="statements with an end",
    ),
    detect=detect,
    symptom=symptom,
)
