"""Who a claim is about, among the people of one conversation."""

from itertools import pairwise
from typing import NamedTuple

from audit.claims import lexicon
from audit.claims.claim import Claim
from audit.claims.conversation import Conversation, place_of
from audit.claims.sentences import plain
from audit.claims.tokens import AUXILIARIES, Token, has, spells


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


def _follows_a_subject(token: Token) -> bool:
    is_a_verb = token.kind == "word" and token.word.inflection in ("s", "ed")
    return is_a_verb or token.text == "'s" or token.among(*AUXILIARIES)


def _is_anothers(name: str, talk: Conversation) -> bool:
    """Whether the user gave the name to someone else: "my son Jo", "Dr Jo", "Jo has left"."""
    for tokens in (talk.vocabulary(place).tokens for place in talk.turns):
        for at in (at for at, token in enumerate(tokens) if token.text == name):
            before = [token for token in tokens[max(at - 4, 0) : at] if token.kind != "name"]
            if spells(before[-2:], "am", "name", "me", "its") and not has(
                before, "pronoun", "person"
            ):
                return False
            is_led = any(token.is_content or token.among("preposition") for token in before[-1:])
            if (
                is_led
                or has(before[-2:], "person")
                or any(map(_follows_a_subject, tokens[at + 1 : at + 2]))
            ):
                return True
    return False


def _says_user(stored: Claim) -> bool:
    return "user" in stored.source.folded.text


def _may_be_a_name(token: Token, stored: Claim) -> bool:
    """An ordinary word may be, as a whole subject: "Grace keeps bees"."""
    if token.kind != "word":
        return token.kind == "name" and not token.is_witness
    is_plain = not (token.lists or token.text.endswith("s"))
    return is_plain and stored.subject == [token] and stored.source.text[token.start].isupper()


def is_users_name(token: Token, stored: Claim, talk: Conversation) -> bool:
    """A note may call the user by a name that the conversation never gives."""
    if token.text in talk.speakers:
        return True
    if token not in stored.tokens or not _may_be_a_name(token, stored) or _says_user(stored):
        return False
    rest = [each for each in stored.tokens if each.start > token.start and each.kind != "name"]
    owns = len(rest) > 1 and rest[0].text == "'s" and rest[1].is_content
    is_subject = token in stored.subject and all(
        each.kind == "name" or each is token or each.text == "and" for each in plain(stored.subject)
    )
    is_a_noun = token.kind == "word" and any(
        before.among("determiner") and each.text == token.text
        for place in talk.turns
        for before, each in pairwise(talk.vocabulary(place).tokens)
    )
    return (owns or is_subject) and not (is_a_noun or _is_anothers(token.text, talk))


def _acts_as_a_person(said: Claim, talk: Conversation) -> Token | None:
    """Whatever teaches or marries is someone, and so may be "they" or a name in lower case."""
    subject, verb = plain(said.subject), said.verb
    if not (subject and verb and said.who.is_thing):
        return None
    head = subject[-1]
    if head.is_content and verb.main.among("human-verb") and verb.main.text != "ate":
        return head
    is_a_name = head.is_content and not head.word.is_english and not head.text.endswith("s")
    is_vague = head.text in ("they", "one") or (len(subject) == 1 and is_a_name)
    verbs = ("live", "work", "move") if talk.speakers else ("live", "work", "move", "have")
    has_wishes = head.text != "they" and has((*verb.helpers, verb.main), "wishing", "liking")
    is_human = verb.lemma in verbs or has_wishes
    return head if is_vague and is_human and not (said.who.party and head.word.is_english) else None


def _names_a_person(said: Claim) -> bool:
    """Not in "Acme is 40" or "NASA pays well"."""
    names = [token for token in said.subject if token.kind == "name"]
    is_an_acronym = any(said.source.text[token.stop - 1].isupper() for token in names)
    is_a_price = said.has_verb("be") and any(
        token.kind == "number" for token in said.complement[:2]
    )
    return bool(said.verb and said.who.names) and not (
        said.who.is_thing or is_an_acronym or is_a_price
    )


def said_person(said: Claim, talk: Conversation) -> Person | None:
    """None if it is about a thing that is nobody's."""
    who, speaker = said.who, talk.speaker(place_of(said))
    if named := who.names & talk.speakers:
        return Person(min(named))
    if who.is_shared:
        return Person(speaker)
    if who.roles or who.party == "someone":
        return Person(words=who.roles if who.is_thing else who.roles | who.names)
    if who.party == "listener":
        others = talk.speakers - {speaker}
        return Person(min(others)) if len(others) == 1 else None
    if actor := _acts_as_a_person(said, talk):
        return Person(words=frozenset({actor.lemma}))
    if who.party:
        return Person(speaker)
    return Person(words=who.names) if _names_a_person(said) and not talk.is_a_dialogue else None


def stored_person(stored: Claim, talk: Conversation) -> Person | None:
    """None if there is no telling."""
    who = stored.who
    is_described = stored.joint == "relative" and not plain(stored.subject)
    if who.is_guessed or is_described or (stored.joint == "complement" and who.names):
        return None
    if who.roles and not who.is_shared:
        return Person(words=who.roles | (who.names - talk.speakers))
    if named := who.names & talk.speakers:
        return Person(min(named)) if len(named) == 1 else None
    if talk.is_a_dialogue:
        return None
    others = frozenset(name for name in who.names if _says_user(stored) or _is_anothers(name, talk))
    if others and not who.party:
        return None if who.is_thing else Person(words=others)
    is_users = who.party or any(is_users_name(token, stored, talk) for token in stored.subject)
    is_a_pastime = stored.keys and stored.aspect == "ongoing" and not stored.complement
    is_users = is_users or bool(is_a_pastime)  # "Hobby: stamp collecting"
    return Person(min(talk.speakers, default="")) if is_users or not who.is_thing else None
