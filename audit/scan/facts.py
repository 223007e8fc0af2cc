"""The parts of a note that can go stale, each beside the user's words."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import pairwise

from audit.claims import Claim
from audit.claims.forms import is_present
from audit.claims.layout import OPENS_SENTENCE
from audit.claims.likeness import Vocabulary, is_rare, number_of, weight
from audit.claims.match import Match
from audit.claims.support import telling_words
from audit.claims.tokens import Token
from audit.scan import cues
from audit.scan.words import amounts, counts

_DEPENDENT = ("subordinate", "complement", "bracket")
_PLACING = ("at", "in", "for", "on")
_RETOLD = 0.4
"""The share of a fact's words that makes a second clause another telling of it."""


@dataclass(eq=False)
class Fact:
    stored: Claim
    words: list[Token]
    """The stored words that tell it from other facts."""
    day: date | None
    """When it was said."""
    said: Claim | None = None
    neighbours: Sequence[Claim] = ()
    """All the claims of the message that it was said in."""
    head: "Fact | None" = None
    """The fact that it is a part or a gloss of."""

    def alone(self, day: date | None) -> "Fact":
        """As the note has it."""
        return Fact(self.stored, self.words, day, head=self.head)

    @cached_property
    def text(self) -> str:
        return self.stored.text.lower()

    @cached_property
    def is_live(self) -> bool:
        """Whether it reads as present or future."""
        stored = self.stored
        if stored.modality == "planned" or cues.PLAN.search(self.text):
            return True
        if stored.modality in ("asked", "supposed"):
            return False
        if stored.aspect == "perfect":
            return bool(stored.marked("since", "length", "end", "temporary"))
        is_a_field = stored.keys or (stored.host and stored.host.keys) or self._is_a_ban
        if stored.aspect == "past" and is_a_field and not stored.marked("date", "past"):
            # "Billing: done by hand" has a participle, and no tense but the user's.
            return bool(
                self.said and is_present(self.said) and (self.said.aspect or self._is_a_ban)
            )
        return is_present(stored) and not self._is_dated_earlier

    @property
    def _is_a_ban(self) -> bool:
        """As in "Not allowed to drive"."""
        return self.stored.negation is self.stored.tokens[0]

    @property
    def _is_dated_earlier(self) -> bool:
        """A field may have no tense but its date's: "Shop opened: 1 July 2026"."""
        stored, day = self.stored, self.day
        if stored.aspect == "ongoing" or stored.marked("end", "since", "currency"):
            return False
        dates = filter(None, (mark.token.when for mark in stored.marked("date")))
        return any(when.looks_back or (when.year and day and when.has_begun(day)) for when in dates)

    @cached_property
    def sayings(self) -> list[Claim]:
        """The user's words for it. A past event or a fragment is helped out by its neighbours."""
        said = self.said
        if said is None or (self.is_a_trait and not any(map(_words(said).has, self.words))):
            return []  # "Is married" does not end with "my wife is away until May".
        is_whole = said.verb and (is_present(said) or said.modality != "fact")
        own = [token for token in self.words if token not in self.stored.subject]

        def retells(other: Claim) -> bool:
            if other is said or other.modality != "fact":
                return False
            spoken = _words(other)
            is_near = not is_whole and other.sentence == said.sentence
            shared = [token for token in own if spoken.has(token) and token is not self._verb]
            return bool(shared) and (is_near or spoken.share(own) >= _RETOLD)

        return [said, *filter(retells, self.neighbours)]

    @property
    def _verb(self) -> Token | None:
        return self.stored.verb.main if self.stored.verb and len(self.words) > 1 else None

    @cached_property
    def topic(self) -> list[Token]:
        """With the words in which the user put it, since they may use those again."""
        kept = Vocabulary(self.words)
        said = self.said.words + self.said.borrowed if self.said else []
        return self.words + [token for token in said if weight(token) >= 1 and not kept.has(token)]

    @cached_property
    def whole(self) -> Vocabulary:
        return Vocabulary(self.topic)

    @cached_property
    def values(self) -> list[Token]:
        """What a change would change: its names and numbers, or else its last word."""
        own = [token for token in self.words if token not in self.stored.subject + self.stored.keys]
        named = [token for token in own if weight(token) > 1]
        return named or [*filter(number_of, own[:-1]), *own[-1:]]

    @cached_property
    def amounts(self) -> frozenset[str]:
        return amounts(self.stored.tokens)

    @cached_property
    def counts(self) -> list[tuple[str, Token]]:
        return list(counts(self.stored.tokens, self.stored.keys))

    @cached_property
    def rivals(self) -> frozenset[str]:
        """Words that cannot hold together with one of its own."""
        own = {token.lemma for token in self.topic}
        return frozenset(cues.rivals_of(own))

    @cached_property
    def is_named(self) -> bool:
        return any(map(is_rare, self.values))

    @cached_property
    def is_a_trait(self) -> bool:
        return bool(cues.TRAIT.search(self.text) or (self.head and self.head.is_a_trait))

    @cached_property
    def is_a_role(self) -> bool:
        """Whether it says what someone is: "is a farrier"."""
        verb, after = self.stored.verb, self.stored.complement[:1]
        return bool(verb and verb.lemma == "be" and after and after[0].text in ("a", "an"))

    @cached_property
    def slots(self) -> list[cues.Slot]:
        # "Is a welder at the yard" holds a job, with no word for one.
        is_placed = self.is_a_role and any(token.text in _PLACING for token in self.stored.tokens)
        return cues.slots_of(self.text + " job" * is_placed)

    def is_a_thing(self, token: Token) -> bool:
        """A person is in too many facts to tell one from another, unless the fact counts them."""
        return not token.among("person") or any(token is unit for _, unit in self.counts)

    @property
    def stands_alone(self) -> bool:
        """Whether it says something of its own, which the rest of the note could end without."""
        stored = self.stored
        is_a_clause = bool(stored.verb or stored.keys) and stored.joint not in _DEPENDENT
        return is_a_clause and bool(self.words)


def _words(claim: Claim) -> Vocabulary:
    return Vocabulary(claim.words)


def facts_of(matches: Sequence[Match], day: date | None) -> list[Fact]:
    facts = [
        Fact(
            stored,
            [token for token in telling_words(stored, match.conversation) if weight(token) >= 1],
            (match.said and match.said.said_on) or day,
            match.said,
            match.conversation.around(match.said) if match.said else (),
        )
        for match in matches
        if not match.is_side
        for stored in match.stored
    ]
    facts.sort(key=lambda fact: fact.stored.place)
    for before, fact in pairwise(facts):
        if _leans(fact.stored):
            fact.head = before.head or before
    return [fact for fact in facts if not _hangs_on_past(fact)]


def _leans(stored: Claim) -> bool:
    is_a_participle = stored.aspect == "ongoing" and stored.verb and not stored.verb.helpers
    if stored.keys or stored.joint in OPENS_SENTENCE:
        return False
    return bool(is_a_participle or not stored.verb or stored.joint in _DEPENDENT)


def _hangs_on_past(fact: Fact) -> bool:
    """As in "was born in May, weighing 3 kg"."""
    stored, head = fact.stored, fact.head and fact.head.stored
    is_a_participle = stored.verb and stored.aspect == "ongoing" and not stored.verb.helpers
    return bool(is_a_participle and head and head.aspect == "past" and not head.keys)
