"""Finds texts by their words, at a cost that does not grow with the number of texts."""

import logging
import math
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import bm25s
import numpy as np
import Stemmer
from bm25s.stopwords import STOPWORDS_EN_PLUS
from bm25s.tokenization import Tokenized

from audit.application.quotes import SENTENCE

logging.getLogger("bm25s").setLevel(logging.WARNING)  # it sets itself to DEBUG

_WORD = re.compile(r"[^\W\d_]+|\d+")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_EMPTY = frozenset((*STOPWORDS_EN_PLUS, "user", "users", "im", "ive", "dont", "also"))
_STEMMER = Stemmer.Stemmer("english")
_LONGEST = 1_500
_HEAD = 4
_RARITY, _FADE = 0.5, 0.5
"""The power of a word's rarity in its weight, and how much less a note's last word counts."""
_REACH = 150
"""How many of a word's uses are looked at. A rare word reaches through the whole log."""


@lru_cache(maxsize=2**16)
def _stem(word: str) -> str:
    return "" if word in _EMPTY else str(_STEMMER.stemWord(word))


def stems(text: str) -> list[str]:
    return list(filter(None, map(_stem, _WORD.findall(_THOUSANDS.sub("", text.lower())))))


def _terms(words: Iterable[str]) -> list[str]:
    """A word's first letters count too, since people shorten and misspell: `lefty`, `sept`."""
    return [term for word in words for term in (word, word[:_HEAD] + "-")]


@lru_cache(maxsize=2**11)
def terms_in(text: str) -> frozenset[str]:
    return frozenset(_terms(stems(text)))


def excerpt(text: str, words: Sequence[str]) -> str:
    """Of a long text, such as one with a pasted file, the sentences that share the most words."""
    if len(text) <= _LONGEST:
        return text
    wanted = set(words)
    parts = SENTENCE.findall(text)
    shared = [len(wanted.intersection(stems(part))) for part in parts]
    # A sentence's neighbours may hold its end, or what "it" is.
    worth = np.convolve([0, *shared, 0], (1, 3, 1), "valid")
    kept, room = [], _LONGEST
    for place in np.argsort(-worth, kind="stable").tolist():
        if (room := room - len(parts[place])) < 0:
            break
        kept.append(place)
    return "".join(parts[place] for place in sorted(kept)).strip()


class Wanted(NamedTuple):
    """A word of a note."""

    word: str
    head: str
    weight: float


class Index:
    def __init__(self, texts: Iterable[str]) -> None:
        self._ids: dict[str, int] = {"": 0}
        ids = self._ids
        documents = [
            [ids.setdefault(term, len(ids)) for term in _terms(stems(text))] or [0]
            for text in texts
        ]
        self._count = len(documents)
        ranker = bm25s.BM25(k1=0.9, b=0.3)
        ranker.index(Tokenized(documents or [[0]], ids), show_progress=False)
        # For each term, the texts that hold it, in order, with its weight in each.
        self._starts, self._texts = ranker.scores["indptr"], ranker.scores["indices"]
        self._weights = ranker.scores["data"]

    def weighed(self, words: Sequence[str]) -> list[Wanted]:
        """A note leads with its main fact. Within one sitting, rarity matters only a little."""
        wanted, distinct = [], list(dict.fromkeys(words))
        for place, word in enumerate(distinct):
            _, head = _terms([word])
            if (number := self._ids.get(head)) is not None:
                uses = int(self._starts[number + 1] - self._starts[number])
                rarity = math.log(1 + self._count / uses) ** _RARITY
                wanted.append(Wanted(word, head, rarity * (1 - _FADE * place / len(distinct))))
        return wanted

    def best(
        self, words: Sequence[str], start: int, stop: int, count: int, *, earliest: bool = False
    ) -> dict[int, float]:
        """The best texts in a range, with their scores. Of a common word, the latest uses count."""
        texts, weights = [], []
        bounds = np.array((start, stop), self._texts.dtype)
        for term in dict.fromkeys(_terms(words)):
            if (number := self._ids.get(term)) is not None:
                first, last = self._starts[number : number + 2]
                low, high = (first + self._texts[first:last].searchsorted(bounds)).tolist()
                kept = (
                    slice(low, min(high, low + _REACH))
                    if earliest
                    else slice(max(low, high - _REACH), high)
                )
                texts.append(self._texts[kept])
                weights.append(self._weights[kept])
        if not texts:
            return {}
        found, places = np.unique(np.concatenate(texts), return_inverse=True)
        scores = np.bincount(places, np.concatenate(weights))
        order = np.lexsort((found if earliest else -found, -scores))[:count]
        return dict(zip(found[order].tolist(), scores[order].tolist(), strict=True))
