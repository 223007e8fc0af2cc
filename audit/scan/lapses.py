"""Whether a fact has run out by itself: its end has passed, or it has not come up for long."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from audit.application.quotes import day_in_words
from audit.claims import Claim
from audit.claims.claim import Mark
from audit.claims.dates import LENGTH
from audit.claims.forms import days_of, end_of, form_of, is_to_come
from audit.claims.likeness import Vocabulary
from audit.claims.reading import words_of
from audit.claims.text import Folded
from audit.model import Form
from audit.scan import cues
from audit.scan.cases import Later
from audit.scan.facts import Fact, claims_in
from audit.scan.results import Standing, State, Terms

_MENTIONED = 0.6
"""The share of a fact's words that makes a later sentence a mention of it."""


class End(NamedTuple):
    day: date
    words: str


def lapse(fact: Fact, mentions: Sequence[Later], terms: Terms) -> Standing | None:
    if not fact.is_live:
        return None
    said, stored = users_end(fact), _end(fact.stored, fact.day)
    end = said or stored
    if end and end.day >= terms.as_of:
        return None
    if end:
        if not stored and _goes_on(fact, mentions, end.day, terms):
            return None
        who = "The user said" if said else "The note says"
        reason = f"{who} “{end.words}”, which was over on {day_in_words(end.day)}."
        return Standing(State.EXPIRED, reason, end.day)
    if fact.day is None or (terms.as_of - fact.day).days < terms.aged_after:
        return None
    if not (sign := _passing(fact)):
        return None
    heard = max([fact.day, *(c.said_on or fact.day for c in _mentions(fact, mentions))])
    if (days := (terms.as_of - heard).days) < terms.aged_after:
        return None
    return Standing(State.AGED, f"It was {sign}, and has not come up for {days:,} days.", heard)


def users_end(fact: Fact) -> End | None:
    said = fact.said
    if said is None:
        return None
    # The day of an event is not the end of a standing fact that the same words imply.
    is_the_event = (
        fact.stored.modality == "planned"
        or _is_dated(fact.stored)
        or fact.stored.aspect == "ongoing"
    )
    return _end(said, fact.day, events=is_the_event)


def _is_dated(claim: Claim) -> bool:
    return any(mark.token.when for mark in claim.marked("date", "closing", "end"))


def _end(claim: Claim, today: date | None, *, events: bool = True) -> End | None:
    """The last day on which the claim can hold, or its event take place."""
    if today is None:
        return None
    mark = end_of(claim)
    if mark is None and events and not cues.RECURRING.search(claim.text):
        mark = is_to_come(claim) or _at_hand(claim, today)
    periods = days_of(claim, mark, today) if mark else []
    if not (mark and periods):
        return None
    first, last = periods[0]
    # A length is read with some slack on either side.
    day = first + (last - first) // 2 if _is_a_length(mark) else last
    return End(day, claim.evidence(mark).words)


def _is_a_length(mark: Mark) -> bool:
    when = mark.token.when
    return when is not None and getattr(when.day, "re", None) is LENGTH


def _at_hand(claim: Claim, today: date) -> Mark | None:
    """A day that had begun when it was said: "tonight", "this week"."""
    if claim.aspect in ("past", "perfect", "past-ongoing", "begun") and claim.modality != "planned":
        return None
    for mark in claim.marked("date", "closing"):
        when = mark.token.when
        if when and not when.looks_back and any(p.last >= today for p in when.periods(today)[:1]):
            return mark
    return None


def _passing(fact: Fact) -> str | None:
    """How it was put, if that was as temporary or as a plan."""
    stored, said = fact.stored, fact.said or fact.stored
    if said.marked("permanent") or stored.marked("permanent"):
        return None
    if marks := said.marked("temporary"):
        return f"temporary (“{said.evidence(marks[0]).words}”)"
    if stored.modality in ("planned", "hedged") and (_is_a_plan(stored) or _is_a_plan(said)):
        return "a plan"
    if stored.marked("temporary") and not (said.verb and form_of(said) is Form.SIMPLE):
        return f"temporary (“{stored.evidence(stored.marked('temporary')[0]).words}”)"
    form = form_of(said)
    is_ongoing = form in (Form.PROGRESSIVE, Form.PERFECT_PROGRESSIVE) and fact.said is not None
    if is_ongoing and not (
        said.verb
        and not said.marked("since", "length")
        and not cues.LASTING.search(f"{said.text} {stored.text}")
    ):
        return None
    if is_ongoing or (fact.said and form in (Form.FOR_NOW, Form.AT_THE_MOMENT, Form.BOUNDED)):
        return f"temporary (“{said.text}”)"
    return None


def _is_a_plan(claim: Claim) -> bool:
    """A wish with no word of time is a taste: "wants short answers"."""
    if claim.negation or claim.stance is None:
        return False
    if any(token.among("plan") for token in claim.keys + claim.tokens):
        return True
    if claim.modality == "hedged":
        is_an_act = claim.verb is not None and claim.verb.lemma not in ("be", "have")
        return claim.stance.among("weighing") or (claim.stance.among("hedging-modal") and is_an_act)
    return claim.modality == "planned" and not cues.WISHING.fullmatch(claim.stance.lemma)


def _mentions(fact: Fact, mentions: Sequence[Later]) -> Iterator[Claim]:
    for later in mentions:
        text = f"{later.line.content} {later.question.content if later.question else ''}"
        if Vocabulary(words_of(Folded(text).text)).share(fact.words) >= _MENTIONED:
            claims = claims_in(later)
            yield from sorted(
                claims, key=lambda c: -Vocabulary(c.words + c.borrowed).share(fact.words)
            )[:1]


def _goes_on(fact: Fact, mentions: Sequence[Later], ended: date, terms: Terms) -> bool:
    """Whether the user later put the end off, or said that it held after all."""
    for claim in _mentions(fact, mentions):
        if end := _end(claim, claim.said_on, events=False):
            return end.day >= terms.as_of
        is_after = claim.said_on and claim.said_on > ended
        if (
            is_after
            and form_of(claim) not in (None, Form.PERFECT)
            and cues.CONTINUED.search(claim.text)
        ):
            return True
    return False
