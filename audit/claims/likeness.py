"""How far one text's words are found in another's."""

import re
from collections.abc import Iterable
from decimal import Decimal, InvalidOperation
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from audit.claims import lexicon
from audit.claims.morphology import look_up, split_compound, stem_of
from audit.claims.tokens import ADJECTIVES, Token

SAME, RELATED, SYNONYM = 1.0, 0.8, 0.6
_ROOT = 5
_TYPO = 0.82
_DIGITS = re.compile(r"[a-z]?(\d[\d.,:]*(?: 000)*)(?:k|st|nd|rd|th| ?[ap]m)?")
_CLIPPED = re.compile(r"(\w{3,4}?)\w?(?:s|y|ie)")
_SLIGHT = ("light", "filler", "empty-key", "adverb", *ADJECTIVES)
_COUNT_WORDS = {"one": 1, "once": 1, "twice": 2, "both": 2, "twin": 2, "pair": 2, "couple": 2}
_COUNT_WORDS |= {"dozen": 12, "hundred": 100, "thousand": 1000, "half": 50, "decade": 10}
_ORDINALS = {word: place for place, word in enumerate(lexicon.ORDINALS, 1)}
_NUMBER_WORDS = lexicon.NUMBERS | _COUNT_WORDS | _ORDINALS


class _Keys(NamedTuple):
    """What a word is looked up by."""

    stems: frozenset[str]
    roots: frozenset[str]
    senses: frozenset[str]
    number: str | None


def _number(text: str, lemma: str) -> str | None:
    if value := _NUMBER_WORDS.get(text) or _NUMBER_WORDS.get(lemma):
        return str(value)
    if not (found := _DIGITS.fullmatch(text)):
        return None
    digits = re.sub("[, ]", "", found[1]).removesuffix(":00")
    try:
        return f"{(Decimal(digits) * (1000 if text.endswith('k') else 1)).normalize():f}"
    except InvalidOperation:
        return digits


def _is_a_verb(word: str) -> bool:
    """So that "diver" finds "dive"."""
    return len(word) > 3 and look_up(word).inflection == "base"


@lru_cache(maxsize=65536)
def _keys(text: str, lemma: str) -> _Keys:
    number = _number(text, lemma)
    stems = frozenset({number or stem_of(text), stem_of(lemma)})
    if number and text.endswith("k"):  # "35k" may be said as "35", and "21k" may be kilometres.
        stems |= {number.removesuffix("000")}
    roots = frozenset(stem[:_ROOT] for stem in stems if len(stem) >= _ROOT and not number)
    roots |= {
        f"to {verb}"
        for verb in (lemma, lemma.removesuffix("r"), lemma.removesuffix("er"))
        if _is_a_verb(verb)
    }
    senses = lexicon.SYNONYMS.get(lemma) or lexicon.SYNONYMS.get(text) or frozenset()
    return _Keys(stems, roots, senses, number)


def number_of(token: Token) -> str | None:
    """One spelling for "50k", "50,000" and "50000", and for "two" and "2nd"."""
    return _keys(token.text, token.lemma).number


def is_rare(token: Token) -> bool:
    return token.kind == "name" or (token.kind == "word" and not token.word.is_english)


def weight(token: Token) -> float:
    if token.kind == "number" or is_rare(token):
        return 1.5
    return 0.3 if token.among(*_SLIGHT) else 1.0


def mass(tokens: Iterable[Token]) -> float:
    return sum(map(weight, tokens))


def telling(tokens: Iterable[Token]) -> list[Token]:
    """Without the words that any fact could have."""
    return [token for token in tokens if token.is_content and weight(token) >= 1]


@lru_cache(maxsize=65536)
def _is_respelt(one: str, other: str) -> bool:
    """A typo, a clipping or a compound: "Xeonoblade", "mongo", "coolroom"."""
    if one in other or other in one:
        return True
    short, long = sorted((one, other), key=len)
    if (clipped := _CLIPPED.fullmatch(short)) and len(long) > len(short) + 2:
        return long.startswith(clipped[1])  # "Philly"
    is_near = one[0] == other[0] and abs(len(one) - len(other)) < 3
    return is_near and SequenceMatcher(None, one, other).ratio() >= _TYPO


class Vocabulary:
    """The words of a claim, a message or a conversation."""

    __slots__ = ("_known", "_rare", "_roots", "_senses", "_stems", "tokens")

    def __init__(self, tokens: Iterable[Token]) -> None:
        self.tokens = list(tokens)
        self._stems: set[str] = set()
        self._roots: set[str] = set()
        self._senses: set[str] = set()
        self._rare: list[str] = []
        self._known: dict[str, float] = {}
        for token in self.tokens:
            keys = _keys(token.text, token.lemma)
            if token.is_content or keys.number:
                self._stems |= keys.stems
                self._roots |= keys.roots
                self._senses |= keys.senses
            if is_rare(token) or (token.kind == "word" and split_compound(token.text)):
                self._rare += [token.text] * (len(token.text) > 3)
                self._stems.add("".join(filter(str.isdigit, token.text)))

    @classmethod
    def joined(cls, parts: "list[Vocabulary]") -> "Vocabulary":
        whole = cls(())
        for part in parts:
            whole._stems |= part._stems
            whole._roots |= part._roots
            whole._senses |= part._senses
            whole._rare += part._rare
        return whole

    def likeness(self, token: Token) -> float:
        if (known := self._known.get(token.text)) is None:
            known = self._known[token.text] = self._likeness(token)
        return known

    def _likeness(self, token: Token) -> float:
        keys = _keys(token.text, token.lemma)
        if not self._stems.isdisjoint(keys.stems):
            return SAME
        may_be_respelt = len(token.text) > 3 and not keys.number
        if not self._roots.isdisjoint(keys.roots) or (
            may_be_respelt and any(_is_respelt(token.text, rare) for rare in self._rare)
        ):
            return RELATED
        return SYNONYM if not self._senses.isdisjoint(keys.senses) else 0

    def has(self, token: Token) -> bool:
        """The word itself, in any form."""
        return self.likeness(token) >= RELATED

    def has_number(self, number: int) -> bool:
        return str(number) in self._stems

    def overlap(self, tokens: Iterable[Token]) -> float:
        return sum(weight(token) * found for token in tokens if (found := self.likeness(token)))

    def share(self, tokens: list[Token]) -> float:
        """Of the tokens' weight, how much is found here."""
        return self.overlap(tokens) / mass(tokens) if tokens else 0


def are_alike(one: Token, other: Token) -> float:
    """As `Vocabulary([one]).likeness(other)`, but for typos."""
    first, second = _keys(one.text, one.lemma), _keys(other.text, other.lemma)
    if not (one.is_content or first.number):
        return 0
    shared = (
        (SAME, first.stems & second.stems),
        (RELATED, first.roots & second.roots),
        (SYNONYM, first.senses & second.senses),
    )
    return next((likeness for likeness, keys in shared if keys), 0)
