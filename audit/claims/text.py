"""Text with case and accents folded away, which still knows where each letter came from."""

import unicodedata
from bisect import bisect_left
from functools import lru_cache

from audit.model import Evidence

Span = tuple[int, int]
WITNESS = "ǂ"
"""A letter that no English text has."""

# Punctuation with an ASCII twin, and letters whose accent Unicode does not take apart.
_PLAIN = str.maketrans("‘’ʼ“”„‐‑−øłđı", "'''\"\"\"---oldi")


@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    parts = unicodedata.normalize("NFKD", character.casefold())
    kept = "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
    return kept.casefold().translate(_PLAIN)


def fold(text: str) -> str:
    return text.lower() if text.isascii() else "".join(map(_fold_character, text))


class Folded:
    """What the user said (`memory` is None) or the text of one memory."""

    __slots__ = ("_origins", "memory", "message", "original", "text")

    def __init__(
        self, original: str, memory: int | None = None, message: int | None = None
    ) -> None:
        self.original = original
        self.memory = memory
        self.message = message
        self.text = fold(original)
        self._origins: list[int] | None = None
        if not original.isascii():
            self._origins = [i for i, each in enumerate(original) for _ in _fold_character(each)]
            self._origins.append(len(original))

    @property
    def with_capitals(self) -> str:
        """At the same offsets. Capitals tell names from other words."""
        if not self._origins:
            return self.original
        letters = zip(self.text, self._origins, strict=False)
        return "".join(
            each.upper() if each.isascii() and self.original[at].isupper() else each
            for each, at in letters
        )

    def evidence(self, span: Span) -> Evidence:
        """The original words behind a span of the folded text."""
        start, end = span
        if self._origins:
            start, end = self._origins[start], max(self._origins[end], self._origins[end - 1] + 1)
        words = self.original[start:end]
        return Evidence(words=words, memory=self.memory, message=self.message, start=start, end=end)


def _continues_word(character: str) -> bool:
    # Scripts written without spaces, from Thai onwards, have no word boundaries to look for.
    return character.isalnum() and character < "\u0e00"


def find_witness(folded: str, witness: str) -> list[Span]:
    """Each place where folded text holds the witness as a whole word."""
    name = " ".join(fold(witness).split())
    spans: list[Span] = []
    start = folded.find(name) if name else -1
    while start >= 0:
        end = start + len(name)
        # A line break that a writer escaped twice, as in "\nRole", still parts two words.
        escaped_break = start >= 2 and folded[start - 2 : start] == "\\n"
        opens = escaped_break or not _continues_word(folded[start - 1 : start])
        whole = opens and not _continues_word(folded[end : end + 1])
        if whole:
            spans.append((start, end))
        start = folded.find(name, end if whole else start + 1)
    return spans


class Masked:
    """Folded text with its capitals, and one letter in place of the witness if there is one.

    So its spelling can never sway a verdict, and notes that differ in it alone are read once.
    """

    __slots__ = ("_places", "_shortened_by", "folded", "text")

    def __init__(self, folded: Folded, witness: str | None = None) -> None:
        self.folded = folded
        text = folded.with_capitals
        self._places: list[int] = []
        self._shortened_by = position = 0
        between: list[str] = []
        for start, stop in find_witness(folded.text, witness or ""):
            self._shortened_by = stop - start - len(WITNESS)
            self._places.append(start - len(between) * self._shortened_by)
            between.append(text[position:start])
            position = stop
        self.text = WITNESS.join([*between, text[position:]])

    def _unmasked(self, offset: int) -> int:
        return offset + bisect_left(self._places, offset) * self._shortened_by

    def evidence(self, span: Span) -> Evidence:
        return self.folded.evidence((self._unmasked(span[0]), self._unmasked(span[1])))


def mentions(text: str, witness: str) -> bool:
    """Whether the text holds the witness as a whole word, case and accents aside."""
    return bool(find_witness(fold(text), witness))
