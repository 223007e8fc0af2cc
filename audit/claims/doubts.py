"""Words about time that stand by a fact, and that no rule has made sense of.

They may hold the very thing that seems lost, so they turn that loss into `unclear`.
"""

from collections.abc import Iterator
from datetime import date

from audit.claims.claim import Claim
from audit.claims.ends import When, agree, event_of
from audit.claims.tokens import Token
from audit.claims.topic import Topic

_VAGUE = (
    "vague-passing",
    "vague-lasting",
    "vague-elsewhere",
    "vague-recent",
    "changing",
    "believing",
    "weighing",
    "intending",
)
_MOST_FOREIGN_WORDS = 2


def _is_attached(clause: Claim, claim: Claim, topic: Topic, *, loosely: bool = False) -> bool:
    """Whether a clause may be about the fact, though not all of its words are known to be."""
    if clause.place == claim.place:
        return True
    foreign = [
        t for t in clause.keys + clause.tokens if topic.is_foreign(t) and not t.among(*_VAGUE)
    ]
    if len(foreign) > _MOST_FOREIGN_WORDS or any(
        token in foreign for token in clause.keys + clause.subject
    ):
        return False
    is_tied = any(
        token.among("thing-pronoun", "closing")
        or token.text in ("only", "just")
        or token.lemma == topic.verb
        for token in clause.tokens
        if token.text != "something"
    )
    return (
        not foreign
        or is_tied
        or (
            loosely
            and (
                clause.joint == "bracket" or bool(clause.opener and clause.opener.among("contrast"))
            )
        )
    )


def _stands_alone(tokens: list[Token], place: int, topic: Topic) -> bool:
    """Tells "a short arrangement" from "a short commute", and from the user's own words."""
    neighbours = [t for t in tokens[max(place - 1, 0) : place] if not t.word.inflection] + tokens[
        place + 1 : place + 3
    ]
    nouns = (
        neighbours[:-1]
        if len(neighbours) > 1 and not neighbours[-2].among("determiner", "owner")
        else neighbours
    )
    return tokens[place].lemma not in topic.own and all(
        t.among(*_VAGUE) or not topic.is_foreign(t) for t in nouns
    )


def _looks_back(clause: Claim) -> bool:
    """Whether its dates are those of a start, a report or the note's own upkeep."""
    verb = clause.predicate
    if verb and (verb.is_perfect or verb.aspect in ("past", "begun")):
        return True
    return any(token.among("since", "upkeep", "starting") for token in clause.keys + clause.tokens)


def _hints_at_change(clause: Claim, topic: Topic) -> Iterator[Token]:
    """As in "a passing thing", "that won't always be so" and "but is thinking of moving"."""
    opener = clause.opener.text if clause.opener else ""
    is_open = not clause.negation and (
        clause.modality != "fact"
        or any(
            t.among("asking", "hedge", "hedging-modal") or t.text == "open" for t in clause.tokens
        )
    )
    for place, token in enumerate(clause.tokens):
        is_another = token.text in ("new", "another") and bool(
            clause.opener and clause.opener.among("contrast")
        )
        changes = token.among("changing", "vague-elsewhere", "ending") or is_another
        waits = opener.startswith("whil") and token.among("vague-waiting") and clause.subject
        is_last = not any(each.is_content for each in clause.tokens[place + 1 :])
        denied = (
            clause.negation
            and token.among("vague-lasting", "permanent")
            and (is_last or token.lemma not in ("stay", "keep"))
        )
        if waits or (
            (token.among("vague-passing") or denied or (changes and is_open))
            and _stands_alone(clause.tokens, place, topic)
        ):
            yield token


def unread_signs(claim: Claim, topic: Topic, *, or_currency: bool) -> Iterator[Token]:
    for clause in [claim, *claim.comments]:
        is_while = bool(clause.opener and clause.opener.text.startswith("whil"))
        if is_while or _is_attached(clause, claim, topic, loosely=True):
            yield from _hints_at_change(clause, topic)
        if not _is_attached(clause, claim, topic):
            continue
        if (
            clause.opener
            and clause.opener.text == "which"
            and clause.stance
            and clause.stance.among("hedging-modal")
        ):
            yield clause.stance  # "which may not be so later"
        for place, token in enumerate(clause.tokens):
            is_a_span = (
                token.text.startswith(("pending ", "as of today", "this "))
                and token.when
                and not _looks_back(clause)
            )
            is_own_verb = (
                (token.lemma, token.word.inflection) == (topic.verb, "ing")
                and place
                and clause.tokens[place - 1].text in ("up", "out", "off", "themselves")
            )
            if is_a_span or is_own_verb or (or_currency and token.among("vague-recent")):
                yield token


def unread_past(claim: Claim, topic: Topic) -> Iterator[Token]:
    for clause in [claim, *claim.comments]:
        if _is_attached(clause, claim, topic, loosely=True) and not (
            clause.verb and _looks_back(clause)
        ):
            hints = (
                (place, t)
                for place, t in enumerate(clause.tokens)
                if (
                    t.among("past", "past-adjective", "vague-bygone")
                    and t.text != "old"
                    and not (t.text == "before" and t is not clause.tokens[-1])
                )
                or t.text.endswith(" ago")
            )
            yield from (
                token for place, token in hints if _stands_alone(clause.tokens, place, topic)
            )


def echoes(token: Token, spoken: When, today: date | None) -> bool:
    """Whether a token may be the user's end: its date, or a word of its event."""
    is_a_range = token.kind == "since" and " to " in token.text
    if token.when and (is_a_range or token.kind in ("date", "length", "end")):
        is_a_stamp = (
            today
            and token.kind == "date"
            and token.when.day
            and token.when.has_begun(today)
            and not spoken.has_begun(today)
        )
        return bool(agree(spoken, token.when, today)) and not is_a_stamp
    return token.kind == "word" and any(spoken.event & event_of([token.lemma]))


def unread_ends(claim: Claim, topic: Topic, spoken: When, today: date | None) -> Iterator[Token]:
    if spoken.event and not spoken.day:  # The same event, perhaps, in other words.
        yield from (mark.token for mark in claim.marked("date") if mark.token.text == "while")
    for clause in [claim, *claim.comments]:
        asks_how_long = any(
            token.among("vague-measure", "until", "ending") or token.kind == "end"
            for token in clause.keys
        ) and topic.covers(clause.keys)
        if asks_how_long and clause.tokens[0].kind == "number":
            yield clause.tokens[0]
        is_own = clause.place == claim.place and not any(
            token.lemma in ("wait", "while", "during") for token in clause.tokens
        )
        found = [
            token
            for token in clause.tokens
            if echoes(token, spoken, today)
            and not topic.holds(token)
            and (token.when or not is_own)
        ]
        with_event = topic | Topic(own=frozenset(token.lemma for token in found))
        if found and _is_attached(clause, claim, with_event) and not _looks_back(clause):
            yield from found
