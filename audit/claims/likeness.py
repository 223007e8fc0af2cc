"""How far one text's words are found in another's."""

from collections.abc import Iterable
from decimal import Decimal, InvalidOperation
from difflib import get_close_matches
from functools import lru_cache

from audit.claims import lexicon
from audit.claims.morphology import stem_of
from audit.claims.tokens import ADJECTIVES, Token

SAME, RELATED, SYNONYM = 1.0, 0.8, 0.6
_ROOT = 5
_TYPO = 0.82
_COUNT_WORDS = {
    "one": 1,
    "once": 1,
    "twice": 2,
    "both": 2,
    "twin": 2,
    "pair": 2,
    "couple": 2,
    "dozen": 12,
    "hundred": 100,
    "thousand": 1000,
    "half": 50,
    "decade": 10,
    "fortnight": 2,
}
_NUMBER_WORDS = (
    lexicon.NUMBERS | _COUNT_WORDS | {word: n for n, word in enumerate(lexicon.ORDINALS, 1)}
)


def number_of(token: Token) -> str | None:
    """One spelling for "50k", "50,000" and "50000", and for "two" and "2nd"."""
    if token.lemma in _NUMBER_WORDS or token.text in _NUMBER_WORDS:
        return str(_NUMBER_WORDS.get(token.text) or _NUMBER_WORDS[token.lemma])
    if token.kind != "number":
        return None
    digits = token.text.rstrip("kstndrh").replace(",", "").removesuffix(":00")
    try:
        return f"{(Decimal(digits) * (1000 if token.text.endswith('k') else 1)).normalize():f}"
    except InvalidOperation:
        return digits


def weight(token: Token) -> float:
    if token.kind in ("name", "number") or not token.word.is_english:
        return 1.5
    return (
        0.3
        if token.among("light", "filler", "empty-key", "adverb", "reporting", *ADJECTIVES)
        else 1.0
    )


@lru_cache(maxsize=65536)
def _stems(text: str, lemma: str) -> frozenset[str]:
    return frozenset({stem_of(text), stem_of(lemma)})


def _senses(token: Token) -> frozenset[str]:
    return lexicon.SYNONYMS.get(token.lemma) or lexicon.SYNONYMS.get(token.text) or frozenset()


class Vocabulary:
    """The words of a claim, a message or a conversation."""

    def __init__(self, tokens: Iterable[Token]) -> None:
        self.tokens = list(tokens)
        words = [token for token in self.tokens if token.kind in ("word", "name")]
        self._stems = {stem for token in words for stem in _stems(token.text, token.lemma)}
        self._roots = {stem[:_ROOT] for stem in self._stems if len(stem) >= _ROOT}
        self._senses = {sense for token in words for sense in _senses(token)}
        self._rare = [
            token.text for token in words if token.kind == "name" or not token.word.is_english
        ]
        self.numbers = set(filter(None, map(number_of, self.tokens)))
        self.numbers.update(
            filter(None, ("".join(filter(str.isdigit, text)) for text in self._rare))
        )

    def likeness(self, token: Token) -> float:
        if (number := number_of(token)) and number in self.numbers:
            return SAME
        if token.kind == "number":
            return 0
        stems = _stems(token.text, token.lemma)
        if not self._stems.isdisjoint(stems):
            return SAME
        if any(
            len(stem) >= _ROOT and stem[:_ROOT] in self._roots for stem in stems
        ) or self._is_respelt(token):
            return RELATED
        return SYNONYM if not self._senses.isdisjoint(_senses(token)) else 0

    def _is_respelt(self, token: Token) -> bool:
        """A typo, a clipping or a compound: "Xeonoblade", "mongo", "coolroom"."""
        text = token.text
        if len(text) < 4:
            return False
        if any(len(rare) > 3 and (rare in text or text in rare) for rare in self._rare):
            return True
        alike = [rare for rare in self._rare if rare[0] == text[0]]
        return bool(alike and get_close_matches(text, alike, 1, _TYPO))

    def has(self, token: Token) -> bool:
        """The word itself, in any form."""
        return self.likeness(token) >= RELATED

    def overlap(self, tokens: Iterable[Token]) -> float:
        return sum(weight(token) * self.likeness(token) for token in tokens)

    def share(self, tokens: list[Token]) -> float:
        """Of the tokens' weight, how much is found here."""
        return self.overlap(tokens) / sum(map(weight, tokens)) if tokens else 0
