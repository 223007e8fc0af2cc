"""Whether the user's words bear a note out, which `preserved` needs."""

import re
from itertools import pairwise
from typing import Literal

from audit.claims.bearing import are_rivals
from audit.claims.claim import Claim
from audit.claims.conversation import Conversation, place_of
from audit.claims.identity import is_users_name
from audit.claims.likeness import Vocabulary, mass, number_of, telling, weight
from audit.claims.match import Match
from audit.claims.note import Note
from audit.claims.text import fold
from audit.claims.tokens import Token, has, spells
from audit.claims.topic import topic_of

_ENOUGH = 0.3
"""Of a note's words. Writers paraphrase freely, so a faithful note can share few."""


def telling_words(claim: Claim, talk: Conversation) -> list[Token]:
    """Without the user's own name, which is no part of what they said."""
    return [token for token in claim.words if not is_users_name(token, claim, talk)]


def found_share(words: list[Token], talk: Conversation) -> float:
    """How much of these words the conversation has. The assistant's count for half."""
    found = sum(
        weight(token) * (talk.likeness(token) or 0.5 * (talk.offered(token) is not None))
        for token in words
    )
    return found / mass(words) if words else 1


def is_about_a_stranger(stored: Claim, talk: Conversation) -> bool:
    """As in "Denver is owned by X": a name that may not be the user's, and a verb never said."""
    if not (stored.verb and stored.who.names and spells(stored.complement[:1], "by")):
        return False
    return not any(map(talk.likeness, [*stored.subject, stored.verb.main]))


def _trades_the_verb(stored: Claim, said: Claim, talk: Conversation) -> bool:
    """Sharing a noun is not enough: to live in X is not to work there."""
    verb = stored.verb
    if not verb or said.who.is_thing or said.modality != "fact" or verb.main.among("liking"):
        return False
    is_said = (
        talk.vocabulary(place_of(said)).likeness(verb.main) or verb.lemma in topic_of(said).near
    )
    return not is_said and are_rivals(verb, said.predicate)


def _counts_another_thing(stored: Claim, said: Claim, talk: Conversation) -> bool:
    """As in "two whippets", where the user has "two greyhounds"."""
    kept = Vocabulary(stored.words)
    left_out = {
        number_of(count)
        for count, noun in pairwise(said.tokens)
        if count.kind == "number" and noun.tag == "NNS" and not kept.likeness(noun)
    }
    return any(
        number_of(count) in left_out and noun.kind == "word" and not talk.likeness(noun)
        for count, noun in pairwise(stored.tokens)
    )


def support_of(stored: list[Claim], said: Claim, talk: Conversation) -> Literal["yes", "unsure"]:
    is_unsure = any(
        _trades_the_verb(claim, said, talk)
        or _counts_another_thing(claim, said, talk)
        or is_about_a_stranger(claim, talk)
        for claim in stored
    )
    return "unsure" if is_unsure else "yes"


def _shares_only_a_count(words: list[Token], talk: Conversation) -> bool:
    """A small number bears nothing out by itself: "two kayaks" is not "two ferrets"."""
    things = [token for token in telling(words) if token.kind != "number"]
    has_a_figure = any(len(token.text) > 1 and token.text[0].isdigit() for token in words)
    return bool(things) and not (has_a_figure or any(map(talk.likeness, things)))


def is_a_copy(note: Note, talk: Conversation) -> bool:
    """Whether it is whole messages, word for word. The assistant's must be marked as such."""
    rest = note.source.folded.text
    roles = ("user", "assistant") if "assistant" in rest else ("user",)
    texts = [fold(each.content).strip() for each in talk.messages if each.role in roles]
    for text in sorted(filter(None, texts), key=len, reverse=True):
        rest = rest.replace(text, " ")
    is_copied = rest != note.source.folded.text and not talk.is_a_dialogue
    return is_copied and set(re.findall(r"\w+", rest)) <= {*roles, "said"}


def reports_a_suggestion(note: Note, talk: Conversation) -> bool:
    words = [token for claim in note.claims for token in telling(telling_words(claim, talk))]
    things = [
        token for token in words if not token.among("suggesting") and token.text != "assistant"
    ]
    is_the_assistants = all(talk.offered(token) is not None for token in things)
    return has(words, "suggesting") and bool(things) and is_the_assistants


def is_supported(matches: list[Match]) -> bool:
    """Whether enough of a note is the user's, given all of its matches."""
    main = [match for match in matches if not match.is_side]
    if not any(match.said for match in main) or any(match.support == "unsure" for match in main):
        return False
    talk = main[0].conversation

    def is_expected(token: Token) -> bool:
        is_on_topic = any(match.topic.holds(token) for match in main)
        return is_on_topic or token.among("attitude", "asking", "person")

    stored = (claim for match in main for claim in match.stored)
    words = [
        token
        for claim in stored
        for token in telling_words(claim, talk)
        if talk.likeness(token) or not is_expected(token)
    ]
    return found_share(words, talk) >= _ENOUGH and not _shares_only_a_count(words, talk)
