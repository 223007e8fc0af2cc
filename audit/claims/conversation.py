"""What was said. A message is parsed only once a note is held against it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from audit.claims.claim import Claim
from audit.claims.language import is_english
from audit.claims.likeness import Vocabulary
from audit.claims.reading import read, words_of
from audit.claims.sentences import SUPPLIED, plain
from audit.claims.text import Folded, Masked, fold
from audit.claims.tokens import Token, has, spells
from audit.model import Evidence, Message

_SHORT_ANSWER = 7
"""In words."""
_LONGEST_ANSWER = 3
"""In clauses. What follows them no longer leans on the question."""


class Reply(NamedTuple):
    question: str
    is_yes: bool
    words: Evidence


def _is_polar(question: Claim, token: Token) -> bool:
    """Whether it asks for a yes or a no about this word."""
    is_open = has(question.all_tokens, "question", "negation") or spells(
        question.all_tokens, "or", "always"
    )
    is_granted = any(map(question.takes_for_granted, question.words)) and not Vocabulary(
        each for each in question.words if not question.takes_for_granted(each)
    ).has(token)
    return Vocabulary(question.words).has(token) and not (is_open or is_granted)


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
        if place is None:
            return False
        answer = self.vocabulary(place + 1).tokens[:3] if place + 1 in self.turns else None
        if answer is None:
            return True
        is_asked = any(
            claim.is_queried
            and (
                len(claim.tokens) == 2
                and claim.tokens[1].text == "you"
                or Vocabulary(claim.words).has(token)
            )
            for claim in read(self.sources[place])
        )
        return not (
            is_asked
            or (
                as_a_plan
                and any(
                    each.among("yes") or each.text in ("ok", "okay", "will", "good")
                    for each in answer
                )
            )
        )

    def reply_about(self, token: Token) -> "Reply | None":
        """The user's yes or no, if the assistant's question had this word."""
        for place in reversed(self.turns if len(self.speakers) < 2 else ()):
            asked = self.question_before(place)
            if asked is None or not self.vocabulary(asked).has(token):
                continue
            question = [claim for claim in read(self.sources[asked]) if claim.is_queried][-1:]
            words = [t for t in self.vocabulary(place).tokens if t.kind != "punctuation"]
            word = next((each for each in words if not each.among("aside")), None)
            is_polar = word and (
                word.among("yes", "no") or [t.text for t in words[:2]] == ["not", "yet"]
            )
            if word and is_polar and question and _is_polar(question[0], token):
                return Reply(
                    question[0].text, word.among("yes"), self.sources[place].evidence(word.span)
                )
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
            claims = read(self.sources[place], self.day(place))
            asked = self.question_before(place)
            if claims and asked is not None and _leans_on_question(claims[0]):
                claims = _answering(claims, read(self.sources[asked]))
            for before, claim in pairwise(claims):
                if spells(claim.complement, "there"):  # "I was born there"
                    claim.borrowed = claim.borrowed + [
                        t for t in before.complement if t.kind == "name"
                    ]
            self._claims[place] = list(map(_as_spoken, claims))
        return self._claims[place]

    def around(self, claim: Claim) -> list[Claim]:
        """All the claims of its message."""
        return self.claims(place_of(claim))


def place_of(said: Claim) -> int:
    return said.source.folded.message or 0


def _as_spoken(claim: Claim) -> Claim:
    """A note may open with "Is"; a message that does so is asking, with or without the mark."""
    first = claim.verb.first if claim.verb else None
    if (
        first
        and first.role == SUPPLIED
        and claim.evidence(first).words.lower() in ("is", "are", "does", "should", "would")
        and not (claim.negation or claim.borrowed or has(claim.tokens[1:2], "liking"))
    ):
        return replace(claim, modality="asked", stance=first)
    return claim


def _leans_on_question(claim: Claim) -> bool:
    is_greeting = (
        not claim.verb
        and all(token.among("aside") or token.kind == "name" for token in claim.tokens)
        and any(token.among("aside") for token in claim.tokens)
    )
    return not is_greeting and (
        not claim.verb or claim.is_comment or claim.tokens[0].among("yes", "no")
    )


def _answering(claims: list[Claim], asked: list[Claim]) -> list[Claim]:
    """Gives "Only till May" the words and the verb of "Are you still living in Denver?"."""
    questions = [claim for claim in asked if claim.is_queried]
    if not questions:
        return claims
    question = replace(questions[-1], place=-1)
    words = [
        token for claim in asked if claim.sentence == question.sentence for token in claim.words
    ]
    opening = claims[0].tokens[0]
    is_no = (
        opening.among("no")
        and len(plain(claims[0].tokens)) == 1
        and not (question.opener and question.opener.text == "or")
    )
    answered = list(claims)
    for place, claim in enumerate(claims[:_LONGEST_ANSWER]):
        stands_alone = claim.verb and not spells(claim.complement[:1], "one", "it", "them")
        if place and (stands_alone or claim.sentence != claims[0].sentence):
            break
        is_thing = question.who.is_thing or question.who.roles
        answered[place] = replace(
            claim,
            borrowed=words,
            host=claim.host if claim.verb or (claim.negation and claim.words) else question,
            is_comment=claim.is_comment and bool(place),
            negation=opening if is_no and not place else claim.negation,
            who=question.who._replace(party="speaker")
            if is_thing and not claim.verb
            else claim.who,
        )
        if is_no:
            break
    return answered


def read_said(messages: Sequence[Message]) -> list[Claim]:
    """The user's claims, in order."""
    conversation = Conversation(messages)
    return [claim for place in conversation.turns for claim in conversation.claims(place)]
