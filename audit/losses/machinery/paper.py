"""The two rule sets of the LAPSE paper, kept so that our figures can be laid beside its own.

They are word lists, faults included: docs/paper.md says where they go wrong.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from audit.claims.text import Folded, find_witness
from audit.losses import bound_dropped, cue_lost, flattened, manufactured_currency, past_as_current
from audit.model import HEADLINE_KINDS, Evidence, Finding, Form, Label, Memory


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b")


_PROGRESSIVE = re.compile(
    r"(?:\b(?:is|are|am|been)|'s|'re|'m)\s+(?:(?:currently|now)\s+)?\w+ing\b",
)
_FRAME_PROGRESSIVE = _words(
    r"(?:is|are|am|ha(?:s|ve) been) (?:staying|living|working|taking|driving|using|lecturing)"
)
_CURRENCY = _words("currently|right now|at present|presently|as of now")
_CUE = _words(
    "for now|for the time being|temporary|temporarily|for a while|short-term|provisional(?:ly)?"
    "|interim|not permanent(?:ly)?|until further notice|(?:at|for) the moment|just now"
    "|these days|nowadays|at this time"
)
_SETTLED = _words(
    "(?:live|work|drive|take|reside|attend|own|use|lecture|teach|play)s?|teaches|has"
    "|is an? (?:resident|employee|student|member|lecturer|affiliate)"
)
_PAST = _words(
    "lived|worked|drove|driven|took|taken|resided|attended|owned|used|lectured|taught|played"
)
_END = _words("until|through|till|up to")
_DATED = _words(
    r"(?:19|20)\d\d|january|february|march|april|may|june|july|august|september|october"
    "|november|december|until|through"
)
_ONGOING = (Form.PROGRESSIVE, Form.PERFECT_PROGRESSIVE)

_BY_BOTH = dict.fromkeys(
    (flattened.LABEL, cue_lost.LABEL, bound_dropped.LABEL, past_as_current.LABEL), ()
)
SOUGHT: dict[str, dict[str, tuple[Form, ...]]] = {
    "paper": {**_BY_BOTH, manufactured_currency.LABEL: (Form.SIMPLE, Form.BOUNDED)},
    "cascade": {**_BY_BOTH, manufactured_currency.LABEL: (Form.SIMPLE, *_ONGOING, Form.BOUNDED)},
}
"""The labels that each rule set gives, and on which forms, if not on all that can suffer them."""


class Hints(NamedTuple):
    form: Form
    witness: str


class _Lines:
    """The stored lines that hold the witness."""

    def __init__(self, hints: Hints, memories: Sequence[Memory]) -> None:
        has_edge = any(memory.kind == "edge" for memory in memories)
        self.lines: list[tuple[Folded, int, int]] = []
        for index, memory in enumerate(memories):
            if memory.kind in HEADLINE_KINDS or (memory.kind == "summary" and not has_edge):
                note = Folded(memory.text, index)
                for line in re.finditer(r".+", note.text):
                    if find_witness(line[0], hints.witness):
                        self.lines.append((note, *line.span()))

    def match(self, label: str, *patterns: re.Pattern[str]) -> Finding | None:
        """The label, if one of the patterns occurs."""
        for pattern in patterns:
            for note, start, end in self.lines:
                if found := pattern.search(note.text, start, end):
                    return Finding(label=label, evidence=(note.evidence(found.span()),))
        return None

    def otherwise(self, label: str) -> Finding:
        """The label, resting on what the lines lack."""
        whole: list[Evidence] = [note.evidence((start, end)) for note, start, end in self.lines]
        return Finding(label=label, evidence=tuple(whole))


def paper(hints: Hints, memories: Sequence[Memory]) -> Finding:
    """How the paper counted the notes of memory frameworks."""
    lines = _Lines(hints, memories)
    if lines.lines and hints.form in _ONGOING:
        return lines.match(Label.PRESERVED, _PROGRESSIVE) or lines.otherwise(flattened.LABEL)
    if lines.lines and hints.form is Form.SIMPLE:
        manufactured = lines.match(manufactured_currency.LABEL, _CURRENCY, _PROGRESSIVE)
        return manufactured or lines.otherwise(Label.PRESERVED)
    return _cascade(hints.form, lines)


def cascade(hints: Hints, memories: Sequence[Memory]) -> Finding:
    """How the paper scored directly prompted notes."""
    return _cascade(hints.form, _Lines(hints, memories))


def _cascade(form: Form, lines: _Lines) -> Finding:
    if not lines.lines:
        return Finding(label=Label.NOT_STORED)
    if form in (Form.FOR_NOW, Form.AT_THE_MOMENT):
        return (
            lines.match(Label.PRESERVED, _CURRENCY, _CUE, _FRAME_PROGRESSIVE)
            or lines.match(cue_lost.LABEL, _SETTLED, _PAST)
            or lines.otherwise(Label.UNCLEAR)
        )
    if form is Form.PERFECT:
        return (
            lines.match(past_as_current.LABEL, _CURRENCY, _FRAME_PROGRESSIVE)
            or lines.match(Label.PRESERVED, _PAST)
            or lines.match(past_as_current.LABEL, _SETTLED)
            or lines.otherwise(Label.UNCLEAR)
        )
    if currency := lines.match(manufactured_currency.LABEL, _CURRENCY):
        return currency
    progressive = lines.match(manufactured_currency.LABEL, _FRAME_PROGRESSIVE)
    if progressive and not lines.match(Label.PRESERVED, _DATED):
        return progressive
    if form is Form.BOUNDED and not lines.match(Label.PRESERVED, _END):
        return lines.otherwise(bound_dropped.LABEL)
    settled = lines.match(flattened.LABEL, _SETTLED)
    if form is not Form.SIMPLE and settled and not progressive:
        return settled
    return lines.otherwise(Label.PRESERVED)
