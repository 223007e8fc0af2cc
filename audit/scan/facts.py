"""The parts of a note that can go stale, each beside the user's words."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from audit.claims import Claim
from audit.claims.conversation import Conversation
from audit.claims.forms import is_present
from audit.claims.likeness import Vocabulary, number_of, weight
from audit.claims.match import Match
from audit.claims.matching import telling_words
from audit.claims.tokens import Token
from audit.scan import cues
from audit.scan.cases import Later

_DEPENDENT = ("subordinate", "complement", "bracket")


@dataclass(eq=False)
class Fact:
    stored: Claim
    said: Claim | None
    words: list[Token]
    """The stored words that tell it from other facts."""
    day: date | None
    """When it was said."""

    @cached_property
    def is_live(self) -> bool:
        """Whether it reads as present or future."""
        stored = self.stored
        if stored.modality in ("asked", "supposed"):
            return False
        goes_on = stored.aspect == "perfect" and bool(stored.marked("since", "length", "end"))
        return is_present(stored) or goes_on or stored.modality == "planned"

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
    def slots(self) -> list[cues.Slot]:
        return cues.slots_of(self.stored.text)

    @property
    def stands_alone(self) -> bool:
        """Whether it says something of its own, which the rest of the note could end without."""
        stored = self.stored
        return (
            bool(stored.verb or stored.keys) and stored.joint not in _DEPENDENT and bool(self.words)
        )


def facts_of(matches: Sequence[Match], day: date | None) -> list[Fact]:
    facts = [
        Fact(
            stored,
            match.said,
            [token for token in telling_words(stored, match.conversation) if weight(token) >= 1],
            (match.said and match.said.said_on) or day,
        )
        for match in matches
        for stored in match.stored
    ]
    return sorted(facts, key=lambda fact: fact.stored.place)


def claims_in(later: Later) -> list[Claim]:
    turns = [line.message() for line in (later.question, later.line) if line]
    return Conversation(turns).claims(len(turns) - 1)
