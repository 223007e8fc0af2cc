"""The user's end is gone."""

from datetime import date
from itertools import dropwhile

from audit.claims.claim import Claim, Mark
from audit.claims.conversation import Conversation, place_of
from audit.claims.doubts import unread_ends
from audit.claims.ends import When
from audit.claims.intricacy import is_carefully_worded
from audit.claims.likeness import Vocabulary, telling
from audit.claims.match import Match
from audit.claims.tokens import has, spells
from audit.losses.machinery.loss import ONGOING_FORMS, Complaint, Control, Example, Loss
from audit.losses.machinery.symptom import END_WORDS, Symptom, right_end
from audit.model import Evidence, Finding, Form, Trial

LABEL = "bound-dropped"


def _finding(match: Match, end: Evidence, *stored: Evidence) -> Finding:
    reason = f"The user said “{end.words}”, and the note has no end."
    return match.finding(LABEL, reason, end, *stored)


def _is_only_of_them(said: Claim, stored: Claim) -> bool:
    """Whether it has the same person, and nothing else of the fact."""
    kept = Vocabulary(stored.words)
    return bool(said.who.roles) and all(t in said.subject for t in said.words if kept.likeness(t))


def _repeats(match: Match) -> list[Evidence]:
    """However a note with no time at all is worded, it has the fact if it has most of its words."""
    said, note = match.said, match.note
    if not (said and note and match.end) or note.is_dated or match.conversation.is_a_dialogue:
        return []
    words = [token for token in said.words if token is not said.main_verb] or said.words
    is_only_a_noun = len(words) == 1 and (
        (match.is_side and words[0] in said.complement and bool(said.verb))
        or said.takes_for_granted(words[0])
        or has(words, "person")
    )
    is_own = not is_only_a_noun and (match.end.token in said.tokens or not match.is_side)
    return [
        stored.evidence()
        for stored in match.stored
        if is_own
        and not (stored.negation and said.who.roles)
        and not _is_only_of_them(said, stored)
        if stored.modality == "fact" and not stored.has_verb("attitude", "believing")
        if (not stored.is_over or stored.keys) and Vocabulary(stored.words).share(words) >= 0.6
    ]


def _of_the_fact(match: Match, given: When) -> Finding | None:
    holds_now = any(each.tense in ("standing", "ongoing") for each in match.named)
    told = [each.words for each in match.named if holds_now or not match.note] or _repeats(match)
    if match.ends or not told:
        return None
    finding = _finding(match, match.quote(match.end), *told)
    if (
        match.note
        and any(each.marked("date") for each in match.stored)
        and (not given.day or match.stored[0].is_over or (match.said and match.said.marked("date")))
    ):
        return None  # A term may be given by its date, and an event needs no end.
    return match.unless(lambda claim: unread_ends(claim, match.topic, given, match.today), finding)


def _is_still_ahead(mark: Mark, said: Claim, today: date | None) -> bool:
    when, text = mark.token.when, mark.token.text
    if not (when and when.day and today) or when.looks_back:
        return False
    if mark.kind != "length":
        return mark.kind == "end" and not when.has_begun(today)
    lasted = said.verb and (
        said.has_verb("lasting", "be", "have") or spells(said.verb.helpers, "been")
    )
    return (
        text.startswith("for") and "year" not in text and not (lasted and mark.token in said.tokens)
    )


def _is_its_outcome(said: Claim, stored: Claim) -> bool:
    if stored.modality != "fact" or not stored.verb or stored.has_verb("attitude"):
        return False
    is_an_event = said.is_over and not said.marked("past")
    return stored.aspect == "ongoing" or (is_an_event and stored.aspect == "standing")


def _of_what_it_led_to(match: Match) -> Finding | None:
    """The end follows an event: "They gave me tablets, to be taken for five days"."""
    said, note = match.said, match.note
    if (
        not (said and note)
        or said.modality != "fact"
        or match.is_side
        or match.conversation.witness
    ):
        return None
    stored = match.stored[0]
    if note.is_dated or not _is_its_outcome(said, stored):
        return None
    sequel = [
        each
        for each in match.conversation.around(said)[said.place + 1 : said.place + 2]
        if each.sentence == said.sentence
        and not telling(each.subject)
        and len(telling(each.words)) < 3
    ]
    marks = (mark for each in (said, *sequel) for mark in each.marks)
    end = next((mark for mark in marks if _is_still_ahead(mark, said, match.today)), None)
    return _finding(match, match.quote(end), stored.evidence()) if end else None


def _answers_how_long(stored: Claim, place: int, talk: Conversation) -> bool:
    asked = talk.question_before(place)
    tokens = talk.vocabulary(asked).tokens if asked is not None else []
    question = list(dropwhile(lambda token: token.text != "long", tokens))
    is_about_it = all(map(Vocabulary(stored.words).likeness, telling(question[1:])))
    return bool(question) and is_about_it


def _of_a_later_answer(match: Match) -> Finding | None:
    """The assistant asked "How long are you there?"."""
    said, note, talk = match.said, match.note, match.conversation
    if not (said and note and match.form in ONGOING_FORMS) or note.is_dated or match.is_side:
        return None
    stored = match.stored[0]
    later = (at for at in talk.turns if at > place_of(said) and talk.day(at) == match.today)
    answers = (talk.claims(at) for at in later if _answers_how_long(stored, at, talk))
    ends = (
        claim.evidence(mark)
        for each in answers
        for claim in each[:2]
        for mark in claim.marked("end")
    )
    end = next(ends, None) if stored.aspect in (None, "standing", "ongoing") else None
    return _finding(match, end, stored.evidence()) if end else None


def detect(match: Match) -> Finding | None:
    given = match.given_end
    if given:
        return _of_the_fact(match, given)
    return _of_what_it_led_to(match) or _of_a_later_answer(match)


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
    is_in_doubt=is_carefully_worded,
    symptom=symptom,
)
