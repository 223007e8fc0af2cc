"""The parts of a note that can go stale, each beside the user's words."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache

from audit.claims import Claim
from audit.claims.forms import is_present
from audit.claims.likeness import Vocabulary, is_rare, number_of, weight
from audit.claims.match import Match
from audit.claims.reading import words_of
from audit.claims.support import telling_words
from audit.claims.text import Folded
from audit.claims.tokens import Token
from audit.scan import cues

_DEPENDENT = ("subordinate", "complement", "bracket")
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

    def alone(self, day: date | None) -> "Fact":
        """As the note has it."""
        return Fact(self.stored, self.words, day)

    @cached_property
    def text(self) -> str:
        return self.stored.text.lower()

    @cached_property
    def is_live(self) -> bool:
        """Whether it reads as present or future."""
        stored = self.stored
        if stored.modality == "planned" or cues.SOMEDAY.search(self.text):
            return True
        if stored.modality in ("asked", "supposed"):
            return False
        if stored.aspect == "perfect":
            return bool(stored.marked("since", "length", "end", "temporary"))
        if stored.aspect == "past" and stored.keys and not stored.marked("date", "past"):
            # "Billing: done by hand" has a participle, and no tense but the user's.
            return bool(self.said and self.said.verb and is_present(self.said))
        return is_present(stored) and not self._is_dated_earlier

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
            return spoken.share(own) >= _RETOLD or (is_near and any(map(spoken.has, own)))

        return [said, *filter(retells, self.neighbours)]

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
    def is_named(self) -> bool:
        return any(map(is_rare, self.values))

    @cached_property
    def is_a_trait(self) -> bool:
        return bool(cues.TRAIT.search(self.text))

    @cached_property
    def slots(self) -> list[cues.Slot]:
        return cues.slots_of(self.text)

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
    return sorted(facts, key=lambda fact: fact.stored.place)


@lru_cache(maxsize=4096)
def vocabulary_of(text: str) -> Vocabulary:
    """Without the parser."""
    return Vocabulary(words_of(Folded(text).text))
