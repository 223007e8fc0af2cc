"""What a later message tells, read once for all the facts that it is held against."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import pairwise

from audit.claims import Claim
from audit.claims.conversation import Conversation
from audit.claims.forms import is_to_come
from audit.claims.likeness import Vocabulary, weight
from audit.claims.text import Folded
from audit.claims.tokens import Token
from audit.scan import cues
from audit.scan.cases import Later
from audit.scan.words import amounts, counts, key_of, vocabulary_of, with_dates_joined

_MESSAGES_KEPT = 1024
_PAUSE = re.compile(r"[,.;!?]+\s|\n| (?:and|but|so) ")


def telling(tokens: Iterable[Token]) -> list[Token]:
    """Those that name a thing, and are no words of change."""
    return [
        token
        for token in tokens
        if token.is_content and weight(token) >= 1 and not cues.is_a_cue(token.text)
    ]


class Clause:
    """One that tells of something that has happened."""

    def __init__(self, claim: Claim) -> None:
        self.claim, self.text = claim, claim.text.lower()
        self.words = telling(claim.words + claim.borrowed)
        self.vocabulary = Vocabulary(claim.words + claim.borrowed)
        self.goes_on = bool(cues.CONTINUED.search(self.text))
        # A neighbour's end is none of something done: "Paid it off. Keeping it till May."
        self.is_passing = any(
            claim.aspect != "past" or mark.token in claim.tokens
            for mark in claim.marked("temporary", "end")
        )

    @cached_property
    def cues(self) -> dict[str, str]:
        """The words of each kind of cue that it has. One that is denied is none."""
        found = ((kind, pattern.search(self.text)) for kind, pattern in cues.CHANGES.items())
        return {kind: cue[0] for kind, cue in found if cue and self.asserts(cue[0], cue.start())}

    def asserts(self, cue: str, start: int) -> bool:
        negation = self.claim.negation
        is_denied = negation is not None and negation.start < self.claim.span[0] + start
        return not is_denied or bool(cues.NEGATIVE.match(cue))

    @cached_property
    def counts(self) -> list[tuple[str, Token]]:
        return list(counts(self.claim.tokens, self.claim.keys))

    @cached_property
    def new(self) -> Vocabulary:
        """Its words, but for those that it gives as the old thing."""
        return vocabulary_of(cues.OLD_PHRASE.sub(" ", self.claim.text))


class Written:
    """What the store made of a later message, which is often in plainer words."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.vocabulary = vocabulary_of(text)
        self.old = vocabulary_of(" , ".join(found[0] for found in cues.GIVEN_UP.finditer(text)))
        self.new = vocabulary_of(cues.GIVEN_UP.sub(" ", text))
        self.tells_of_change = bool(self.old.tokens or cues.NOTED.search(text))
        self.says_now = bool(cues.NOW.search(text))
        self.is_passing = bool(cues.PASSING.search(text))
        self.key = key_of(Folded(text).text)

    @cached_property
    def counts(self) -> list[tuple[str, Token]]:
        return list(counts(with_dates_joined(self.text), self._keys))

    @cached_property
    def amounts(self) -> frozenset[str]:
        return amounts(with_dates_joined(self.text))

    @property
    def _keys(self) -> list[Token]:
        return vocabulary_of(self.key).tokens if self.key else []


class News:
    def __init__(self, later: Later) -> None:
        self.later = later

    @cached_property
    def near_cues(self) -> list[tuple[list[Token], Vocabulary]]:
        """The words of each phrase with a cue. One with no others leans on the one before."""
        found = []
        for before, phrase in pairwise(["", *_PAUSE.split(self.later.text)]):
            if cues.may_change(phrase):
                spoken = vocabulary_of(phrase)
                if not telling(spoken.tokens):
                    spoken = vocabulary_of(f"{before} {phrase}")
                found.append((telling(spoken.tokens), spoken))
        return found

    @cached_property
    def claims(self) -> list[Claim]:
        turns = [line.message() for line in (self.later.question, self.later.line) if line]
        return Conversation(turns).claims(len(turns) - 1)

    @cached_property
    def clauses(self) -> list[Clause]:
        return [Clause(claim) for claim in self.claims if _has_happened(claim)]

    @cached_property
    def notes(self) -> list[Written]:
        return list(map(Written, self.later.notes))


@lru_cache(maxsize=_MESSAGES_KEPT)
def news_in(later: Later) -> News:
    return News(later)


def _has_happened(claim: Claim) -> bool:
    is_done = claim.verb and claim.verb.main.word.inflection == "ed" and not claim.verb.helpers
    return claim.modality == "fact" and bool(is_done or not is_to_come(claim))
