"""Folded text as a row of tokens, in which a set phrase, a date or an end is one token."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from audit.claims import lexicon
from audit.claims.ends import End
from audit.claims.morphology import Word, look_up, split_compound
from audit.claims.text import WITNESS, Span

Kind = Literal[
    "name",  # the witness
    "word",  # any other content word
    "number",
    "subject",
    "determiner",
    "preposition",
    "auxiliary",
    "adverb",
    "negation",
    "conjunction",
    "punctuation",
    "currency",
    "temporary",
    "permanent",
    "past",
    "ending",  # ends, leaves, expiry
    "date",
    "as-of",
    "since",
    "length",  # for six months: an end or elapsed time, depending on the verb
    "elapsed",
    "end",
]

_KINDS: tuple[tuple[Kind, frozenset[str]], ...] = (
    ("adverb", lexicon.ADVERBS),
    ("determiner", lexicon.DETERMINERS),
    ("preposition", lexicon.PREPOSITIONS | lexicon.UNTIL),
    ("subject", lexicon.SUBJECTS),
    ("auxiliary", lexicon.BE | lexicon.HAVE | lexicon.DO | lexicon.FUTURE | lexicon.MODALS),
    ("negation", lexicon.NEGATIONS),
    ("conjunction", lexicon.COORDINATORS | lexicon.RELATIVES | lexicon.SUBORDINATORS),
    ("word", lexicon.FALSE_FRIENDS),
    ("currency", lexicon.CURRENCY | lexicon.CURRENCY_ADJECTIVES),
    ("temporary", lexicon.TEMPORARY | lexicon.TEMPORARY_ADJECTIVES | lexicon.LOANS),
    ("permanent", lexicon.PERMANENT),
    ("past", lexicon.PAST | lexicon.PAST_ADJECTIVES),
    ("ending", lexicon.ENDINGS),
    ("as-of", lexicon.AS_OF),
)
_KIND_OF = {phrase: kind for kind, phrases in _KINDS for phrase in phrases}


def _phrase_patterns() -> dict[str, re.Pattern[str]]:
    """For each word that opens a set phrase, a pattern for the longest one."""
    by_opening: dict[str, list[str]] = {}
    for phrase in sorted(_KIND_OF, key=len, reverse=True):
        if " " in phrase:
            opening = phrase.split()[0].removesuffix("n't")
            by_opening.setdefault(opening, []).append(phrase.replace(" ", "[ -]"))
    return {word: re.compile(rf"(?:{'|'.join(each)})\b") for word, each in by_opening.items()}


_PHRASES = _phrase_patterns()
_TOKEN = re.compile(
    rf"{WITNESS}|e\.g\b|i\.e\b|n/a\b|n't\b|[^\W{WITNESS}]+(?!(?<=n)'t\b)"
    r"|(?<=\w)'(?:s|m|re|ve|ll|d)\b"
    r"|[-=]{1,2}>|(?<!\w)-|-(?!\w)|[\n.,;:!?()\[\]{}|=#&@—–→•·\"]|(?<= )/(?= )"
)
_MARKUP = re.compile(r"[_*`\t\r]")
_NO_WORD = Word("", None, False, False, True)
_KEY_ENDS = ('":', ": ")


@dataclass(slots=True)
class Token:
    text: str
    kind: Kind
    start: int
    stop: int
    word: Word = _NO_WORD
    end: End | None = None

    @property
    def span(self) -> Span:
        return self.start, self.stop

    @property
    def is_content(self) -> bool:
        return self.kind in ("word", "ending", "permanent")


def preposition_before(tokens: list[Token], index: int) -> str:
    """The one that leads to a word, past "a firm called"."""
    leads = (token.text for token in reversed(tokens[:index]) if token.kind == "preposition")
    return next((lead for lead in leads if lead not in ("named", "called")), "")


def without_markup(masked: str) -> str:
    """The text at the same offsets, without emphasis, and with escaped line breaks made real."""
    return _MARKUP.sub(" ", masked).replace("\\n", " \n")


@lru_cache(maxsize=65536)
def _tag(text: str) -> tuple[Kind, Word]:
    kind = _KIND_OF.get(text)
    if text == WITNESS:
        return "name", _NO_WORD
    if not (kind or text[-1].isalnum()):
        return "punctuation", _NO_WORD
    if text[0].isdigit():
        return "number", _NO_WORD
    word = look_up(text.partition(" ")[0] if kind == "ending" else text)
    return kind or ("adverb" if word.is_adverb else "word"), word


def tokenize(text: str) -> list[Token]:
    tokens: list[Token] = []
    has_keys = ":" in text
    taken = 0
    for found in _TOKEN.finditer(text):
        start, stop = found.span()
        if start < taken:
            continue
        spelling = found[0]
        if spelling in _PHRASES and (phrase := _PHRASES[spelling].match(text, start)):
            spelling = phrase[0].replace("-", " ")
            taken = stop = phrase.end()
        elif has_keys and text.startswith(_KEY_ENDS, stop) and (cut := split_compound(spelling)):
            kind, word = _tag(spelling[:cut])
            tokens.append(Token(spelling[:cut], kind, start, start + cut, word))
            spelling, start = spelling[cut:], start + cut
        kind, word = _tag(spelling)
        tokens.append(Token(spelling, kind, start, stop, word))
    return tokens
