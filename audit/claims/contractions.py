"""Spells out 's, 'd and "having", each of which can stand for more than one word."""

from itertools import pairwise

from audit.claims import lexicon
from audit.claims.fact import Fact
from audit.claims.tokens import Token
from audit.claims.verbs import is_adverbial, is_participle, takes_complement

_NEVER_OWNERS = lexicon.words("it he she that who there this")
_LOOK_AHEAD = 20


def _has_own_verb(words: list[Token], fact: Fact) -> bool:
    """Whether a verb follows, as in "user's teaching at X is going well"."""
    for token, following in pairwise(words):
        if token.kind == "subject" or token.text == "that":
            return False
        agrees = token.word.inflection == "s" and token.text not in fact.nouns
        if token.kind == "auxiliary" or (
            agrees and following.kind in ("word", "determiner", "currency", "end", "date")
        ):
            return True
    return False


def _apostrophe_s(before: list[Token], after: list[Token], fact: Fact) -> str | None:
    """The verb that it stands for, or None if it marks an owner."""
    is_verb = bool(before) and before[-1].text in _NEVER_OWNERS
    if not after or (not is_verb and any(token.kind == "auxiliary" for token in before[-3:])):
        return "is" if is_verb else None
    word = after[0]
    is_complete = takes_complement(after, 0) or (len(after) > 1 and after[1].text in fact.nouns)
    if word.text == "been" or (word.word.inflection == "ed" and (is_verb or is_complete)):
        return "is" if word.text in lexicon.STATE_PARTICIPLES else "has"
    if is_verb or word.kind in ("auxiliary", "determiner", "preposition"):
        return "is"
    is_progressive = is_complete and is_participle(after, 0, fact)
    return "is" if is_progressive and not _has_own_verb(after[1:], fact) else None


def spell_out(tokens: list[Token], fact: Fact) -> None:
    for index, token in enumerate(tokens):
        if token.text not in ("'s", "'d", "having"):
            continue
        after = tokens[index + 1 : index + _LOOK_AHEAD]
        while after and is_adverbial(after[0]):
            del after[0]
        before_participle = bool(after) and after[0].word.inflection == "ed"
        if token.text == "having":
            if before_participle:
                token.text, token.kind = "has", "auxiliary"
        elif token.text == "'d":
            token.text = "had" if before_participle else "would"
        elif verb := _apostrophe_s(tokens[max(index - 3, 0) : index], after, fact):
            token.text, token.kind = verb, "auxiliary"
        else:
            token.kind = "determiner"
