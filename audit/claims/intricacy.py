"""Reasons not to blame a note, though a rule found a loss in it.

On notes that the rules had not seen, most findings of these two kinds were false alarms.
"""

from audit.claims.claim import Claim
from audit.claims.likeness import Vocabulary, mass, telling
from audit.claims.match import Match
from audit.claims.support import telling_words
from audit.claims.tokens import Token


def _sentence(match: Match) -> list[Claim]:
    """The stored claims that stand in one sentence with those of the match."""
    claims = match.note.claims if match.note else []
    return [c for c in claims if c.sentence == match.stored[0].sentence and not c.is_comment]


def _words(match: Match) -> list[Token]:
    talk = match.conversation
    return [token for claim in _sentence(match) for token in telling(telling_words(claim, talk))]


def is_carefully_worded(match: Match) -> bool:
    """The note has a denial, a doubt, a plan or a cue of its own, and is about more than this."""
    claims, words = _sentence(match), _words(match)
    is_qualified = any(not each.is_plain or each.marked("temporary") for each in claims)
    is_the_lesser_part = 2 * mass(filter(match.spoken.likeness, words)) < mass(words)
    is_only_a_plan = len(claims) == 1 and claims[0].modality == "planned"
    is_about_more = len(claims) > 1 or (is_the_lesser_part and not is_only_a_plan)
    return bool(match.said) and is_qualified and is_about_more


def rests_on_a_fact_too(match: Match) -> bool:
    """Much of it comes from a plain statement of the user's own, in the same message."""
    said, talk = match.said, match.conversation
    if not said:
        return False
    facts = Vocabulary(
        token
        for each in talk.around(said)
        if each.place != said.place and each.is_plain and not (each.who.roles or each.who.names)
        for token in each.words
    )
    words = _words(match)
    borne_out = [t for t in words if facts.likeness(t) and not match.spoken.likeness(t)]
    return bool(borne_out) and 2 * mass(filter(match.spoken.likeness, words)) <= mass(words)
