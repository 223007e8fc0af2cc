"""Cuts a text into the words that show a finding and the words around them."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from audit.model import Scenario, Verdict

# Scripts from U+2E80 on are written without spaces, so a run of them is no word.
_LETTER = r"(?:[^\W\u2e80-\U0010ffff]|[\u0300-\u036f])"
_WORD = re.compile(rf"{_LETTER}+(?:['’]{_LETTER}+)*")
_SENTENCE_END = re.compile(r"[.!?:]\s+")


class Segment(NamedTuple):
    text: str
    """Not escaped."""
    label: str | None
    """The first finding that these words show."""


def segments(
    text: str, verdict: Verdict | None, memory: int | None = None, message: int = 0
) -> list[Segment]:
    """`text` is that of the trial's memory with this index, or else that of this message."""
    spans = [
        (*_whole_words(text, evidence.start, evidence.end), finding.label)
        for finding in (verdict.findings if verdict else ())
        for evidence in finding.evidence
        if (evidence.memory, evidence.field) == (memory, "text")
        and (memory is not None or (evidence.message or 0) == message)
    ]
    cuts = {0, len(text)} | {edge for start, end, _ in spans for edge in (start, end)}
    return [
        Segment(text[left:right], next((at[2] for at in spans if at[0] <= left < at[1]), None))
        for left, right in pairwise(sorted(cuts))
    ]


def excerpt(parts: Sequence[Segment], width: int = 110) -> str:
    """The text if it is short, or else the part of it where the marks start."""
    text = "".join(part.text for part in parts)
    if len(text) <= width:
        return text
    unmarked = list(takewhile(lambda part: not part.label, parts))
    mark = sum(len(part.text) for part in unmarked) if len(unmarked) < len(parts) else 0
    earliest = max(0, mark - width // 3)
    ends = [found.end() for found in _SENTENCE_END.finditer(text, earliest, mark)]
    start = ends[-1] if ends else _whole_words(text, earliest, earliest + 1)[0]
    kept = text[start : start + width]
    if start + width < len(text):
        kept = f"{kept.rsplit(' ', 1)[0]} …"
    return f"… {kept}" if start else kept


def _whole_words(text: str, start: int, end: int) -> tuple[int, int]:
    """The parser's tokens can be parts of a word, as "'m" is of "I'm"."""
    for word in _WORD.finditer(text):
        if word.start() >= end:
            break
        if word.end() > start:
            start, end = min(start, word.start()), max(end, word.end())
    return start, end


def said_segments(scenario: Scenario, verdict: Verdict | None) -> list[Segment]:
    """A conversation has a line for each message, led by its speaker and any other day."""
    if not scenario.messages:
        return segments(scenario.said, verdict)
    found = []
    for place, message in enumerate(scenario.conversation):
        day = message.timestamp.date() if message.timestamp else None
        when = f" on {day}" if day and day != scenario.said_on else ""
        found.append(Segment("\n" * bool(place) + f"{message.name or message.role}{when}: ", None))
        found += segments(message.content, verdict, None, place)
    return found


def date_label(verdict: Verdict | None, memory: int, field: str) -> str | None:
    """The finding, if any, that rests on this date of the memory's and not on its text."""
    for finding in verdict.findings if verdict else ():
        if any(one.memory == memory and one.field == field for one in finding.evidence):
            return finding.label
    return None
