"""A doubt is stored as a certainty."""

from audit.claims.claim import Claim
from audit.claims.likeness import Vocabulary, weight
from audit.claims.match import Match
from audit.claims.note import Note
from audit.claims.sentences import plain
from audit.claims.tokens import has
from audit.claims.verbs import FINITE
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.model import Finding

LABEL = "hedge-lost"


def applies(said: Claim) -> bool:
    return said.modality == "hedged"


def _is_certain(stored: Claim, note: Note) -> bool:
    doubts = (
        "hedge",
        "hedging-modal",
        "believing",
        "weighing",
        "asking",
        "tentative",
        "supposing",
        "guessing",
    )
    is_unconfirmed = any(
        claim.negation and any(token.among("confirming") for token in claim.tokens)
        for claim in note.claims
    )
    is_remarked = any(token.among("hedge", "hedging-modal") for token in note.sentence_of(stored))
    is_remarked = is_remarked or any(
        claim.verb
        and claim.verb.main.among("opining", "believing", "asking")
        and not (claim is stored and claim.verb.main.among("seeking"))
        and claim.aspect == "standing"
        for claim in note.claims[: stored.place + 1]
        if claim.sentence == stored.sentence
    )
    return stored.modality in ("fact", "planned") and not (
        is_unconfirmed
        or is_remarked
        or any(token.among(*doubts) and not token.among("seeking") for token in note.around(stored))
    )


def detect(match: Match) -> Finding | None:
    said, note = match.said, match.note
    if not (said and note and applies(said)):
        return None
    for stored in match.stored:
        shared = match.only_here(
            stored,
            lambda other: other.modality == "fact" and not other.negation and not other.is_comment,
        )
        doubted = [token for token in shared if token not in said.subject or not said.complement]
        if (
            said.verb
            and said.verb.main.is_content
            and Vocabulary(stored.words).has(said.verb.main)
            and match.shared(stored)[1:]
        ):
            doubted = match.shared(stored)
        if any(token.among("listener") for token in said.tokens) or (
            match.is_side
            and (
                has(plain(said.tokens)[:1], "preposition")
                or (said.stance and said.stance.lemma in ("seem", "appear"))
            )
        ):
            continue
        if stored.negation and not said.negation:
            continue
        is_all = len(match.shared(stored)) >= max(len(said.words), 2)
        # A participle or a purpose asserts too little to be sure that a doubt is lost in it.
        is_asserted = (
            stored.joint not in ("comma", "relative")
            or (stored.verb and stored.verb.first.tag in FINITE)
            or bool(stored.keys)
        )
        if (
            is_asserted
            and _is_certain(stored, note)
            and (sum(map(weight, doubted)) >= 0.6 or (is_all and not match.is_side))
        ):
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
    meaning="The user was unsure (“might”, “I think”, “probably”), and the note states the fact with no doubt.",
    example=Example("I might be allergic to nuts", "Is allergic to nuts"),
    criterion='the user was unsure of the fact ("might", "I think", "probably", "considering"), and a note states it as certain.',
    complaint=Complaint(
        fault="stores a doubt as a certain fact",
        expected="keeps the user's doubt, in any words",
        harm="An application will rely on what the user only suspected or considered.",
        statements="statements with a doubt",
    ),
    applies=applies,
    detect=detect,
)
