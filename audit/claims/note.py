"""One stored memory, read."""

from datetime import date
from functools import cached_property

from audit.claims.claim import Claim
from audit.claims.language import is_english
from audit.claims.layout import OPENS_SENTENCE
from audit.claims.likeness import Vocabulary
from audit.claims.reading import MOST_WORDS, read, words_of
from audit.claims.sentences import plain
from audit.claims.text import Folded, Masked
from audit.claims.tokens import Token
from audit.model import Memory


class Note:
    def __init__(
        self, memory: Memory, place: int = 0, witness: str | None = None, today: date | None = None
    ) -> None:
        self.memory, self.place, self.today = memory, place, today
        self.source = Masked(Folded(memory.text, place), witness)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(words_of(self.source.text))

    @cached_property
    def is_english(self) -> bool:
        return is_english(self.vocabulary.tokens)

    @property
    def is_read_whole(self) -> bool:
        return len(self.vocabulary.tokens) <= MOST_WORDS

    @cached_property
    def claims(self) -> list[Claim]:
        return read(self.source, self.today) if self.is_english else []

    @property
    def is_dated(self) -> bool:
        return any(claim.is_dated for claim in self.claims)

    def around(self, claim: Claim) -> list[Token]:
        """Its own words, with those of the clauses that lead to it or remark on it."""
        clauses = [
            claim,
            *(
                each
                for each in claim.comments
                if each.is_comment or each.joint in ("bracket", "dash") or not each.verb
            ),
        ]
        leading = claim
        while (
            leading.place
            and (
                leading.joint in ("complement", "subordinate", "relative")
                or not plain(leading.subject)
            )
            and leading.joint not in OPENS_SENTENCE
        ):
            leading = self.claims[leading.place - 1]
            clauses.append(leading)
        return [token for each in clauses for token in each.all_tokens]

    def sentence_of(self, claim: Claim) -> list[Token]:
        return [
            token
            for each in self.claims
            if each.sentence == claim.sentence
            for token in each.all_tokens
        ]
