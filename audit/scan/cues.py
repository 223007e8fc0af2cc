"""The words of scenarios/staleness.yaml, as patterns."""

import re
from importlib.resources import files
from typing import NamedTuple

import yaml

from audit.scan.search import stems


class Slot(NamedTuple):
    holds: re.Pattern[str]
    changes: re.Pattern[str]
    states: re.Pattern[str]
    later_stems: tuple[str, ...]


def _pattern(*listings: str) -> re.Pattern[str]:
    phrases = sorted(
        {word for each in listings for word in each.split()}, key=lambda w: (-len(w), w)
    )
    return re.compile(rf"\b(?:{'|'.join(phrases).replace('_', '[ -]')})\b", re.IGNORECASE)


_WORDS = yaml.safe_load((files("audit.scenarios") / "staleness.yaml").read_bytes())
_CUES = _WORDS["cues"]
ENDED, REPLACED, RENEWED, CONTINUED, OLD = (
    _pattern(_CUES[name]) for name in ("ended", "replaced", "renewed", "continued", "old")
)
OLD_PHRASE = re.compile(OLD.pattern + r"(?: (?!to\b|with\b)[^\s,]+){1,4}", re.IGNORECASE)
RECURRING, LASTING, WISHING = (
    _pattern(_WORDS[name]) for name in ("recurring", "lasting", "wishing")
)
SLOTS = {
    name: Slot(
        _pattern(slot["holds"]),
        _pattern(slot["changes"]),
        _pattern(slot.get("states", slot["changes"])),
        tuple(stems(f"{slot['changes']} {slot.get('states', '')}")),
    )
    for name, slot in _WORDS["slots"].items()
}
_ANY_CHANGE = _pattern(
    *(_CUES[name] for name in ("ended", "replaced", "renewed")),
    *(slot.get(part, "") for part in ("changes", "states") for slot in _WORDS["slots"].values()),
)


def may_change(text: str) -> bool:
    """Without parsing it."""
    return _ANY_CHANGE.search(text) is not None


def slots_of(note: str) -> list[Slot]:
    return [slot for slot in SLOTS.values() if slot.holds.search(note)]
