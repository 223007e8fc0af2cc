"""What a word can be, out of context."""

import gzip
from functools import cache, lru_cache
from importlib.metadata import distribution
from typing import Literal, NamedTuple

Inflection = Literal["base", "s", "ing", "ed"]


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

    Read as data: importing the package would load NumPy and spaCy for a model we have no use for.
    """
    table = distribution("lemminflect").locate_file("lemminflect/resources/lemma_lu.csv.gz")
    with gzip.open(str(table), "rt", encoding="utf-8") as file:
        return dict(line.rsplit(",", 1) for line in file.read().splitlines())


def _inflection(word: str, lemma: str) -> Inflection:
    if word == lemma:
        return "base"
    return "ing" if word.endswith("ing") else "s" if word.endswith("s") else "ed"


@lru_cache(maxsize=65536)
def look_up(word: str) -> Word:
    verb, noun, adjective, adverb = (
        _lemmas().get(f"{word},{part}", "").partition("/")[0]
        for part in ("verb", "noun", "adj", "adv")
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
    return Word(word, None, True, False, False)


def split_compound(word: str) -> int | None:
    """Where a key such as "currentEmployer" divides, now that its capital is folded away."""
    if len(word) > 30 or look_up(word).is_english:
        return None
    for cut in range(2, len(word) - 1):
        first, second = word[:cut], word[cut:]
        if (cut > 2 or first == "is") and look_up(first).is_english and look_up(second).is_english:
            return cut
    return None
