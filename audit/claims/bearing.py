"""Whether a stored claim tells the user's fact again, or says something else of the same thing."""

from enum import IntEnum
from itertools import pairwise

from audit.claims import lexicon
from audit.claims.claim import Claim
from audit.claims.sentences import plain
from audit.claims.tokens import Token, has, spells
from audit.claims.topic import Topic
from audit.claims.verbs import Aspect, Verb


class Bearing(IntEnum):
    ASIDE = 0
    """It says something else: "User asked about X", "X is a bakery"."""
    LOOSE = 1
    """It may be a paraphrase, and counts if nothing states the fact more plainly."""
    DIRECT = 2


Judgement = tuple[Bearing, Aspect | None]
"""With no aspect, the claim only names the thing: "User has a cousin named X"."""

_ASIDE: Judgement = Bearing.ASIDE, None
_NAMES_ONLY: Judgement = Bearing.DIRECT, None
_TAKEN_FOR_GRANTED: Judgement = Bearing.LOOSE, "standing"
_KINSHIP = ("family", "relative", "member", "name", "call")
_LONGEST_ACRONYM = 4


def _preposition_before(claim: Claim, anchor: Token) -> str:
    """The one that leads to a word, past "a firm called"."""
    before = claim.tokens[: claim.tokens.index(anchor)] if anchor in claim.tokens else []
    leads = (token.text for token in reversed(before) if token.among("preposition"))
    return next((lead for lead in leads if lead not in ("named", "called")), "")


def are_rivals(one: Verb | None, other: Verb | None) -> bool:
    """As "live" and "work" are: neither can be a paraphrase of the other."""
    first, second = (lexicon.RIVALS.get(verb.lemma) if verb else None for verb in (one, other))
    return bool(first and second and first.isdisjoint(second))


def _mentions_user(tokens: list[Token]) -> bool:
    return has(tokens, "speaker", "pronoun", "listener")


class _Comparison:
    """A stored claim and a said one, which both have the `anchor`."""

    def __init__(
        self, stored: Claim, said: Claim, topic: Topic, anchors: tuple[Token, Token]
    ) -> None:
        self.stored, self.said, self.topic = stored, said, topic
        self.anchor, spoken = anchors
        self.was_the_subject = spoken in said.subject
        self.preposition = _preposition_before(stored, self.anchor)
        self.said_preposition = _preposition_before(said, spoken)

    def _is_added(self, token: Token) -> bool:
        own = self.topic.own - {self.topic.verb}
        return token.kind == "word" and token.lemma not in own

    def _is_paraphrase(self, token: Token) -> bool:
        """The note's own word for the fact, such as "employer" for "work"."""
        return self._is_added(token) and self.topic.holds(token)

    def judgement(self) -> Judgement:
        stored, verb, topic = self.stored, self.stored.predicate, self.topic
        is_the_subject = self.anchor in stored.subject and not self.was_the_subject
        if topic.excludes(stored.who) and not stored.who.is_shared:
            if is_the_subject and not stored.who.is_thing:
                return _TAKEN_FOR_GRANTED  # "Their boss, X, is away"
            if self.preposition or not stored.has_verb("be"):
                return _ASIDE
        if self.was_the_subject and self.said.who.names and self._only_identifies():
            return _NAMES_ONLY
        is_own_phrase = not stored.verb and any(map(self._is_paraphrase, stored.tokens))
        if not verb or (is_own_phrase and not topic.holds(verb.main)):
            return self._of_a_phrase()
        if verb.lemma == topic.verb:
            return Bearing.DIRECT, verb.aspect
        if verb.main.among("ending"):
            return Bearing.DIRECT, "past" if verb.is_over else None
        return self._of_a_subject(verb) if is_the_subject else self._of_a_predicate(verb)

    def _only_identifies(self) -> bool:
        """As in "X is the user's cousin", when the user said "my cousin X is staying"."""
        stored, verb = self.stored, self.stored.predicate
        if verb and verb.lemma not in ("be", "have", "know", *_KINSHIP):
            return False
        if spells(stored.tokens, "with") or (
            stored.host and any(map(self.topic.holds, stored.host.keys))
        ):
            return False
        known = {*_KINSHIP, *(token.lemma for token in self.said.subject)}
        words = (t for t in stored.words if t.kind == "word" and t is not stored.main_verb)
        return all(token.lemma in known or token.among("empty-key") for token in words)

    def _of_a_phrase(self) -> Judgement:
        """A field or a noun phrase: "Employer: X", "Nurse at X"."""
        stored, host = self.stored, self.stored.host
        keys = stored.heading + stored.keys + (host.keys + host.tokens if host else [])
        key = [token for token in keys if token.kind == "word" and not token.among("empty-key")]
        added = list(filter(self._is_added, stored.tokens))
        words = key + added
        is_a_user = any(
            one is self.anchor and two.text == "user" for one, two in pairwise(stored.tokens)
        )
        if is_a_user or any(map(self.topic.holds, words)):
            return Bearing.DIRECT, "standing"
        if has(words, "attitude"):
            return _ASIDE
        if has(stored.tokens, "ending") and self.topic.covers(words):
            return _NAMES_ONLY
        heads = key[-1:] + [token for token in stored.keys if token.kind == "name"]
        has_a_key = any(t.word.is_english or len(t.text) < _LONGEST_ACRONYM for t in heads)
        is_legible = has_a_key or sum(token.word.is_english for token in words) * 2 > len(words)
        is_described = any(token.kind == "word" and token not in added for token in stored.tokens)
        is_placed = self.preposition and (len(added) < 2 or is_described)
        return _TAKEN_FOR_GRANTED if is_legible or is_placed else _NAMES_ONLY

    def _of_a_subject(self, verb: Verb) -> Judgement:
        """The anchor is the subject, though the user's own sentence had it after the verb."""
        subject, rest = self.stored.subject, self.stored.complement
        paraphrases = any(map(self._is_paraphrase, [verb.main, *rest]))
        if _mentions_user(rest) and (paraphrases or not verb.main.among("attitude")):
            return Bearing.DIRECT if paraphrases else Bearing.LOOSE, verb.aspect  # "X employs them"
        is_users = _mentions_user(subject) or spells(subject, "'s")
        said_of_it = next((token for token in [verb.main, *rest] if token.is_content), None)
        if said_of_it and self.topic.is_foreign(said_of_it):
            return _TAKEN_FOR_GRANTED if is_users else _ASIDE  # "Their job at X pays well"
        is_a_role = any(map(self._is_paraphrase, subject)) or (paraphrases and len(rest) < 3)
        is_equated = is_users or (is_a_role and verb.lemma == "be")
        return (Bearing.DIRECT, verb.aspect) if is_equated else _NAMES_ONLY

    def _has_other_business(self, verb: Verb, between: list[Token]) -> bool:
        """As "asked about X" and "lives near X" have."""
        if verb.lemma == "look" and spells(between[:1], "after"):
            return False
        adjective = plain(between)[:1] if verb.lemma == "be" else []
        is_a_report = (
            verb.main.among("reporting") and verb.is_over and not self.topic.holds(verb.main)
        )
        is_nearby = self.preposition in lexicon.LISTS["nearby"] - {self.said_preposition}
        return has([verb.main, *adjective], "attitude") or is_a_report or is_nearby

    def _assumes_the_fact(self, between: list[Token]) -> bool:
        """As the words before the anchor do in "near their job at X"."""
        was_an_object = not (self.said_preposition or self.was_the_subject)
        return (was_an_object and has(between[-3:], "owner")) or any(
            self._is_paraphrase(token) or (self.topic.holds(token) and after.among("preposition"))
            for token, after in pairwise(between[-5:])
        )

    def _of_a_predicate(self, verb: Verb) -> Judgement:
        """The anchor stands where the user had it, or after the verb."""
        topic, rest = self.topic, self.stored.complement
        follows = self.anchor in rest
        between = rest[: rest.index(self.anchor)] if follows else []
        if self._has_other_business(verb, between):
            is_placed = follows and verb.lemma in ("locate", "situate")
            return _TAKEN_FOR_GRANTED if is_placed or self._assumes_the_fact(between) else _ASIDE
        if (
            verb.is_over
            and verb.main.among("changing")
            and self.preposition == "from" != self.said_preposition
        ):
            return Bearing.DIRECT, "past"  # "Moved from X"
        complement = between if follows else rest
        goes_straight = topic.covers(complement)
        is_as_said = not self.was_the_subject and self.preposition == self.said_preposition
        if topic.holds(verb.main) or verb.lemma in ("be", "have"):
            is_plain = is_as_said or goes_straight or (verb.lemma == "be" and follows)
            return Bearing.DIRECT if is_plain else Bearing.LOOSE, verb.aspect
        if self.anchor in self.stored.subject and not (goes_straight or _mentions_user(complement)):
            return _ASIDE  # "Their cousin X is learning Welsh"
        for lead, owner, noun in zip(between, between[1:], between[2:], strict=False):
            if lead.among("preposition") and owner.among("owner") and self._is_paraphrase(noun):
                return _TAKEN_FOR_GRANTED  # "cycles to their job at X"
        is_plain = goes_straight and (is_as_said or any(t.lemma in topic.own for t in complement))
        return Bearing.DIRECT if is_plain else Bearing.LOOSE, verb.aspect


def bearing(stored: Claim, said: Claim, topic: Topic, anchors: tuple[Token, Token]) -> Judgement:
    """`anchors` is a word that both have, in the note and as it was said."""
    return _Comparison(stored, said, topic, anchors).judgement()
