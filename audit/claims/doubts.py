"""Words about time that stand by a fact, and that no rule has made sense of.

They may hold the very thing that seems lost, so they turn that loss into `unclear`.
"""

from collections.abc import Iterator
from datetime import date
from itertools import pairwise

from audit.claims.claim import Claim
from audit.claims.ends import When, agree, event_of
from audit.claims.tokens import Token, has, spells
from audit.claims.topic import Topic

_VAGUE = (
    *("vague-passing", "vague-lasting", "vague-elsewhere", "vague-recent"),
    *("changing", "believing", "weighing", "intending"),
)
_MOST_FOREIGN_WORDS = 2


def _is_attached(clause: Claim, claim: Claim, topic: Topic, *, loosely: bool = False) -> bool:
    """Whether a clause may be about the fact, though not all of its words are known to be."""
    foreign = [
        t for t in clause.keys + clause.tokens if topic.is_foreign(t) and not t.among(*_VAGUE)
    ]
    if clause.place == claim.place or not foreign:
        return True
    if len(foreign) > _MOST_FOREIGN_WORDS or any(
        t in foreign for t in clause.keys + clause.subject
    ):
        return False
    words = [token for token in clause.tokens if token.text != "something"]
    has_its_verb = any(token.lemma == topic.verb for token in words)
    is_tied = (
        has_its_verb or has(words, "thing-pronoun", "closing") or spells(words, "only", "just")
    )
    return is_tied or (loosely and (clause.joint == "bracket" or clause.opens_with("contrast")))


def _stands_alone(token: Token, clause: Claim, topic: Topic) -> bool:
    """Tells "a short arrangement" from "a short commute", and from the user's own words."""
    place = clause.tokens.index(token)
    before = [each for each in clause.tokens[:place][-1:] if not each.word.inflection]
    nouns = before + clause.tokens[place + 1 : place + 3]
    if len(nouns) > 1 and not nouns[-2].among("determiner", "owner"):
        nouns.pop()
    is_own = token.lemma in topic.own
    return not is_own and all(each.among(*_VAGUE) or not topic.is_foreign(each) for each in nouns)


def _looks_back(clause: Claim) -> bool:
    """Whether its dates are those of a start, a report or the note's own upkeep."""
    verb = clause.predicate
    is_past = bool(verb and (verb.is_perfect or verb.aspect in ("past", "begun")))
    return is_past or has(clause.keys + clause.tokens, "since", "upkeep", "starting")


def _hints_at_change(token: Token, clause: Claim) -> bool:
    """As in "a passing thing", "that won't always be so" and "but is thinking of moving"."""
    if token.among("vague-passing"):
        return True
    if clause.negation:
        is_last = not any(each.is_content for each in clause.tokens if each.start > token.start)
        return token.among("vague-lasting", "permanent") and (
            is_last or token.lemma not in ("stay", "keep")
        )
    is_another = token.text in ("new", "another") and clause.opens_with("contrast")
    is_unsure = has(clause.tokens, "asking", "hedge", "hedging-modal") or spells(
        clause.tokens, "open"
    )
    changes = is_another or token.among("changing", "vague-elsewhere", "ending")
    return changes and (is_unsure or clause.modality != "fact")


def _loose_signs(clause: Claim, topic: Topic, *, or_currency: bool) -> Iterator[Token]:
    if clause.conjunction == "which" and clause.stance and clause.is_shown_by("hedging-modal"):
        yield clause.stance  # "which may not be so later"
    for before, token in pairwise([None, *clause.tokens]):
        assert token
        is_a_span = token.when and token.text.startswith(("pending ", "as of today", "this "))
        is_own_verb = (token.lemma, token.word.inflection) == (topic.verb, "ing")
        is_hidden = is_own_verb and before and before.text in ("up", "out", "off", "themselves")
        is_recent = or_currency and token.among("vague-recent")
        if (is_a_span and not _looks_back(clause)) or is_hidden or is_recent:
            yield token


def unread_signs(claim: Claim, topic: Topic, *, or_currency: bool) -> Iterator[Token]:
    for clause in [claim, *claim.comments]:
        is_meanwhile = clause.conjunction.startswith("whil")
        if is_meanwhile and clause.subject:
            yield from (token for token in clause.tokens if token.among("vague-waiting"))
        if is_meanwhile or _is_attached(clause, claim, topic, loosely=True):
            hints = (token for token in clause.tokens if _hints_at_change(token, clause))
            yield from (token for token in hints if _stands_alone(token, clause, topic))
        if _is_attached(clause, claim, topic):
            yield from _loose_signs(clause, topic, or_currency=or_currency)


def _hints_at_the_past(token: Token, clause: Claim) -> bool:
    if token.text == "old" or (token.text == "before" and token is not clause.tokens[-1]):
        return False
    return token.among("past", "past-adjective", "vague-bygone") or token.text.endswith(" ago")


def unread_past(claim: Claim, topic: Topic) -> Iterator[Token]:
    for clause in [claim, *claim.comments]:
        if _is_attached(clause, claim, topic, loosely=True) and not (
            clause.verb and _looks_back(clause)
        ):
            hints = (token for token in clause.tokens if _hints_at_the_past(token, clause))
            yield from (token for token in hints if _stands_alone(token, clause, topic))


def echoes(token: Token, spoken: When, today: date | None) -> bool:
    """Whether a token may be the user's end: its date, or a word of its event."""
    is_a_range = token.kind == "since" and " to " in token.text
    if not (token.when and (is_a_range or token.kind in ("date", "length", "end"))):
        return token.kind == "word" and any(spoken.event & event_of([token.lemma]))
    has_come = (
        today and token.when.day and token.when.has_begun(today) and not spoken.has_begun(today)
    )
    is_a_stamp = token.kind == "date" and has_come
    return bool(agree(spoken, token.when, today)) and not is_a_stamp


def _gives_a_measure(clause: Claim, topic: Topic) -> bool:
    """As in "Weeks left: 6"."""
    asks_how_long = any(
        t.among("vague-measure", "until", "ending") or t.kind == "end" for t in clause.keys
    )
    return asks_how_long and topic.covers(clause.keys) and clause.tokens[0].kind == "number"


def unread_ends(claim: Claim, topic: Topic, spoken: When, today: date | None) -> Iterator[Token]:
    if spoken.event and not spoken.day:  # The same event, perhaps, in other words.
        yield from (mark.token for mark in claim.marked("date") if mark.token.text == "while")
        yield from (token for token in claim.tokens if token.text == "during")
    for clause in [claim, *claim.comments]:
        if _gives_a_measure(clause, topic):
            yield clause.tokens[0]
        waits = any(token.lemma in ("wait", "while", "during") for token in clause.tokens)
        times = (t for t in clause.tokens if t.when or waits or clause.place != claim.place)
        found = [
            token for token in times if echoes(token, spoken, today) and not topic.holds(token)
        ]
        with_event = topic | Topic(own=frozenset(token.lemma for token in found))
        if found and _is_attached(clause, claim, with_event) and not _looks_back(clause):
            yield from found
