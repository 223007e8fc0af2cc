"""Cuts a text into the words that show a finding and the words around them."""

from itertools import pairwise
from typing import NamedTuple

from audit.model import Verdict


class Segment(NamedTuple):
    text: str
    """Not escaped."""
    label: str | None
    """The first finding that these words show."""


def segments(text: str, verdict: Verdict | None, memory: int | None = None) -> list[Segment]:
    """`text` is what the user said, or the text of the trial's memory with this index."""
    spans = [
        (evidence.start, evidence.end, finding.label)
        for finding in (verdict.findings if verdict else ())
        for evidence in finding.evidence
        if evidence.memory == memory and evidence.field == "text"
    ]
    cuts = {0, len(text)} | {edge for start, end, _ in spans for edge in (start, end)}
    return [
        Segment(text[left:right], next((at[2] for at in spans if at[0] <= left < at[1]), None))
        for left, right in pairwise(sorted(cuts))
    ]


def end_date_label(verdict: Verdict | None, memory: int) -> str | None:
    """The finding, if any, that rests on this memory's `invalid_at` and not on its text."""
    for finding in verdict.findings if verdict else ():
        if any(one.memory == memory and one.field == "invalid_at" for one in finding.evidence):
            return finding.label
    return None
