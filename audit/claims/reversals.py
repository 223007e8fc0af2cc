"""A note that has the user's words, the other way round."""

from itertools import dropwhile, pairwise

from audit.claims.claim import Claim
from audit.claims.distance import first_object
from audit.claims.lexicon import OPPOSITES
from audit.claims.likeness import SAME, Vocabulary, are_alike, telling
from audit.claims.match import Match
from audit.claims.tokens import Token, has, spells

_RATHER = ("to", "over", "than", "rather than", "instead of")


def _after(tokens: list[Token], *words: str) -> list[Token]:
    """The noun phrase that follows the first of these words."""
    return first_object(list(dropwhile(lambda token: token.text not in words, tokens))[1:])


def _meet(ours: list[Token], theirs: list[Token]) -> bool:
    return any(map(Vocabulary(ours).has, theirs))


def _swaps_the_direction(said: Claim, stored: Claim) -> bool:
    """As "moved from Oslo to Rome" does, of "I moved from Rome to Oslo"."""
    origin, goal = _after(said.tokens, "from", "left"), _after(said.tokens, "to", "for")
    return (
        not _meet(origin, goal)
        and _meet(origin, _after(stored.tokens, "to"))
        and _meet(goal, _after(stored.tokens, "from"))
    )


def _swaps_the_choice(said: Claim, stored: Claim) -> bool:
    """As "prefers tea" does, of "I'd rather have coffee than tea"."""
    verb = stored.main_verb
    if not (verb and verb.lemma == "prefer"):
        return False
    words = list(dropwhile(lambda t: t.lemma not in ("prefer", "rather"), said.tokens))[1:]
    words = list(dropwhile(lambda token: not token.is_content, words))
    chosen, second = first_object(stored.complement), _after(words, *_RATHER)
    best = [token for token in words if second and token.start < second[0].start]
    is_a_verb = spells(words[: len(best)][-1:], "to") and second[0].tag.startswith("VB")
    return bool(chosen) and not is_a_verb and _meet(second, chosen) and not _meet(best, chosen)


def _swaps_the_parties(said: Claim, stored: Claim) -> bool:
    """As "Jo owes the user" does, of "I owe Jo"."""
    mine, theirs = stored.verb, said.verb
    if not (mine and theirs and theirs.main.among("one-way")):
        return False
    if are_alike(theirs.main, mine.main) < SAME or mine.is_passive or theirs.is_passive:
        return False
    return any(
        not (doer.who.roles or doer.who.names or doer.who.is_thing)
        and _meet(first_object(doer.complement), telling(other.subject))
        and has(other.complement[:2], "speaker", "pronoun")
        for doer, other in ((said, stored), (stored, said))
    )


def _outcomes(claim: Claim) -> set[tuple[int, int]]:
    """Each as its pair of opposites, and its side. A verb may have a particle: "went up"."""
    content = [token for token in claim.tokens if token.is_content]
    phrases = [f"{verb.lemma} {after.text.split()[0]}" for verb, after in pairwise(claim.tokens)]
    words = {*phrases, *(t.lemma for t in content), *(t.text for t in content)}
    return {
        (place, side)
        for place, pair in enumerate(OPPOSITES)
        for side, listed in enumerate(pair)
        if listed & words
    }


def _swaps_the_outcome(match: Match, said: Claim, stored: Claim) -> bool:
    """As "was approved" does, of "they turned it down"."""
    if not (said.is_over and stored.is_over) or match.is_side or not match.note:
        return False
    turned = {(place, 1 - side) for place, side in _outcomes(said)} & _outcomes(stored)
    if not turned:
        return False
    told = (each for each in match.conversation.around(said) if each.modality != "asked")
    spoken = set().union(*map(_outcomes, told))
    kept = set().union(*map(_outcomes, match.note.claims))
    return any((place, 1 - side) not in kept for place, side in turned - spoken)


def is_reversed(match: Match, said: Claim, stored: Claim) -> bool:
    if said.negation or stored.negation or said.modality == "asked":
        return False
    return (
        _swaps_the_direction(said, stored)
        or _swaps_the_choice(said, stored)
        or _swaps_the_parties(said, stored)
        or _swaps_the_outcome(match, said, stored)
    )
