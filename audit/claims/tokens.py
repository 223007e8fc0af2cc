"""Text as a row of tokens, in which a set phrase is one token."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from audit.claims import lexicon
from audit.claims.ends import When
from audit.claims.morphology import Word, look_up, split_compound
from audit.claims.text import WITNESS, Span

Kind = Literal[
    "name",
    "word",  # any other content word
    "number",
    "glue",  # pronouns, auxiliaries, prepositions
    "cue",  # an adverbial about time or certainty, which the parser is spared
    "conjunction",
    "punctuation",
    "date",
    "as-of",
    "since",
    "length",  # for six months: an end or elapsed time, depending on the verb
    "end",
]
TIMES = ("date", "as-of", "since", "length", "end")
AUXILIARIES = ("be", "have", "do", "will", "modal")
ADJECTIVES = ("currency-adjective", "temporary-adjective", "past-adjective")

_CONJUNCTIONS = {"coordinator", "relative", "subordinator"}
_CUES = {"currency", "temporary", "past", "aside", "yes", "as-of"}
_GLUE = {*AUXILIARIES, "negation", "no", "speaker", "listener", "pronoun", "thing-pronoun", "owner"}
_GLUE |= {"determiner", "preposition", "adverb", "question", "until", "linker"}
_NO_WORD = Word("", None, False, False, True)

_TOKEN = re.compile(
    rf"""{WITNESS}|e\.g\b|i\.e\b|n/a\b|n't\b
    |(?<![\w.])\d+(?:[.,:]\d+|\ 000\b)*(?:k|st|nd|rd|th|\ ?[ap]m)?(?:\b|(?<=\d))
    |[^\W{WITNESS}]+(?!(?<=n)'t\b)(?:(?<=\d),\d{{3}})*|(?<=\w)'(?:s|m|re|ve|ll|d)\b
    |[-=]{{1,2}}>|(?<!\w)-|-(?!\w)|[\n.,;:!?()\[\]{{}}|=#&@—–→•·"]|(?<=\ )/(?=\ )""",
    re.VERBOSE,
)
# Emphasis, tags, blocks of code and signs of money say nothing, and become spaces.
_MARKUP = re.compile(
    r"```(?!json)\w+\n[^`]{0,5000}```|https?://\S+|</\w+>|[_*`\t\r]"
    rf"|\b(?i:{'|'.join(sorted(lexicon.LISTS['money']))})(?=\d\d\d|\d+[k,])"
)
_CAMEL_CASE = re.compile(r"[a-z]{2,}(?=[A-Z][a-z]*\"?:)")
_KEY_ENDS = ('":', ": ")


@dataclass(slots=True, eq=False)
class Token:
    text: str
    kind: Kind
    start: int
    stop: int
    lists: frozenset[str] = frozenset()
    """The word lists that hold it."""
    word: Word = _NO_WORD
    when: When | None = None
    tag: str = ""
    """From the parser, as are `role` and `head`."""
    role: str = ""
    head: "Token | None" = None

    @property
    def span(self) -> Span:
        return self.start, self.stop

    @property
    def lemma(self) -> str:
        return self.word.lemma or self.text

    @property
    def is_content(self) -> bool:
        return self.kind in ("word", "name", "number")

    @property
    def is_witness(self) -> bool:
        return self.text == WITNESS

    @property
    def is_adverbial(self) -> bool:
        return self.kind == "cue" or self.kind in TIMES or "adverb" in self.lists

    def among(self, *lists: str) -> bool:
        return not self.lists.isdisjoint(lists)


def first(tokens: Iterable[Token], *lists: str) -> Token | None:
    """The first that is in one of these word lists."""
    return next((token for token in tokens if token.among(*lists)), None)


def has(tokens: Iterable[Token], *lists: str) -> bool:
    return first(tokens, *lists) is not None


def spells(tokens: Iterable[Token], *texts: str) -> bool:
    return any(token.text in texts for token in tokens)


def _phrase_patterns() -> dict[str, re.Pattern[str]]:
    """For each word that opens a set phrase, a pattern for the longest one."""
    by_opening = defaultdict(list)
    for phrase in sorted(lexicon.LISTS_OF_SPELLING, key=len, reverse=True):
        if " " in phrase and (opening := _TOKEN.match(phrase)):
            by_opening[opening[0]].append(phrase.replace(" ", "[ -]"))
    return {word: re.compile(rf"(?:{'|'.join(each)})\b") for word, each in by_opening.items()}


_PHRASES = _phrase_patterns()


@lru_cache(maxsize=65536)
def _classified(text: str) -> tuple[Kind, frozenset[str], Word]:
    lists = lexicon.LISTS_OF_SPELLING.get(text, frozenset())
    if text == WITNESS:
        return "name", lists, _NO_WORD
    if not (lists or text[-1].isalnum()):
        return "punctuation", lists, _NO_WORD
    if text[0].isdigit() or (text in lexicon.NUMBERS and text != "one"):
        return "number", lists, _NO_WORD
    word = look_up(text.partition(" ")[0])
    if " " in text and not lists & {"ending", "passing-verb", "privative", "starting", "tentative"}:
        word = _NO_WORD._replace(can_be_noun=True)
    lists |= lexicon.LISTS_OF_LEMMA.get(word.lemma, frozenset())
    if word.lemma in lexicon.SAME_PERSON or text in lexicon.SAME_PERSON:
        lists |= {"person"}
    is_adverb = (
        " " in text
        or text.endswith("ly")
        or text in ("maybe", "perhaps", "someday")
        or word.is_adverb
        or not word.is_english
    )
    if lists & _CONJUNCTIONS:
        return "conjunction", lists, word
    if lists & _CUES or (is_adverb and lists & {"hedge", "plan", "supposing"}):
        return "cue", lists, word
    if "ending" in lists:
        return "word", lists, word
    if word.is_adverb and "permanent" not in lists:
        return "word", lists | {"adverb"}, word
    return "glue" if lists & _GLUE else "word", lists, word


def _token(text: str, start: int, stop: int) -> Token:
    kind, lists, word = _classified(text)
    return Token(text, kind, start, stop, lists, word)


def without_markup(text: str) -> str:
    """The text at the same offsets, and with escaped line breaks made real."""
    return _MARKUP.sub(lambda found: " " * len(found[0]), text).replace("\\n", " \n")


def _spelt(cased: str) -> Iterator[Token]:
    text, taken = cased.lower(), 0
    for found in _TOKEN.finditer(text):
        start, stop = found.span()
        if start < taken:
            continue
        spelling = found[0]
        if spelling in _PHRASES and (phrase := _PHRASES[spelling].match(text, start)):
            spelling, stop = phrase[0].replace("-", " "), phrase.end()
            taken = stop
        elif text.startswith(_KEY_ENDS, stop):
            camel = _CAMEL_CASE.match(cased, start)
            if cut := len(camel[0]) if camel else split_compound(spelling):
                yield _token(spelling[:cut], start, start + cut)
                spelling, start = spelling[cut:], start + cut
                yield _token(spelling, start, stop)
                continue
        for word in lexicon.SPELLINGS.get(spelling, "").split() or [spelling]:
            yield _token(word, start, stop)


def _mark_names(cased: str, tokens: list[Token]) -> None:
    """A capital makes a name, unless it opens a sentence, or shouts, or the text is all titles."""
    has_no_small_letter = not any(cased[each.start].islower() for each in tokens)
    lists = ("preposition", "be", "have", *["determiner"] * has_no_small_letter)
    small = [each for each in tokens[1:] if each.among(*lists)]
    is_title = bool(small) and not any(cased[each.start : each.stop].islower() for each in small)
    for before, token in zip([None, *tokens], tokens, strict=False):
        spelling = cased[token.start : token.stop]
        is_joined = before is not None and before.kind == "name" and cased[token.start - 1] == "-"
        if (
            (spelling.islower() and not is_joined)
            or token.kind not in ("word", "cue")
            or " " in token.text
            or token.among("weekdays", "title")
        ):
            continue
        follows_name = before is not None and before.kind == "name"
        if not token.word.is_english and not token.lists - {"abbreviation"}:
            is_name = token.word.inflection is None or before is not None
        elif spelling.isupper() and token.among("currency") and not token.word.is_english:
            is_name = not has_no_small_letter  # "RN" is a nurse, and "rn" is right now.
        elif is_title or spelling.isupper() or token.among("person", "title"):
            is_name = False
        else:
            opens = before is None or before.kind == "punctuation" or before.stop == token.start
            is_name = follows_name or not (opens or token.kind == "cue")
        if is_name or (is_joined and len(token.text) < 5):
            token.kind, token.lists = "name", token.lists & {"abbreviation"}


def tokenize(cased: str) -> list[Token]:
    tokens = list(_spelt(cased))
    _mark_names(cased, tokens)
    return tokens
