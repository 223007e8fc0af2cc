"""Checks notes as they are written, and says what to put in place of the faulty ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from audit.application.quotes import mended_dates, quoted, quotes_of, words_quoted
from audit.claims import Claim
from audit.claims.conversation import Conversation
from audit.claims.support import telling_words
from audit.losses import NoteReading, invented, read_note
from audit.model import HEADLINE_KINDS, Label, Memory, Message

LONGEST = 2_000
"""In characters. A longer quotation would be a transcript, and too long for some embedders."""


@dataclass(frozen=True)
class Repair:
    memory: int
    """The index of the note that it replaces."""
    text: str
    dates: dict[str, date | None]
    """The structured dates to set with it: `valid_at`, `invalid_at`, or neither."""
    label: str
    reason: str


def repairs(
    messages: Sequence[Message], memories: Sequence[Memory], before: Sequence[Memory] = ()
) -> list[Repair]:
    """For the memories that the last write added or reworded. `before` is the store until then."""
    old, new = _texts(before), _texts(memories)
    may_hold_older_facts = bool(old - new)
    found = (
        _repair(place, memory, messages, may_hold_older_facts)
        for place, memory in enumerate(memories)
        if memory.kind in HEADLINE_KINDS and memory.text not in old and memory.text.strip()
    )
    return list(filter(None, found))


def _texts(memories: Sequence[Memory]) -> set[str]:
    return {memory.text for memory in memories if memory.kind in HEADLINE_KINDS}


def _repair(
    place: int, memory: Memory, messages: Sequence[Message], may_hold_older_facts: bool
) -> Repair | None:
    if _is_a_quotation(memory.text, messages):
        return None
    last = messages[-1].timestamp
    reading = read_note(memory.model_copy(update={"created_at": last and last.date()}), messages)
    verdict = reading.verdict
    if verdict.label in (Label.PRESERVED, Label.UNCLEAR):
        return None
    claims = [match.said for match in reading.matches if match.said]
    if verdict.has(invented.LABEL) or len(claims) < len(reading.matches):
        if may_hold_older_facts:  # What these messages do not hold, no other note may hold now.
            return None
        claims += _all_that_it_may_rest_on(reading)
    quotes = quotes_of(claims, messages)
    text = quoted(quotes)
    if not quotes or len(text) > LONGEST:
        return None
    dates = mended_dates(memory, verdict.labels, quotes[0].day)
    return Repair(place, text, dates, verdict.label, verdict.findings[0].reason)


def _is_a_quotation(text: str, messages: Sequence[Message]) -> bool:
    said = [message.content for message in messages if message.role == "user"]
    quotations = words_quoted(text)
    return bool(quotations) and all(any(words in each for each in said) for words in quotations)


def _all_that_it_may_rest_on(reading: NoteReading) -> list[Claim]:
    """Whole messages, so that a paraphrase which was taken for an invention loses no fact."""
    talk = reading.matches[0].conversation
    stored = [claim for match in reading.matches for claim in match.stored]
    words = [word for claim in stored for word in telling_words(claim, talk)]
    alike = [place for place in talk.turns if talk.vocabulary(place).overlap(words)]
    places = {*alike, *talk.turns[-1:]} if alike else _of_the_last_day(talk)
    return [claim for place in places for claim in talk.claims(place)]


def _of_the_last_day(talk: Conversation) -> set[int]:
    return {place for place in talk.turns if talk.day(place) == talk.day(talk.turns[-1])}
