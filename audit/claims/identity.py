"""Who a claim is about, among the people of one conversation."""

from itertools import pairwise
from typing import NamedTuple

from audit.claims import lexicon
from audit.claims.claim import Claim
from audit.claims.conversation import Conversation, place_of
from audit.claims.tokens import Token


class Person(NamedTuple):
    speaker: str | None = None
    """One who speaks in the conversation: their name, or "" for a user with none."""
    words: frozenset[str] = frozenset()
    """Anyone else's role and name. Neither is known of a bare "she"."""

    def may_be(self, word: str) -> bool:
        groups = lexicon.SAME_PERSON.get(word, frozenset())
        return word in self.words or any(
            groups & lexicon.SAME_PERSON.get(own, frozenset()) for own in self.words
        )


def _is_anothers(name: str, conversation: Conversation) -> bool:
    """Whether the user gave the name to someone else: "my son Jo", "Dr Jo", "Jo has left"."""
    for place in conversation.turns:
        for before, token in pairwise([None, *conversation.vocabulary(place).tokens]):
            if token and token.text == name:
                after = conversation.sources[place].text[token.stop : token.stop + 6].lower()
                is_own = after.startswith(" here") or bool(
                    before
                    and (before.text in ("am", "is", "its", "'s", "me") or before.among("aside"))
                )
                return not is_own
    return False


def is_users_name(token: Token, stored: Claim, conversation: Conversation) -> bool:
    """A note may call the user by a name that the conversation never gives."""
    if token.text in conversation.speakers:
        return True
    if (
        token.kind != "name" and (token.word.is_english or token not in stored.subject)
    ) or token.is_witness:
        return False
    owns = stored.source.text[token.stop : token.stop + 2] == "'s"
    is_subject = (
        token in stored.subject
        and not stored.who.is_thing
        and not stored.who.roles
        and not stored.who.party
    )
    return (owns or is_subject) and not _is_anothers(token.text, conversation)


def said_person(said: Claim, conversation: Conversation) -> Person | None:
    """None if it is about a thing that is nobody's."""
    who, speaker = said.who, conversation.speaker(place_of(said))
    if named := who.names & conversation.speakers:
        return Person(min(named))
    if who.is_shared:
        return Person(speaker)
    if who.roles or who.party == "someone":
        return Person(words=who.roles | (who.names if not who.is_thing else frozenset()))
    if who.party == "listener":
        others = conversation.speakers - {speaker}
        return Person(min(others)) if len(others) == 1 else None
    if who.party:
        return Person(speaker)
    return Person(words=who.names) if who.names and not who.is_thing else None


def stored_person(stored: Claim, conversation: Conversation) -> Person | None:
    who = stored.who
    if who.roles and not who.is_shared:
        return Person(words=who.roles | (who.names - conversation.speakers))
    if named := who.names & conversation.speakers:
        return Person(min(named)) if len(named) == 1 else None
    others = frozenset(name for name in who.names if _is_anothers(name, conversation))
    if others and not who.party:
        return None if who.is_thing else Person(words=others)
    if who.party == "someone" or (
        who.is_thing and not (who.party or any(t.text == "'s" for t in stored.subject))
    ):
        return None
    return (
        Person(min(conversation.speakers, default="")) if len(conversation.speakers) < 2 else None
    )
