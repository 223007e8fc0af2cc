"""The one safe rewrite of a note: the user's own words, with their date."""

import re
from collections.abc import Collection, Iterable, Sequence
from datetime import date
from typing import NamedTuple

from audit.claims import Claim
from audit.claims.conversation import place_of
from audit.model import Memory, Message

SENTENCE = re.compile(r".{1,500}?(?:[.!?]\s+|\n+|\Z)|.{1,500}", re.DOTALL)
_QUOTE = re.compile(
    r"(?:On (?P<day>\d\d? \w+ \d{4}), )?(?:[Aa]sked “(?P<question>.+?)”, )?"
    r"(?P<speaker>[^“”]{1,60}?) said: “(?P<words>.+?)”(?: |\Z)(?=On \d|[^“”]*“|\Z)",
    re.DOTALL,
)


class Quote(NamedTuple):
    """A user's own words."""

    words: str
    day: date | None
    speaker: str | None = None
    question: str | None = None
    """What they answer, if they mean nothing alone."""


def quotes_of(claims: Iterable[Claim], messages: Sequence[Message]) -> tuple[Quote, ...]:
    """One for each message in which some of the claims were made, in order."""
    by_message: dict[int, list[Claim]] = {}
    for claim in claims:
        by_message.setdefault(place_of(claim), []).append(claim)
    return tuple(
        quote_of(messages[at], made, messages[at - 1] if at else None)
        for at, made in sorted(by_message.items())
    )


def quote_of(message: Message, claims: Sequence[Claim], before: Message | None = None) -> Quote:
    """Whole sentences, with any that qualify them: "I'm in Oslo. Only till May."."""
    words = message.content
    if claims:
        parts = [
            said.evidence(part) for said in claims for part in (None, said.stance, *said.marks)
        ]
        words = _sentences_around(words, min(p.start for p in parts), max(p.end for p in parts))
    question = None
    if before and any(claim.borrowed for claim in claims):
        end = before.content.rfind("?")
        question = _sentences_around(before.content, end, end)
    day = message.timestamp.date() if message.timestamp else None
    return Quote(words, day, message.name, question)


def _sentences_around(text: str, start: int, stop: int) -> str:
    found = (
        each[0]
        for each in SENTENCE.finditer(text)
        if each.end() > start and each.start() < max(stop, start + 1)
    )
    return "".join(found).strip()


def quoted(quotes: Iterable[Quote]) -> str:
    return " ".join(map(_sentence, quotes))


def _sentence(quote: Quote) -> str:
    parts = (
        f"On {day_in_words(quote.day)}, " if quote.day else "",
        f"asked “{quote.question}”, " if quote.question else "",
        f"{quote.speaker or 'the user'} said: “{quote.words}”",
    )
    text = "".join(parts)
    return text[0].upper() + text[1:]


def day_in_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def words_quoted(text: str) -> list[str]:
    """The user's words in a note that `quoted` wrote. Empty for any other note."""
    words, position = [], 0
    while found := _QUOTE.match(text, position):
        words.append(found["words"])
        position = found.end()
    return words if position == len(text) else []


def mended_dates(
    memory: Memory, labels: Collection[str], said_on: date | None, said_end: date | None = None
) -> dict[str, date | None]:
    """The structured dates that a rewrite must set too, or they would contradict its text."""
    dates = {}
    if memory.valid_at and "date-altered" in labels:
        dates["valid_at"] = said_on
    if memory.invalid_at and "bound-altered" in labels:
        dates["invalid_at"] = said_end
    return dates
