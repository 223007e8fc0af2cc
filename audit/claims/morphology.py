"""What a word can be, out of context."""

import gzip
from functools import cache, lru_cache
from importlib.metadata import distribution
from typing import Literal, NamedTuple

import snowballstemmer

from audit.claims import lexicon

Inflection = Literal["base", "s", "ing", "ed"]

_PARTS_OF_SPEECH = ("verb", "noun", "adj", "adv")
_LONGEST_COMPOUND = 30


class Word(NamedTuple):
    lemma: str
    inflection: Inflection | None
    """Its form if it is a verb; "ed" is any past tense or participle. None if it cannot be one."""
    can_be_noun: bool
    is_adverb: bool
    is_english: bool


@cache
def _lemmas() -> dict[str, str]:
    """LemmInflect's dictionary, keyed "word,part of speech".

    Read as data, since importing the package would load a model that we have no use for.
    """
    table = distribution("lemminflect").locate_file("lemminflect/resources/lemma_lu.csv.gz")
    with gzip.open(str(table), "rt", encoding="utf-8") as file:
        return dict(line.rsplit(",", 1) for line in file.read().splitlines())


def _inflection(word: str, lemma: str) -> Inflection:
    if word == lemma:
        return "ed" if word == "quit" else "base"  # "User quit" has no ending to show its tense.
    return "ing" if word.endswith("ing") else "s" if word.endswith("s") else "ed"


@cache
def _listed() -> frozenset[str]:
    return frozenset(key.partition(",")[0] for key in _lemmas()) | lexicon.LISTS["preposition"]


@lru_cache(maxsize=65536)
def split_compound(word: str) -> int | None:
    """Where "goalkeeper" divides, or a key such as "currentEmployer" that has lost its capital."""
    listed = _listed()
    if len(word) > _LONGEST_COMPOUND or word in listed:
        return None
    cuts = range(2 if word.startswith("is") else 3, len(word) - 1)
    return next((cut for cut in cuts if word[:cut] in listed and word[cut:] in listed), None)


def _is_derived(word: str) -> bool:
    stems = [word.removesuffix(ending) for ending in ("er", "r", "or", "ist", "ship")]
    stems.append(word.removesuffix("or") + "e")
    return any(len(stem) > 3 and stem in _listed() for stem in stems) or bool(split_compound(word))


@lru_cache(maxsize=65536)
def look_up(word: str) -> Word:
    verb, noun, adjective, adverb = (
        _lemmas().get(f"{word},{part}", "").partition("/")[0] for part in _PARTS_OF_SPEECH
    )
    if verb:
        return Word(verb, _inflection(word, verb), bool(noun), False, True)
    if noun or adjective or adverb:
        is_adverb = bool(adverb) and word.endswith("ly") and not (noun or adjective)
        return Word(noun or word, None, bool(noun), is_adverb, True)
    # A coinage such as "couchsurfing" still shows its form.
    for ending in ("ing", "ed", "s"):
        if word.endswith(ending) and len(word) > len(ending) + 3:
            stem = word.removesuffix(ending)
            return Word(stem, _inflection(word, stem), ending == "s", False, False)
    return Word(word, None, True, False, _is_derived(word))


@lru_cache(maxsize=65536)
def stem_of(lemma: str) -> str:
    return str(snowballstemmer.stemmer("english").stemWord(lemma))
