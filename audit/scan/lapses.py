"""Whether a fact has run out by itself: its end has passed, or it has not come up for long."""

from collections.abc import Iterator, Sequence
from datetime import date

from audit.application.quotes import day_in_words
from audit.claims import Claim
from audit.claims.forms import form_of, is_present
from audit.claims.likeness import Vocabulary
from audit.claims.sentences import plain
from audit.model import Form
from audit.scan import cues
from audit.scan.cases import Later
from audit.scan.ends import notes_end, term_of, users_end
from audit.scan.facts import Fact
from audit.scan.news import news_in
from audit.scan.results import Standing, State, Terms
from audit.scan.words import vocabulary_of

_MENTIONED = 0.6
"""The share of a fact's words that makes a later sentence a mention of it."""
_ONGOING = (Form.PROGRESSIVE, Form.PERFECT_PROGRESSIVE)


def lapse(fact: Fact, mentions: Sequence[Later], terms: Terms) -> Standing | None:
    said, stored = users_end(fact), notes_end(fact)
    if end := said or stored:
        if end.day >= terms.as_of or (not stored and _goes_on(fact, mentions, end.day, terms)):
            return None
        who = "The user said" if said else "The note says"
        reason = f"{who} “{end.words}”, which was over on {day_in_words(end.day)}."
        return Standing(State.EXPIRED, reason, end.day)
    if not (fact.is_live and fact.day and (terms.as_of - fact.day).days >= terms.aged_after):
        return None
    if not (how := _passing(fact)):
        return None
    heard = max([fact.day, *(claim.said_on or fact.day for claim in _mentions(fact, mentions))])
    if (days := (terms.as_of - heard).days) < terms.aged_after:
        return None
    return Standing(State.AGED, f"It was {how}, and has not come up for {days:,} days.", heard)


def _passing(fact: Fact) -> str | None:
    """How it was put, if that was as temporary or as a plan."""
    claims = (fact.stored, *fact.sayings)
    if fact.is_a_trait and not any(claim.marked("temporary") for claim in claims):
        return None
    if cues.PLAN.search(fact.text):
        return "a plan"
    if any(claim.marked("permanent") for claim in claims):
        return None
    if fact.stored.modality in ("planned", "hedged") and any(map(_is_a_plan, claims)):
        return "a plan"
    return next((f"temporary (“{sign}”)" for sign in _signs(fact) if sign), None)


def _signs(fact: Fact) -> Iterator[str | None]:
    """The words that may show it to be temporary, the plainest first."""
    yield from (_sign(said, own_words=fact.is_a_role) for said in fact.sayings)
    forms = {said: form_of(said) for said in fact.sayings}
    is_put_as_lasting = any(said.verb and form is Form.SIMPLE for said, form in forms.items())
    if not is_put_as_lasting or any(cues.TEMPORARY.search(each.text) for each in fact.neighbours):
        yield _sign(fact.stored)
    for said, form in forms.items():
        if form in (Form.AT_THE_MOMENT, Form.BOUNDED) or (
            form in _ONGOING and _is_brief(said, fact)
        ):
            yield said.text


def _is_brief(said: Claim, fact: Fact) -> bool:
    """Whether an -ing form tells of an arrangement: "I'm sleeping on the sofa"."""
    if not said.verb or said.modality != "fact" or said.marked("since", "length"):
        return False
    if any(helper.lemma == "keep" for helper in said.verb.helpers):
        return False
    is_a_main_verb = said.verb.helpers or (
        said.joint != "complement" and said.complement and not plain(said.subject)
    )
    if fact.head or not is_a_main_verb:
        return False
    return not (cues.LASTING.search(f"{said.text} {fact.text}"))


def _sign(claim: Claim, *, own_words: bool = False) -> str | None:
    """Words such as "for now" and "for a while". A neighbouring clause's verb is too weak."""
    is_elapsed = not is_present(claim) or (claim.predicate and claim.predicate.is_perfect)
    for mark in claim.marked("temporary", "length"):
        token = mark.token
        if mark.kind == "length":
            is_a_sign = not (token.when or is_elapsed)
        else:
            is_a_sign = token in claim.tokens or not token.among(
                "ending", "passing-verb", "changing"
            )
        if is_a_sign and (token in claim.tokens or not own_words):
            return claim.evidence(mark).words
    found = None if is_elapsed else cues.TEMPORARY.search(claim.text)
    return found[0] if found else None


def _is_a_plan(claim: Claim) -> bool:
    """A wish for a thing is a taste: "wants short answers"."""
    if claim.negation or claim.stance is None or cues.RECURRING.search(claim.text):
        return False
    if any(token.among("plan") for token in claim.keys + claim.tokens):
        return True
    if claim.who.is_thing and claim.stance.among("will", "hedging-modal"):
        return False
    if claim.modality == "hedged":
        is_an_act = claim.verb is not None and claim.verb.lemma not in ("be", "have")
        return claim.stance.among("weighing") or (claim.stance.among("hedging-modal") and is_an_act)
    is_to_do = bool(claim.verb and claim.verb.helpers and claim.verb.lemma not in ("be", "have"))
    return claim.modality == "planned" and (
        is_to_do or not cues.WISHING.fullmatch(claim.stance.lemma)
    )


def _mentions(fact: Fact, mentions: Sequence[Later]) -> Iterator[Claim]:
    """Of each message that brings the fact up, the clause that does."""

    def share(claim: Claim) -> float:
        return Vocabulary(claim.words + claim.borrowed).share(fact.words)

    for later in mentions:
        if vocabulary_of(later.text).share(fact.words) >= _MENTIONED and news_in(later).claims:
            yield max(news_in(later).claims, key=share)


def _goes_on(fact: Fact, mentions: Sequence[Later], ended: date, terms: Terms) -> bool:
    """Whether the user later put the end off, or said that it held after all."""
    for claim in reversed(list(_mentions(fact, mentions))):
        if claim.said_on is None:
            continue
        if end := term_of(claim, claim.said_on):
            return end.day >= terms.as_of
        holds = claim.modality == "fact" and is_present(claim) and not claim.negation
        if holds and claim.said_on > ended and cues.CONTINUED.search(claim.text):
            return True
    return False
