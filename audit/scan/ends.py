"""The day on which a fact ends by itself, as the user or the note gives it."""

from datetime import date
from typing import NamedTuple

from audit.claims import Claim
from audit.claims.forms import end_of, is_present
from audit.claims.tokens import Token
from audit.scan import cues
from audit.scan.facts import Fact


class End(NamedTuple):
    day: date
    words: str


def notes_end(fact: Fact) -> End | None:
    stored, today = fact.stored, fact.day
    if today is None or stored.modality in ("asked", "supposed"):
        return None
    if fact.is_live:
        return term_of(stored, today) or _event(fact, stored, today)
    # A past tense is over already, unless it is a participle: "a tooth removed on Friday".
    is_ahead = fact.said and fact.said.aspect == "ongoing" and not stored.marked("past")
    end = _event(fact, stored, today, is_ahead=True) if is_ahead else None
    return end if end and end.day >= (stored.said_on or today) else None


def users_end(fact: Fact) -> End | None:
    stored, today = fact.stored, fact.day
    if today is None:
        return None
    noted = notes_end(fact)
    if not (fact.is_live or noted):
        return None
    # The day of an event is no end of a standing fact that the same words imply.
    is_an_event = noted or _is_ahead(stored) or cues.EVENT.search(fact.text)
    for said in fact.sayings:
        end = term_of(said, today) or (_event(fact, said, today) if is_an_event else None)
        if end and end.day >= today:
            # "Until the 29th" names no month, and the note may know which is meant.
            is_vague = noted and noted.day.day == end.day.day and cues.BARE_DAY.search(end.words)
            return None if is_vague else end
    return _trailing_term(fact, today)


def _trailing_term(fact: Fact, today: date) -> End | None:
    """One that follows the fact: "She gave me drops, to be used for a week"."""
    said = fact.said
    if said is None or not fact.sayings or fact.is_a_trait or fact.is_a_role:
        return None
    for claim in fact.neighbours:
        is_its_own = claim.place == said.place
        leans_on_it = (
            claim.place == said.place + 1
            and (claim.sentence == said.sentence or not (claim.verb or _is_whole(said)))
            and not any(token.is_content or token.among("speaker") for token in claim.subject)
        )
        is_an_order = claim.tokens[0].text == "to" or cues.ORDERED.search(claim.text)
        has_elapsed = claim.verb and claim.verb.is_over and not is_an_order
        if (is_its_own or leans_on_it) and not (has_elapsed or claim.modality == "asked"):
            for token in claim.tokens:
                is_a_term = token.kind == "end" or cues.SHORT_TERM.match(token.text)
                if is_a_term and (end := _last_day(claim, token, today)) and end.day >= today:
                    return end
    return None


def _is_whole(said: Claim) -> bool:
    return bool(said.verb) and is_present(said)


def term_of(claim: Claim, today: date) -> End | None:
    """An end that it gives itself: "until May", "no running for ten days"."""
    if mark := end_of(claim):
        ends = (_last_day(claim, each.token, today) for each in (mark, *claim.marked("end")))
        return next(filter(None, ends), None)
    if not is_present(claim) or (claim.predicate and claim.predicate.is_perfect):
        return None  # Its lengths have elapsed.
    for token in claim.tokens:
        is_a_ban = claim.negation and token.text.startswith("for ")
        if token.kind == "length" and (is_a_ban or cues.OPENS_TERM.search(_before(claim, token))):
            return _last_day(claim, token, today)
    return None


def _before(claim: Claim, token: Token) -> str:
    return claim.source.text[claim.span[0] : token.start].rstrip()


def _is_ahead(claim: Claim) -> bool:
    return claim.modality == "planned" or claim.aspect == "ongoing"


def _event(fact: Fact, claim: Claim, today: date, *, is_ahead: bool = False) -> End | None:
    """The day of something that was still to come, or at hand: "on 5 March", "tonight"."""
    if any(cues.RECURRING.search(each.text) for each in (claim, fact.said) if each) or (
        fact.is_a_trait and not _is_ahead(fact.stored)
    ):
        return None
    is_ahead = is_ahead or _is_ahead(claim)
    for mark in claim.marked("date", "closing", "length", "since"):
        token, when = mark.token, mark.token.when
        if not (when and when.day) or when.looks_back or _names_a_habit(claim, token):
            continue
        is_a_start = mark.kind == "since" and not (
            cues.RANGE.search(token.text) or cues.EVENT.search(claim.text)
        )
        is_a_length = mark.kind == "length" and not token.text.startswith(("by ", "in ", "within "))
        if (is_a_start and not is_ahead) or is_a_length or token.text.startswith(("since", "ever")):
            continue
        for first, last in when.periods(today)[:1]:
            # With no year, "in March" after a past tense is the March that was.
            is_to_come = is_present(claim) or is_ahead or cues.AHEAD.search(token.text)
            is_at_hand = is_ahead or (when.is_relative and is_present(claim) and claim.verb)
            if (first > today and is_to_come) or (last >= today and is_at_hand):
                return _last_day(claim, token, today)
    return None


def _names_a_habit(claim: Claim, token: Token) -> bool:
    """As in "teaches the Tuesday class", or "rents out boats in summer"."""
    tokens = claim.tokens
    if claim.aspect != "standing" or claim.modality != "fact":
        return False
    if cues.SEASON.fullmatch(token.text):
        return True
    if token not in tokens[1:-1]:
        return False
    place = tokens.index(token)
    describes = tokens[place - 1].among("determiner") and tokens[place + 1].is_content
    return describes and not cues.EVENT.search(claim.text)


def _last_day(claim: Claim, token: Token, today: date) -> End | None:
    if not (token.when and (periods := token.when.periods(today))):
        return None
    # "For the summer", said in July, is this one.
    first, last = min(periods) if token.text.startswith(("for ", "thr")) else periods[0]
    # A length is read with some slack on either side.
    day = first + (last - first) // 2 if token.when.is_a_length else last
    return End(day, claim.evidence(token).words)
