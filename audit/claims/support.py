"""Whether the user's words bear a note out, which `preserved` needs."""

import re
from itertools import pairwise
from typing import Literal

from audit.claims.bearing import are_rivals
from audit.claims.claim import Claim
from audit.claims.conversation import Conversation, place_of
from audit.claims.distance import first_object
from audit.claims.identity import is_users_name
from audit.claims.lexicon import TOPICS
from audit.claims.likeness import Vocabulary, mass, number_of, telling, weight
from audit.claims.match import Match
from audit.claims.note import Note
from audit.claims.text import fold
from audit.claims.tokens import Token, has, spells
from audit.claims.topic import topic_of

_WAYS_OF_LIFE = ("live", "work", "study", "drive", "own")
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


def _adds_a_tie(stored: Claim, said: Claim, talk: Conversation) -> bool:
    """To speak of a thing is not to have it, use it or live in it: "I research malaria"."""
    verb, things = stored.main_verb, first_object(stored.complement)
    if not (verb and things and said.verb and stored.is_plain and stored.aspect == "standing"):
        return False
    if not verb.among("having", "way-of-life") or stored.who.is_thing:
        return False
    spoken = [token for token in said.words if Vocabulary(things).has(token)]
    is_said = talk.likeness(verb) and verb.is_content
    if not spoken or is_said or verb.lemma in topic_of(said).near:
        return False
    leads = [token for token in said.tokens if token.start < spoken[0].start]
    is_a_subject_matter = spells(leads[-2:], "about") or said.has_verb("looking-on")
    return is_a_subject_matter and not any(map(said.takes_for_granted, spoken))


def _settles_in_passing(stored: Claim, said: Claim, talk: Conversation) -> bool:
    """What happened once is no way of life: "I bought a lamp at X" is not to work there."""
    verb = stored.main_verb
    if not (verb and said.aspect == "past" and stored.is_plain and not said.borrowed):
        return False
    topics = [words for words in TOPICS.values() if verb.lemma in words]
    message = talk.vocabulary(place_of(said))
    is_broached = message.likeness(verb) or any(
        token.lemma in words for token in message.tokens for words in topics
    )
    things = [token for token in said.words if Vocabulary(stored.complement).has(token)]
    got = first_object(said.complement) if said.has_verb("entering", "arriving") else []
    is_theirs = any(said.takes_for_granted(token) or token in got for token in things)
    return verb.lemma in _WAYS_OF_LIFE and not (is_broached or is_theirs)


def _shares_only_its_subject(stored: Claim, talk: Conversation) -> bool:
    """As "User's sister is a vet" does with "my sister is visiting"."""
    role = first_object(stored.complement)
    is_a_role = stored.has_verb("be") and spells(stored.complement[:1], "a", "an") and role
    return bool(is_a_role and stored.who.roles) and not (
        has(role, "attitude") or any(map(talk.likeness, stored.complement))
    )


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
        or _adds_a_tie(claim, said, talk)
        or _settles_in_passing(claim, said, talk)
        or _shares_only_its_subject(claim, talk)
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
