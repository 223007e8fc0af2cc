"""What was said. A message is parsed only once a note is held against it."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property, lru_cache
from typing import NamedTuple

from audit.claims import answers
from audit.claims.claim import Claim
from audit.claims.language import is_english
from audit.claims.likeness import Vocabulary
from audit.claims.reading import read, words_of
from audit.claims.text import Folded, Masked, fold
from audit.claims.tokens import Token, has, spells
from audit.model import Evidence, Message

_SHORT_ANSWER = 7
"""In words."""


class Reply(NamedTuple):
    question: Claim
    is_yes: bool
    words: Evidence


@lru_cache(maxsize=4096)
def _vocabulary(masked: str) -> Vocabulary:
    return Vocabulary(words_of(masked))


class Conversation:
    def __init__(
        self, messages: Sequence[Message], witness: str | None = None, today: date | None = None
    ) -> None:
        """`today` replaces the messages' own dates, for a framework that saw another day."""
        self.messages, self.witness, self._today = messages, witness, today
        self.sources = [
            Masked(Folded(each.content, message=place), witness)
            for place, each in enumerate(messages)
        ]
        self.turns = [place for place, each in enumerate(messages) if each.role == "user"]
        """Where the user speaks."""
        self._speakers = [next(iter(fold(each.name or "").split()), "") for each in messages]
        self._claims: dict[int, list[Claim]] = {}

    def day(self, place: int) -> date | None:
        sent = self.messages[place].timestamp
        return self._today or (sent.date() if sent else None)

    def vocabulary(self, place: int) -> Vocabulary:
        return _vocabulary(self.sources[place].text)

    def speaker(self, place: int) -> str:
        """The first word of their name, or "" if they have none."""
        return self._speakers[place]

    @cached_property
    def speakers(self) -> frozenset[str]:
        return frozenset(filter(None, map(self.speaker, self.turns)))

    @property
    def is_a_dialogue(self) -> bool:
        """Whether named people talk to each other, and not one user to an assistant."""
        return len(self.speakers) > 1

    @property
    def ends_in_a_short_answer(self) -> bool:
        is_asked = self.question_before(self.turns[-1]) is not None
        return is_asked and len(self.latest.tokens) <= _SHORT_ANSWER

    @cached_property
    def is_english(self) -> bool:
        return any(is_english(self.vocabulary(place).tokens) for place in self.turns)

    @cached_property
    def spoken(self) -> Vocabulary:
        """All that the user said."""
        return Vocabulary.joined([self.vocabulary(place) for place in self.turns])

    @cached_property
    def latest(self) -> Vocabulary:
        """The user's last message."""
        return self.vocabulary(self.turns[-1]) if self.turns else Vocabulary(())

    def likeness(self, token: Token) -> float:
        return self.spoken.likeness(token)

    def offered(self, token: Token) -> int | None:
        """Where the assistant said this word."""
        others = (place for place, each in enumerate(self.messages) if each.role != "user")
        return next((place for place in others if self.vocabulary(place).has(token)), None)

    def suggested(self, token: Token, *, as_a_plan: bool = False) -> bool:
        """Whether the assistant brought it up unasked. A "yes" makes a plan of it, and no fact."""
        place = self.offered(token)
        if place is None or place + 1 not in self.turns:
            return place is not None
        opening = self.vocabulary(place + 1).tokens[:3]
        is_agreed = as_a_plan and (
            has(opening, "yes") or spells(opening, "ok", "okay", "will", "good")
        )
        is_asked = any(answers.asks_about(claim, token) for claim in read(self.sources[place]))
        return not (is_agreed or is_asked)

    def reply_about(self, token: Token) -> Reply | None:
        """The user's yes or no, if the assistant asked about this word."""
        for place in () if self.is_a_dialogue else reversed(self.turns):
            asked = self.question_before(place)
            if asked is None or not self.vocabulary(asked).has(token):
                continue
            word = answers.yes_or_no(self.vocabulary(place).tokens)
            questions = [claim for claim in read(self.sources[asked]) if claim.is_queried]
            if word and questions and answers.asks_whether(questions[-1], token):
                shown = self.sources[place].evidence(word.span)
                return Reply(questions[-1], word.among("yes"), shown)
        return None

    def last_words(self) -> Evidence:
        source = self.sources[self.turns[-1]]
        return source.evidence((0, len(source.text)))

    def question_before(self, place: int) -> int | None:
        """The other side's last message, if it asked something."""
        before = self.messages[place - 1] if place else None
        is_other = before and (
            before.role != "user" or self.speaker(place - 1) != self.speaker(place)
        )
        return place - 1 if before and is_other and "?" in before.content else None

    def claims(self, place: int) -> list[Claim]:
        if place not in self._claims:
            claims, asked = read(self.sources[place], self.day(place)), self.question_before(place)
            if claims and asked is not None and answers.leans_on_a_question(claims[0]):
                claims = answers.answering(claims, read(self.sources[asked]))
            self._claims[place] = answers.as_spoken(claims)
        return self._claims[place]

    def around(self, claim: Claim) -> list[Claim]:
        """All the claims of its message."""
        return self.claims(place_of(claim))


def place_of(said: Claim) -> int:
    return said.source.folded.message or 0


def read_said(messages: Sequence[Message]) -> list[Claim]:
    """The user's claims, in order."""
    conversation = Conversation(messages)
    return [claim for place in conversation.turns for claim in conversation.claims(place)]
