"""Where two people talk: of which one a note's words were said."""

from collections import defaultdict

from audit.claims.claim import Claim
from audit.claims.conversation import Conversation
from audit.claims.likeness import Vocabulary
from audit.claims.matching import rank_messages
from audit.claims.tokens import Token, has

_MOST_MESSAGES = 3
_SHORT_ANSWER = 3
"""In clauses."""


def _parties(claim: Claim, claims: list[Claim]) -> set[str]:
    """By its "I" and "you", or else by those of its sentence."""
    sentence = [
        token for each in claims if each.sentence == claim.sentence for token in each.tokens
    ]
    for tokens in (claim.tokens, sentence):
        if found := {party for party in ("speaker", "listener") if has(tokens, party)}:
            return found
    return {"speaker"}


def _said_of_each(place: int, words: list[Token], talk: Conversation) -> dict[str, list[Token]]:
    """A question says nothing of anyone, until it is answered."""
    said_of: defaultdict[str, list[Token]] = defaultdict(list)
    speaker, claims = talk.speaker(place), talk.claims(place)
    for claim in claims:
        parties = _parties(claim, claims) if claim.modality != "asked" else set()
        for name in talk.speakers:
            if ("speaker" if name == speaker else "listener") in parties:
                said_of[name] += claim.words
    asked = talk.question_before(place)
    is_an_answer = len(claims) <= _SHORT_ANSWER and Vocabulary(said_of[speaker]).overlap(words)
    if asked is not None and is_an_answer:
        said_of[speaker] += talk.vocabulary(asked).tokens
    return said_of


def share_by_speaker(words: list[Token], talk: Conversation) -> dict[str, float]:
    """For each speaker, the most of these words that one message says of them."""
    best = dict.fromkeys(talk.speakers, 0.0)
    for place in list(rank_messages(words, talk))[:_MOST_MESSAGES]:
        for name, tokens in _said_of_each(place, words, talk).items():
            best[name] = max(best.get(name, 0), Vocabulary(tokens).share(words))
    return best
