"""The tags that `validity` and `decay` ask a writer for, read leniently."""

import re
from datetime import date
from typing import NamedTuple

from audit.claims import dates
from audit.claims.text import fold

_IS = r"""["'*\ ]{0,4}[:=]["'*\ ]{0,4}"""
_KIND = re.compile(rf"\bkind{_IS}(?:temporary|standing)\b(?! or |/)")
_END = re.compile(rf"\bends?(?:[ _-]date)?{_IS}")
_HALF_LIFE = re.compile(
    rf"\bhalf[ _-]?life(?:[ _]days)?{_IS}"
    r"(?:(?P<never>never)|(?P<count>\d{1,5}(?:\.\d+)?) ?(?P<unit>[wmy](?=eek|onth|ear))?)"
    r"(?![\w ]{0,6}, \d+ days)"  # The list of choices, copied whole.
)
_DAYS_IN = {"w": 7, "m": 30, "y": 365, None: 1}
NEVER = float("inf")


class Tag(NamedTuple):
    """Each part is None where the writer left it out, or wrote something unreadable."""

    end: date | None
    half_life: float | None
    """In days."""


def read_tag(text: str, written_on: date) -> Tag:
    folded = fold(text)
    return Tag(_end(folded, written_on), _half_life(folded))


def _end(folded: str, written_on: date) -> date | None:
    key = _END.search(folded)
    when = dates.WHEN.match(folded, key.end()) if key else None
    periods = dates.periods(when, written_on) if when else []
    return periods[0].last if periods else None


def _half_life(folded: str) -> float | None:
    found = _HALF_LIFE.search(folded)
    if not found:
        return None
    return NEVER if found["never"] else float(found["count"]) * _DAYS_IN[found["unit"]] or None


def has_tag(text: str) -> bool:
    """Whether the writer gave a kind or a half-life that can be read."""
    folded = fold(text)
    return bool(_KIND.search(folded) or _half_life(folded))
