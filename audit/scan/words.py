"""What a text's words show without the parser."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise

from audit.claims.likeness import Vocabulary, number_of
from audit.claims.reading import words_of
from audit.claims.text import Folded
from audit.claims.times import join_times
from audit.claims.tokens import Token
from audit.scan import cues

_KEY = re.compile(r"([^:.\n]{2,40}): ")


@lru_cache(maxsize=4096)
def vocabulary_of(text: str) -> Vocabulary:
    return Vocabulary(words_of(Folded(text).text))


def with_dates_joined(text: str) -> list[Token]:
    folded = Folded(text).text
    return join_times(folded.lower(), words_of(folded))


def key_of(note: str) -> str | None:
    """The name of a note that is a field: "Bank: Monzo"."""
    found = _KEY.match(note)
    return found[1].lower() if found else None


def amount(token: Token) -> str | None:
    """Not the number in a name, such as "X32"."""
    is_a_name = token.text[0].isalpha() and token.text[-1].isdigit()
    return None if is_a_name or cues.NO_AMOUNT.fullmatch(token.text) else number_of(token)


def amounts(tokens: Iterable[Token]) -> frozenset[str]:
    return frozenset(filter(None, map(amount, _spelt_out(tokens))))


def counts(tokens: list[Token], keys: Sequence[Token] = ()) -> Iterator[tuple[str, Token]]:
    """Each number, with what it may count: "68 kg", "tier 2", "Hives: six"."""
    tokens = _spelt_out(tokens)
    for (before, token), after in zip(pairwise([None, *tokens]), [*tokens[1:], None], strict=False):
        if token and (number := amount(token)):
            units = [each for each in (after, before) if each and each.kind in ("word", "name")]
            yield from ((number, unit) for unit in units or keys[-1:])


def _spelt_out(tokens: Iterable[Token]) -> list[Token]:
    """The reader makes one token of a length, such as "four days"."""
    parts = (vocabulary_of(t.text).tokens if t.kind == "length" else [t] for t in tokens)
    return list(chain.from_iterable(parts))
