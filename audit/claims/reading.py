"""Text in, claims out: the one way in which anything is read."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import lru_cache
from itertools import accumulate, islice

from audit.claims.assembly import claims_of
from audit.claims.claim import Claim
from audit.claims.layout import Piece, cut
from audit.claims.parser import parse
from audit.claims.people import name_subjects
from audit.claims.scope import in_context
from audit.claims.sentences import Draft, drafts_of
from audit.claims.stance import read_stances
from audit.claims.text import Folded, Masked
from audit.claims.times import join_times
from audit.claims.tokens import Token, tokenize, without_markup
from audit.claims.topic import Topic, topic_of

_TEXTS_KEPT = 4096
_BATCH = 1000
MOST_WORDS = 1500
"""Of one text. Past them, only what stands near the witness is read."""
_MOST_MENTIONS = 20
_NEAR = 10
"""In pieces."""


@lru_cache(maxsize=_TEXTS_KEPT)
def words_of(masked: str) -> list[Token]:
    """Without the parser, and so in a tenth of the time. A date is still its separate words."""
    return tokenize(without_markup(masked))


def _abridged(pieces: list[Piece]) -> list[Piece]:
    named = [at for at, piece in enumerate(pieces) if any(t.is_witness for t in piece.tokens)]
    near = {at + step for at in named[:_MOST_MENTIONS] for step in range(-_NEAR, _NEAR + 1)}
    words = accumulate(len(piece.tokens) for piece in pieces)
    return [pieces[at] for at, so_far in enumerate(words) if so_far <= MOST_WORDS or at in near]


@lru_cache(maxsize=_TEXTS_KEPT)
def _drafted(masked: str) -> tuple[list[Piece], list[Draft]]:
    text = without_markup(masked).lower()
    pieces = _abridged(cut(text, join_times(text, words_of(masked))))
    return pieces, drafts_of(text, pieces)


@lru_cache(maxsize=_TEXTS_KEPT)
def _claims(masked: str) -> list[Claim]:
    pieces, drafts = _drafted(masked)
    for draft, analyses in zip(drafts, parse([draft.sentence for draft in drafts]), strict=True):
        draft.annotate(analyses)
    claims = claims_of(pieces)
    name_subjects(claims)
    read_stances(claims)
    for claim in claims:
        claim.is_comment = claim.is_key or (
            Topic().covers(claim.words) and not any(token.kind == "number" for token in claim.words)
        )
    return [in_context(claims, claim, topic_of(claim)) for claim in claims]


def read(source: Masked, said_on: date | None = None) -> list[Claim]:
    return [replace(claim, source=source, said_on=said_on) for claim in _claims(source.text)]


def preload(texts: Iterable[str | Masked]) -> None:
    """Parse these together, which halves the time. Read them soon after: only so many are kept."""
    masked = (each if isinstance(each, Masked) else Masked(Folded(each)) for each in texts)
    while batch := list(islice(masked, _BATCH)):
        parse([draft.sentence for each in batch for draft in _drafted(each.text)[1]])
