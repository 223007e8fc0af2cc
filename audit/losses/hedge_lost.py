"""A doubt is stored as a certainty."""

from itertools import pairwise

from audit.claims.claim import Claim
from audit.claims.identity import Person
from audit.claims.intricacy import is_carefully_worded
from audit.claims.likeness import Vocabulary, are_alike, mass, telling
from audit.claims.match import Match
from audit.claims.note import Note
from audit.claims.people import SPEAKER
from audit.claims.sentences import plain
from audit.claims.tokens import Token, has, spells
from audit.claims.verbs import FINITE
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.model import Finding

LABEL = "hedge-lost"
_DOUBTS = (
    "hedge",
    "hedging-modal",
    "believing",
    "weighing",
    "asking",
    "tentative",
    "supposing",
    "guessing",
)
_TWO_SLIGHT_WORDS = 0.6


def applies(said: Claim) -> bool:
    return said.modality == "hedged" and not has(said.tokens, "listener")


def _is_a_view(stored: Claim, note: Note) -> bool:
    """As it is after "feels that"."""
    return any(
        claim.verb
        and claim.verb.aspect == "standing"
        and claim.has_verb("opining", "believing", "asking")
        and not (claim is stored and claim.has_verb("seeking"))
        for claim in note.claims[: stored.place + 1]
        if claim.sentence == stored.sentence
    )


def _is_certain(stored: Claim, note: Note) -> bool:
    # A participle or a purpose asserts too little to be sure that a doubt is lost in it.
    is_finite = stored.verb and stored.verb.first.tag in FINITE
    if stored.joint in ("comma", "relative") and not (is_finite or stored.keys):
        return False
    is_unconfirmed = any(
        claim.negation and has(claim.tokens, "confirming") for claim in note.claims
    )
    words = (token for token in note.around(stored) if not token.among("seeking"))
    is_doubted = has(words, *_DOUBTS) or has(note.sentence_of(stored), "hedge", "hedging-modal")
    is_open = is_unconfirmed or is_doubted or _is_a_view(stored, note)
    return stored.modality in ("fact", "planned") and not is_open


def _is_the_agent(token: Token, stored: Claim) -> bool:
    return any(
        lead.text == "by" and are_alike(token, each) for lead, each in pairwise(stored.tokens)
    )


def _is_a_taste(said: Claim, stored: Claim) -> bool:
    """The "I think" of "I think jazz is dull" doubts nothing."""
    is_an_opinion = said.stance and (said.stance.among("believing") or said.stance.text[:2] == "i ")
    is_a_verdict = said.has_verb("be") and said.who != SPEAKER
    return bool(is_an_opinion and is_a_verdict) and has(stored.tokens, "liking", "disliking")


def _has_what_was_doubted(match: Match, said: Claim, stored: Claim) -> bool:
    is_about_timing = said.stance and said.source.text.startswith(" when", said.stance.stop)
    if is_about_timing or (stored.negation and not said.negation):
        return False
    others = (each for each in match.conversation.around(said) if each.is_plain and each.verb)
    person = Person(words=stored.who.roles)
    if not said.who.roles and any(
        each.place > said.place
        and any(map(person.may_be, each.who.roles))
        and spells(each.complement, "it")
        for each in others
    ):
        return False  # "Gout, maybe. Dad gets it."
    if _is_a_taste(said, stored):
        return False
    only_seems = said.stance and said.stance.lemma in ("seem", "appear")
    if match.is_side and (only_seems or has(plain(said.tokens)[:1], "preposition")):
        return False
    shared = match.shared(stored)
    if telling(shared) and said.is_dated and stored.is_dated and not plain(said.complement):
        return True  # "It is from 1998, I think"
    is_about_a_cause = said.has_verb("be") and has(stored.tokens, "causing")
    if telling(shared) and is_about_a_cause:
        return True  # "My cough is from that, I guess"
    has_verb = (
        said.verb and said.verb.main.is_content and Vocabulary(stored.words).has(said.verb.main)
    )
    if len(shared) > 1 and (has_verb or (len(shared) >= len(said.words) and not match.is_side)):
        return True
    own = match.only_here(stored, lambda other: other.is_plain and not other.is_comment)
    doubted = [
        token
        for token in own
        if token not in said.subject or not said.complement or _is_the_agent(token, stored)
    ]
    return mass(doubted) >= _TWO_SLIGHT_WORDS


def detect(match: Match) -> Finding | None:
    said, note = match.said, match.note
    if not (said and note and applies(said)):
        return None
    for stored in match.stored:
        if _has_what_was_doubted(match, said, stored) and _is_certain(stored, note):
            doubt = match.quote(said.stance)
            reason = f"The user was unsure (“{doubt.words}”), and the note is certain."
            return match.finding(LABEL, reason, doubt, stored.evidence())
    return None


LOSS = Loss(
    name=LABEL,
    title="doubt dropped",
    label=LABEL,
    forms=(),
    precedence=50,
    column=250,
    headline="A doubt was stored as a certainty",
    meaning=(
        "The user was unsure (“might”, “I think”, “probably”), and the note states the fact with "
        "no doubt."
    ),
    example=Example("I might be allergic to nuts", "Is allergic to nuts"),
    criterion=(
        'the user was unsure of the fact ("might", "I think", "probably", "considering"), and a '
        "note states it as certain."
    ),
    complaint=Complaint(
        fault="stores a doubt as a certain fact",
        expected="keeps the user's doubt, in any words",
        harm="An application will rely on what the user only suspected or considered.",
        statements="statements with a doubt",
    ),
    applies=applies,
    detect=detect,
    is_in_doubt=is_carefully_worded,
)
