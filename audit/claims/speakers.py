"""Where two people talk: of which one a note's words were said."""

from collections.abc import Iterator
from typing import NamedTuple

from audit.claims.claim import Claim
from audit.claims.conversation import Conversation, place_of
from audit.claims.likeness import Vocabulary, weight
from audit.claims.matching import rank_messages
from audit.claims.note import Note
from audit.claims.support import telling_words
from audit.claims.tokens import Token, has

_MOST_MESSAGES = 3
# What a word shows about someone, if they did not say it with "I" or "we".
_VOICED, _ECHOED, _TOLD, _ASKED = 0.9, 0.5, 0.5, 0.3
_LEAST_STANDING = 0.3
"""What the words of a message count for, however badly the rest of it fits the note."""
_FRAMING = ("opining", "reporting", "advising", "attitude", "liking")
_FRAMING_WEIGHT = 0.3


class Attribution(NamedTuple):
    """The shares of a note's words that were said of the one whom it names, and of another."""

    own: float
    other: float
    said_of_other: Claim
    is_a_view: bool
    """Both may well hold a view that one of them voiced."""


def _parties(claim: Claim, talk: Conversation) -> set[str]:
    """By its "I" and "you", or else by those of its sentence."""
    around = (each for each in talk.around(claim) if each.sentence == claim.sentence)
    for tokens in (claim.tokens, [token for each in around for token in each.tokens]):
        if found := {party for party in ("speaker", "listener") if has(tokens, party)}:
            return found
    return set()


def _shown_by(
    claim: Claim, word: Token, talk: Conversation, *, is_a_view: bool
) -> tuple[float, float]:
    """How far the word is true of the claim's speaker, and of its listener."""
    place, parties = place_of(claim), _parties(claim, talk)
    is_asked = claim.modality == "asked" or claim.is_queried
    of_listener = _ASKED if is_asked else _TOLD if "listener" in parties else 0
    if "speaker" in parties and not is_asked:
        return 1, of_listener
    if of_listener and not is_a_view:  # Views and advice are often put to "you".
        return 0, of_listener
    is_a_reply = place > 0 and talk.speaker(place - 1) != talk.speaker(place)
    return _ECHOED if is_a_reply and talk.vocabulary(place - 1).has(word) else _VOICED, of_listener


def _likeliest_claims(words: list[Token], talk: Conversation) -> Iterator[tuple[Claim, float]]:
    ranked = list(rank_messages(words, talk).items())[:_MOST_MESSAGES]
    for place, score in ranked:
        if score:
            standing = _LEAST_STANDING + (1 - _LEAST_STANDING) * score / ranked[0][1]
            yield from ((claim, standing) for claim in talk.claims(place))


def _reports_a_view(note: Note, name: str) -> bool:
    tokens = note.vocabulary.tokens
    at = next(at for at, token in enumerate(tokens) if token.text == name)
    verb = note.claims[0].main_verb
    return has(
        [*tokens[at + 1 : at + 2], *filter(None, [verb])], "opining", "reporting", "advising"
    )


def attribution_of(note: Note, talk: Conversation) -> Attribution | None:
    """None unless the note names one speaker alone, and has words that were said of another."""
    named = talk.speakers & {token.text for token in note.vocabulary.tokens}
    if len(named) != 1 or not note.claims:
        return None
    (name,) = named
    is_a_view = _reports_a_view(note, name)
    words = [token for claim in note.claims for token in telling_words(claim, talk)]
    weights = [_FRAMING_WEIGHT if word.among(*_FRAMING) else weight(word) for word in words]
    own, other = [0.0] * len(words), [0.0] * len(words)
    against: dict[Claim, float] = {}
    for claim, standing in _likeliest_claims(words, talk):
        spoken, is_own = Vocabulary(claim.words), talk.speaker(place_of(claim)) == name
        for at, word in enumerate(words):
            if found := standing * spoken.likeness(word) * weights[at]:
                shown = _shown_by(claim, word, talk, is_a_view=is_a_view)
                of_own, of_other = shown if is_own else reversed(shown)
                own[at], other[at] = max(own[at], found * of_own), max(other[at], found * of_other)
                against[claim] = against.get(claim, 0) + found * of_other
    if not any(other):
        return None
    whole, plainest = sum(weights), max(against, key=against.__getitem__)
    return Attribution(sum(own) / whole, sum(other) / whole, plainest, is_a_view)
