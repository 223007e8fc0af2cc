"""The word lists in scenarios/words/, which are all that the reader knows of meaning."""

from collections import defaultdict
from importlib.resources import files
from typing import Any

import yaml

Words = frozenset[str]


def _load(name: str) -> dict[str, Any]:
    text = (files("audit.scenarios") / "words" / f"{name}.yaml").read_bytes()
    return dict(yaml.load(text, yaml.CSafeLoader))


def _words(listing: str) -> Words:
    return frozenset(word.replace("_", " ") for word in listing.split())


def _lists(*names: str) -> dict[str, Words]:
    entries = (entry for name in names for entry in _load(name).items())
    return {name: _words(listing) for name, listing in entries if isinstance(listing, str)}


def _index(groups: dict[str, Words]) -> dict[str, Words]:
    found = defaultdict(set)
    for name, words in groups.items():
        for word in words:
            found[word].add(name)
    return {word: frozenset(names) for word, names in found.items()}


def _numbered(listings: list[str]) -> dict[str, Words]:
    return {str(place): _words(listing) for place, listing in enumerate(listings)}


_BY_SPELLING = _lists("grammar", "time", "doubt")
_BY_LEMMA = _lists("stance", "verbs", "people")
_MEANINGS = _load("topics")

LISTS = _BY_SPELLING | _BY_LEMMA
LISTS_OF_SPELLING = _index(LISTS)
LISTS_OF_LEMMA = _index(_BY_LEMMA)
SPELLINGS: dict[str, str] = _load("spellings")
TOPICS = {name: _words(listing) for name, listing in _MEANINGS["topics"].items()}
SAME_PERSON = _index(_numbered(_load("people")["same-person"]))
SYNONYMS = _index(_numbered(_MEANINGS["synonyms"] + _load("people")["same-person"]))
ALTERNATIVES = _index(_numbered(_MEANINGS["alternatives"]))
OPPOSITES = [tuple(map(_words, pair)) for pair in _MEANINGS["opposites"]]
RIVALS = _index(_numbered(_MEANINGS["rivals"]))

_SMALL = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_LARGE = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {
    **{
        word: n for n, word in enumerate(f"{_SMALL} sixteen seventeen eighteen nineteen".split(), 1)
    },
    **{word: 10 * n for n, word in enumerate(_LARGE.split(), 2)},
}
ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
    thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth
""".split()  # noqa: SIM905
