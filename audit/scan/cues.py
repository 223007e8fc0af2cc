"""The words of scenarios/staleness.yaml, as patterns."""

import re
from functools import lru_cache
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple

import yaml

from audit.scan.search import stems


class Slot(NamedTuple):
    holds: re.Pattern[str]
    changes: re.Pattern[str]
    states: re.Pattern[str]
    later_stems: tuple[str, ...]

    def is_told_in(self, text: str) -> bool:
        return bool(self.changes.search(text) or self.states.search(text))


def _pattern(*listings: str) -> re.Pattern[str]:
    """The longest phrase wins. Grouping by first letter makes a search several times as fast."""
    phrases = {phrase for listing in listings for phrase in listing.split()}
    in_order = sorted(phrases, key=lambda phrase: (phrase[0], -len(phrase), phrase))
    groups = (
        f"{letter}(?:{'|'.join(phrase[1:] for phrase in group)})"
        for letter, group in groupby(in_order, key=lambda phrase: phrase[0])
    )
    either = "|".join(groups).replace("_", "[ -]").replace("'", "['’]?")
    return re.compile(rf"\b(?:{either})(?!\w)", re.IGNORECASE)


def _slot(holds: str, changes: str, states: str = "") -> Slot:
    later = tuple(stems(f"{changes} {states}"))
    return Slot(_pattern(holds), _pattern(changes), _pattern(states or changes), later)


_WORDS = yaml.load((files("audit.scenarios") / "staleness.yaml").read_bytes(), yaml.CSafeLoader)
_FEW_WORDS = r"(?: (?!(?:to|with|for|and)\b)[^\s,;]+){1,4}"

POINTS: dict[str, int] = _WORDS["points"]
ENOUGH_POINTS: int = _WORDS["enough-points"]
CHANGING: list[str] = _WORDS["needs-one-of"]
CHANGES = {kind: _pattern(listing) for kind, listing in _WORDS["changes"].items()}
SLOTS = [_slot(**slot) for slot in _WORDS["slots"].values()]

AHEAD = _pattern(_WORDS["ahead"])
BARE_DAY = re.compile(r"\bthe \d\d?(?:st|nd|rd|th)\Z", re.IGNORECASE)
CONTINUED = _pattern(_WORDS["continued"])
EXCLUSIVE = _pattern(_WORDS["exclusive"])
EVENT = _pattern(_WORDS["event"])
GIVEN_UP = re.compile(_pattern(_WORDS["given-up"]).pattern + _FEW_WORDS, re.IGNORECASE)
LASTING = _pattern(_WORDS["lasting"])
NEGATIVE = _pattern(_WORDS["negative"])
NO_AMOUNT = _pattern(_WORDS["no-amount"])
NOTED = _pattern(_WORDS["now"], _WORDS["noted"])
NOW = _pattern(_WORDS["now"])
OLD_PHRASE = re.compile(_pattern(_WORDS["old"]).pattern + _FEW_WORDS, re.IGNORECASE)
OPENS_TERM = re.compile(_pattern(_WORDS["opens-term"]).pattern + r"\Z", re.IGNORECASE)
ORDERED = _pattern(_WORDS["ordered"])
PASSING = _pattern(_WORDS["passing"])
PLAN = _pattern(_WORDS["plan"])
RANGE = re.compile(r"\d(?:st|nd|rd|th)? ?(?:to|[-–]) ?(?:the )?\d\d?(?!-)")
RECURRING = _pattern(_WORDS["recurring"])
SEASON = re.compile(r"(?:in|during|over) (?:the )?(?:spring|summer|autumn|fall|winter)")
SHORT_TERM = re.compile(r"for .*\b(?:days?|nights|weeks?|fortnight)\b")
TEMPORARY = _pattern(_WORDS["temporary"])
TRAIT = _pattern(_WORDS["trait"])
WISHING = _pattern(_WORDS["wishing"])

_RIVALS = [
    [frozenset(side.replace("_", " ").split("/")) for side in line.split()]
    for line in _WORDS["rivals"]
]
_ANY_CUE = _pattern(*_WORDS["changes"].values())
_ANY_CHANGE = _pattern(
    *_WORDS["changes"].values(),
    *(slot.get(part, "") for part in ("changes", "states") for slot in _WORDS["slots"].values()),
)


@lru_cache(maxsize=2**14)
def is_a_cue(word: str) -> bool:
    return _ANY_CUE.fullmatch(word) is not None


@lru_cache(maxsize=2**12)
def may_change(text: str) -> bool:
    """Without parsing it."""
    return _ANY_CHANGE.search(text) is not None


def rivals_of(lemmas: set[str]) -> set[str]:
    lines = (line for line in _RIVALS if any(not lemmas.isdisjoint(side) for side in line))
    return {word for line in lines for side in line if lemmas.isdisjoint(side) for word in side}


def slots_of(note: str) -> list[Slot]:
    return [slot for slot in SLOTS if slot.holds.search(note)]
