"""Whether the user's words bear a note out, which `preserved` needs."""

from itertools import pairwise
from typing import Literal

from audit.claims.bearing import are_rivals
from audit.claims.claim import Claim
from audit.claims.conversation import Conversation, place_of
from audit.claims.forms import is_to_come
from audit.claims.identity import is_users_name, said_person, stored_person
from audit.claims.lexicon import LISTS
from audit.claims.likeness import Vocabulary, number_of, telling, weight
from audit.claims.match import Match
from audit.claims.tokens import Token
from audit.claims.topic import topic_of

_GUARDS = (
    "hedge",
    "hedging-modal",
    "believing",
    "weighing",
    "asking",
    "tentative",
    "plan",
    "will",
    "wishing",
    "looking-ahead",
    "opining",
    "liking",
    "committing",
)
_ENOUGH = 0.3
"""Of a note's words. Writers paraphrase freely, so a faithful note can share few."""


def telling_words(claim: Claim, conversation: Conversation) -> list[Token]:
    """Without the user's own name, which is no part of what they said."""
    return [token for token in claim.words if not is_users_name(token, claim, conversation)]


def found_share(words: list[Token], conversation: Conversation) -> float:
    """How much of these words the conversation has. The assistant's count for half."""
    found = sum(
        weight(token)
        * (conversation.likeness(token) or 0.5 * (conversation.offered(token) is not None))
        for token in words
    )
    return found / sum(map(weight, words)) if words else 1


def is_about_a_stranger(stored: Claim, conversation: Conversation) -> bool:
    """As in "Denver is owned by X": a name that may not be the user's, and a verb never said."""
    verb = stored.verb
    is_passive = bool(verb and stored.who.names) and any(
        token.text == "by" for token in stored.complement[:1]
    )
    return bool(verb and is_passive) and not any(
        map(conversation.likeness, [*stored.subject, *([verb.main] if verb else [])])
    )


def _counts_another_thing(stored: Claim, said: Claim, conversation: Conversation) -> bool:
    """As in "two whippets", where the user has "two greyhounds"."""
    kept = Vocabulary(stored.words)
    spoken = {
        number_of(count): noun
        for count, noun in pairwise(said.tokens)
        if count.kind == "number" and noun.tag == "NNS"
    }
    return any(
        (other := spoken.get(number_of(count)))
        and noun.kind == other.kind == "word"
        and not (conversation.likeness(noun) or kept.likeness(other))
        for count, noun in pairwise(stored.tokens)
    )


def support_of(
    stored: list[Claim], said: Claim, conversation: Conversation
) -> Literal["yes", "unsure"]:
    """Sharing a noun is not enough: to live in X is not to work there."""
    message = conversation.vocabulary(place_of(said))
    for claim in stored:
        verb = claim.verb
        is_new = verb and not (
            message.likeness(verb.main)
            or verb.main.among("liking")
            or verb.lemma in topic_of(said).near
        )
        is_traded = (
            is_new
            and are_rivals(verb, said.predicate)
            and not said.who.is_thing
            and said.modality == "fact"
        )
        if (
            is_traded
            or _counts_another_thing(claim, said, conversation)
            or is_about_a_stranger(claim, conversation)
        ):
            return "unsure"
    return "yes"


def _is_left_open(said: Claim) -> bool:
    return said.modality in ("hedged", "planned", "supposed") or is_to_come(said) is not None


def _is_clouded(match: Match) -> bool:
    """Whether a plain fact in the note draws on a doubt, a plan, a denial or someone else.

    No loss was found in it, but the rules for those are strict, so that is no proof of none.
    """
    said, note, talk = match.said, match.note, match.conversation
    if not (said and note):
        return False
    words = note.vocabulary.tokens
    is_guarded = any(token.among(*_GUARDS) for token in words) or any(
        claim.modality != "fact" for claim in note.claims
    )
    for stored in match.stored:
        shared = [token for token in match.shared(stored) if weight(token) >= 1]
        own = [
            token
            for token in match.only_here(
                stored, lambda other: other.modality == "fact" and not other.negation
            )
            if weight(token) >= 1
        ]
        is_dated = any(mark.token.when for claim in note.claims for mark in claim.marks)
        unsaid = [
            token for token in telling(telling_words(stored, talk)) if not talk.likeness(token)
        ]
        if unsaid and said.modality == "hedged" and not (is_guarded or match.is_side):
            return True
        if any(map(talk.suggested, unsaid)) and not is_guarded and len(talk.speakers) < 2:
            return True
        subject = telling(said.subject)
        is_users = stored_person(stored, talk) and not (stored.who.is_thing or stored.who.roles)
        has_same_verb = stored.verb and said.verb and stored.verb.lemma == said.verb.lemma
        if (
            subject
            and is_users
            and has_same_verb
            and not said.who.is_shared
            and not any(map(note.vocabulary.likeness, subject))
        ):
            return True
        if (
            own
            and _is_left_open(said)
            and not (is_guarded or (is_dated and said.modality != "hedged"))
            and not (said.stance and said.stance.among("seeking"))
        ):
            return True
        if (
            own
            and said.negation
            and not any(token.among("negation", "privative", "instead") for token in words)
            and not is_guarded
        ):
            return True
        meant, given = said_person(said, talk), stored_person(stored, talk)
        if (
            len(own) > 1
            and said.modality == "asked"
            and len(talk.speakers) > 1
            and given
            and given.speaker == talk.speaker(place_of(said))
            and not any(token.among("asking") for token in words)
        ):
            return True
        is_anothers = (
            meant
            and given
            and meant.speaker is None
            and given.speaker is not None
            and not stored.who.is_thing
        )
        if (
            meant
            and is_anothers
            and own
            and not any(meant.may_be(token.lemma) or token.among("person") for token in words)
            and not any(token.among("speaker") for token in said.complement)
            and not said.who.roles & LISTS["professional"]
            and not is_guarded
        ):
            return True
        # A doubt that stands beside the fact may be about it.
        beside = [
            claim
            for claim in talk.around(said)
            if claim.place > said.place
            and claim.place - said.place < 3
            and claim.modality == "hedged"
            and not any(
                weight(token) >= 1 and not token.among("believing", "guessing", "weighing", "hedge")
                for token in claim.words
            )
        ]
        # So may a plan in its sentence, if the note has something as done that was not said so.
        is_done = (
            stored.aspect in ("past", "perfect")
            and said.aspect not in ("past", "perfect", None)
            and stored.verb
            and not talk.vocabulary(place_of(said)).has(stored.verb.main)
            and not stored.verb.main.among("reporting", "opining")
        )
        beside += [
            claim
            for claim in talk.around(said)
            if is_done and claim.sentence == said.sentence and claim.modality == "planned"
        ]
        if shared and beside and not (is_guarded or match.is_side):
            return True
    return False


def is_supported(matches: list[Match]) -> bool:
    """Whether enough of a note is the user's, given all of its matches."""
    main = [match for match in matches if not match.is_side]
    if not any(match.said for match in main) or any(match.support == "unsure" for match in main):
        return False
    conversation = main[0].conversation
    words = [
        token
        for match in main
        for claim in match.stored
        for token in telling_words(claim, conversation)
    ]

    def is_expected(token: Token) -> bool:
        return token.among("attitude", "asking", "person") or any(
            match.topic.holds(token) for match in main
        )

    tested = [token for token in words if conversation.likeness(token) or not is_expected(token)]
    # A number bears nothing out by itself: "two kayaks" is not "two ferrets".
    if (
        any(token.kind != "number" and weight(token) >= 1 for token in tested)
        and not any(
            conversation.likeness(token)
            for token in tested
            if token.kind != "number" and weight(token) >= 1
        )
        and not any(len(token.text) > 1 and token.text[0].isdigit() for token in tested)
    ):
        return False
    return found_share(tested, conversation) >= _ENOUGH and not any(map(_is_clouded, matches))
