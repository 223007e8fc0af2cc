"""Who a claim is about, among the people of one conversation."""

from typing import NamedTuple

from audit.claims import lexicon
from audit.claims.claim import Claim
from audit.claims.conversation import Conversation, place_of
from audit.claims.sentences import plain
from audit.claims.tokens import AUXILIARIES, Token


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
        tokens = conversation.vocabulary(place).tokens
        for at in (at for at, token in enumerate(tokens) if token.text == name):
            before = [token for token in tokens[max(at - 4, 0) : at] if token.kind != "name"]
            if any(token.text in ("am", "name", "me", "its") for token in before[-2:]) and not any(
                token.among("pronoun", "person") for token in before
            ):
                return False
            is_led = any(
                token.is_content or token.among("preposition") for token in before[-1:]
            ) or any(token.among("person") for token in before[-2:])
            is_subject = any(
                token.text == "'s"
                or token.among(*AUXILIARIES)
                or (token.kind == "word" and token.word.inflection in ("s", "ed"))
                for token in tokens[at + 1 : at + 2]
            )
            if is_led or is_subject:
                return True
    return False


def is_users_name(token: Token, stored: Claim, conversation: Conversation) -> bool:
    """A note may call the user by a name that the conversation never gives."""
    if token.text in conversation.speakers:
        return True
    if token.is_witness or token.kind not in ("name", "word") or token not in stored.tokens:
        return False
    is_capital = stored.source.text[token.start].isupper() and not (
        token.lists or token.text.endswith("s")
    )
    if token.kind != "name" and not (is_capital and stored.subject == [token]):
        return False
    if "user" in stored.source.text.lower():
        return False
    rest = [each for each in stored.tokens if each.start > token.start and each.kind != "name"]
    owns = len(rest) > 1 and rest[0].text == "'s" and rest[1].is_content
    is_subject = token in stored.subject and all(
        each.kind == "name" or each is token or each.text == "and" for each in plain(stored.subject)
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
    head = next((token for token in reversed(plain(said.subject))), None)
    if (
        head
        and said.verb
        and who.is_thing
        and not (who.party and head.word.is_english and not said.verb.main.among("human-verb"))
    ):
        # Whatever teaches or marries is someone, and so may be "they", "one" or a name in lower case.
        is_vague = head.text in ("they", "one") or (head.is_content and not head.word.is_english)
        is_lone = (
            len(plain(said.subject)) == 1 and not head.text.endswith("s") or head.text == "they"
        )
        is_human = said.verb.lemma in ("live", "work", "move") or any(
            token.among("wishing", "liking") for token in (*said.verb.helpers, said.verb.main)
        )
        if (
            is_vague
            and is_lone
            and (is_human or (said.verb.lemma == "have" and not conversation.speakers))
        ) or (
            said.verb.main.among("human-verb") and head.is_content and said.verb.main.text != "ate"
        ):
            return Person(words=frozenset({head.lemma}))
    if who.party:
        return Person(speaker)
    is_a_name = (
        who.names
        and not who.is_thing
        and said.verb
        and not (
            said.verb.lemma == "be" and any(token.kind == "number" for token in said.complement[:2])
        )
        and not any(
            said.source.text[token.stop - 1].isupper()
            for token in said.subject
            if token.kind == "name"
        )
    )
    return Person(words=who.names) if is_a_name and len(conversation.speakers) < 2 else None


def stored_person(stored: Claim, conversation: Conversation) -> Person | None:
    who = stored.who
    if (
        who.is_guessed
        or (stored.joint == "relative" and not plain(stored.subject))
        or (stored.joint == "complement" and who.names)
    ):
        return None
    if who.roles and not who.is_shared:
        return Person(words=who.roles | (who.names - conversation.speakers))
    if named := who.names & conversation.speakers:
        return Person(min(named)) if len(named) == 1 else None
    others = frozenset(name for name in who.names if _is_anothers(name, conversation))
    if who.names and not who.party and "user" in stored.source.text.lower():
        others = who.names
    if others and not who.party:
        return None if who.is_thing or len(conversation.speakers) > 1 else Person(words=others)
    is_named = any(is_users_name(token, stored, conversation) for token in stored.subject)
    if who.is_thing and not (who.party or is_named):
        return None
    return (
        Person(min(conversation.speakers, default="")) if len(conversation.speakers) < 2 else None
    )
