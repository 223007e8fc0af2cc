"""The words of one clause that say something about time."""

import re
from collections.abc import Iterator
from typing import cast

from audit.claims.claim import Claim, Mark, MarkKind
from audit.claims.sentences import plain
from audit.claims.tokens import ADJECTIVES, TIMES, Token, has, spells
from audit.claims.topic import Topic

_KINDS: dict[str, MarkKind] = {
    "currency": "currency",
    "currency-adjective": "currency",
    "temporary": "temporary",
    "temporary-adjective": "temporary",
    "passing-verb": "temporary",
    "permanent": "permanent",
    "past": "past",
    "past-adjective": "past",
    "as-of": "as-of",
}
_WAS = re.compile(r" (?:was|were) ")
_GIVES_A_REASON = ("for", "during", "due to", "because of", "pending", "as", "per", "by", "there")


def _kind_of(token: Token) -> MarkKind | None:
    if token.kind in TIMES:
        return cast(MarkKind, token.kind)
    return next((kind for name, kind in _KINDS.items() if name in token.lists), None)


def _describes_it(tokens: list[Token], place: int, topic: Topic, *, central: bool) -> bool:
    """Tells "their current job at X" from "works at X with their current partner"."""
    token, stop = tokens[place], place + 1
    while stop < len(tokens) and tokens[stop].is_content:
        stop += 1
    phrase = tokens[place + 1 : stop]
    before = [
        each
        for each in tokens[:place]
        if not each.among("determiner", "owner", "speaker") and not each.is_adverbial
    ]
    lead = before[-1] if before else None
    if token.text == "retired" and token.tag != "JJ" and not phrase:
        return False
    if (token.text == "ex" and not phrase) or (token.text == "history" and phrase):
        return False  # "My ex", "a history degree"
    if token.text == "old":  # "Their old job", but not "an old hatchback"
        return len(tokens) == 1 or bool(
            phrase
            and topic.holds(phrase[-1])
            and phrase[0].kind == "word"
            and (not place or tokens[place - 1].among("owner"))
        )
    if not phrase:
        is_kept = lead and lead.lemma in ("stay", "keep", "host", "need", "want")
        return len(tokens) == 1 if token.text == "present" else not is_kept
    if (
        lead
        and lead.tag == "VBG"
        and not lead.among("reporting")
        and not any(each.among("be") for each in before)
    ):
        return False  # "managing temporary staff"
    is_predicate = bool(lead and (lead.text == "as" or lead.among("be")))
    if any(each.is_witness for each in phrase):
        return True
    if (phrase[-1].among("person") and not is_predicate and not topic.holds(phrase[-1])) or (
        lead and lead.among("nearby")
    ):
        return False
    if not central:
        return (
            topic.covers(phrase[-1:])
            and not (
                lead and lead.kind == "word" and topic.holds(lead) and lead.tag.startswith("VB")
            )
        ) or (is_predicate and any(_points_back(tokens, at) for at in range(place)))
    prepositions = [at for at, each in enumerate(tokens[:place]) if each.among("preposition")]
    comes_first = not prepositions or not any(
        each.is_content and not each.tag.startswith("VB") for each in tokens[: prepositions[-1]]
    )
    return (
        is_predicate
        or comes_first
        or phrase[-1].among("filler")
        or (
            phrase[-1].lemma in topic.near
            and phrase[-1].lemma not in topic.own
            and lead is not None
            and lead.text != "to"
        )
    )


def _leads_elsewhere(rest: list[Token], topic: Topic) -> bool:
    """Whether an adverb belongs to what follows it: "and is currently learning to sail"."""
    for token in rest:
        if token.text in _GIVES_A_REASON or token.kind == "end":
            return False
        if topic.is_foreign(token):
            return True
    return False


def _closes(tokens: list[Token], place: int) -> bool:
    """As in "is done in May" and "won't be there after May", but not "is out on Friday"."""
    if not place:
        return False
    lead = tokens[place - 1]
    if lead.text in ("after", "beyond", "before"):
        return any(token.among("negation") for token in tokens[:place])
    follows_be = place > 1 and tokens[place - 2].among("be") and lead.text != "out"
    return lead.among("closing") and (place == 1 or follows_be)


def _points_back(tokens: list[Token], place: int) -> bool:
    """Whether a pronoun stands for the fact, as in "labelling it temporary"."""
    if tokens[place].text == "this":
        return all(token.kind != "word" for token in tokens[place + 1 : place + 2])
    return tokens[place].text in ("it", "its")


def _reach(tokens: list[Token], topic: Topic) -> int:
    """How much of a neighbouring clause is about the fact.

    One word of its own can be a verb of saying or thinking, if a pronoun then leads back.
    """
    foreign = [place for place, token in enumerate(tokens) if topic.is_foreign(token)]
    first, second = [*foreign, len(tokens), len(tokens)][:2]
    return second if any(_points_back(tokens, at) for at in range(first, second)) else first


def _marks(
    tokens: list[Token], topic: Topic, ending: Token | None, *, central: bool
) -> Iterator[Mark]:
    for place, token in enumerate(tokens if central else tokens[: _reach(tokens, topic)]):
        kind, start = _kind_of(token), token.start
        before = tokens[max(place - 2, 0) if central else 0 : place]
        is_denied = has(before, "negation", "instead")
        if token.text.startswith(("for ", "at ")) and token.kind == "cue":
            is_denied = spells(before[-1:], "not", "just", "only") and is_denied
        if (token.among("ending") and token.word.inflection != "ed") or (
            token.among("ending") and before and before[-1].among("be")
        ):
            ending = token
        if token.text == "stay" and central and (token.tag == "NN" or len(tokens) == 1):
            kind = "temporary"  # "A stay" implies an end.
        if token.text == "over" and token is tokens[-1] and before and before[-1].text == "is":
            kind = "past"
        if kind == "end" and _WAS.search(token.text):
            kind = "past"  # "until I was ten"
        outlasts_a_denial = kind in ("permanent", "end", "as-of", "date") or (
            kind == "length" and token.text.startswith("for")
        )
        if kind is None or (is_denied and not outlasts_a_denial):
            continue
        if kind == "permanent" and is_denied:
            kind = "temporary"
        elif token.among(*ADJECTIVES):
            if not _describes_it(tokens, place, topic, central=central):
                continue
        elif (
            kind in ("date", "length", "since")
            and token.when
            and (ending or _closes(tokens, place))
            and not token.when.looks_back
            and kind != "since"
        ):
            kind, start = "closing", min(start, ending.start if ending else start)
        elif (
            token.kind not in ("end", "as-of")
            and not central
            and _leads_elsewhere(tokens[place + 1 :], topic)
        ):
            continue
        yield Mark(kind, token, (start, token.stop))


def marks_of(claim: Claim, topic: Topic, *, central: bool) -> list[Mark]:
    """A `central` clause states the fact, so its adverbs are the fact's.

    In a neighbouring one they count only until it turns to something else.
    """
    keys = claim.keys or claim.heading
    if (
        any(
            token.among("upkeep") and not token.among("ending")
            for token in keys or claim.tokens[:2]
        )
        and not central
    ):
        return []
    if claim.tokens[0].among("empty-value") and keys and len(claim.tokens) == 1:
        # "Permanent: false" and "Current: no" each say the opposite of their key.
        opposites: dict[MarkKind, MarkKind] = {"permanent": "temporary", "currency": "past"}
        is_denied = claim.tokens[0].among("no") or claim.tokens[0].text == "false"
        found = _marks(keys, topic, None, central=False) if is_denied else ()
        return [
            mark._replace(kind=opposites[mark.kind]) for mark in found if mark.kind in opposites
        ]
    if not central and not topic.covers(claim.keys):
        return []
    ending = next((t for t in keys if t.among("ending", "until") or t.text == "to"), None)
    last = next((token for token in reversed(plain(claim.tokens)) if token.among("ending")), None)
    if (
        last
        and last.word.inflection != "ed"
        and any(
            token.when for token in claim.tokens[: claim.tokens.index(last)][-1:] + claim.tokens[:1]
        )
        or last
        and not central
        and any(token.when for token in claim.tokens)
        and topic.covers(claim.tokens)
        and last.word.inflection != "ed"
    ):
        ending = last  # "May is their last month"
    if claim.verb and claim.verb.main.among("ending") and not claim.verb.is_over:
        ending = claim.verb.main if not central or any(t.when for t in claim.subject) else ending
    return [
        *(
            _marks(claim.heading, topic, None, central=not (claim.verb or claim.keys))
            if central
            else ()
        ),
        *(
            _marks(claim.keys, topic, None, central=central)
            if not plain(claim.subject)
            or all(
                token.among(*ADJECTIVES, "empty-key", "filler") or token.kind != "word"
                for token in claim.keys
            )
            and not any(token.among("past-adjective") for token in claim.keys)
            else ()
        ),
        *_marks(claim.tokens, topic, ending, central=central),
    ]
