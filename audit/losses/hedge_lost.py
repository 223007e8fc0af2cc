"""A doubt is stored as a certainty."""

from audit.claims.claim import Claim
from audit.claims.likeness import weight
from audit.claims.match import Match
from audit.claims.note import Note
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.model import Finding

LABEL = "hedge-lost"


def applies(said: Claim) -> bool:
    return said.modality == "hedged"


def _is_certain(stored: Claim, note: Note) -> bool:
    doubts = ("hedge", "hedging-modal", "believing", "weighing", "asking", "tentative", "supposing")
    is_unconfirmed = any(
        claim.negation and any(token.among("confirming") for token in claim.tokens)
        for claim in note.claims
    )
    return (
        stored.modality in ("fact", "planned")
        and not is_unconfirmed
        and not any(token.among(*doubts) for token in note.sentence_of(stored))
    )


def detect(match: Match) -> Finding | None:
    said, note = match.said, match.note
    if not (said and note and applies(said)):
        return None
    for stored in match.stored:
        shared = match.shared(stored)
        doubted = [
            token
            for token in shared
            if token not in said.subject and not said.takes_for_granted(token)
        ]
        has_verb = said.verb and said.verb.main in shared
        is_all = len(shared) == len(said.words) and not any(map(said.takes_for_granted, shared))
        if _is_certain(stored, note) and (sum(map(weight, doubted)) >= 0.6 or has_verb or is_all):
            doubt = match.quote(said.stance)
            reason = f"The user was unsure (“{doubt.words}”), and the note is certain."
            return match.finding(LABEL, reason, doubt, stored.evidence())
    return None


LOSS = Loss(
    name=LABEL,
    title="hedge lost",
    label=LABEL,
    forms=(),
    precedence=50,
    column=250,
    headline="A doubt was stored as a certainty",
    meaning="The user was unsure (“might”, “I think”, “probably”), and the note states the fact "
    "with no doubt.",
    example=Example("I might be allergic to nuts", "Is allergic to nuts"),
    criterion='the user was unsure of the fact ("might", "I think", "probably", "considering"), '
    "and a note states it as certain.",
    complaint=Complaint(
        fault="stores a doubt as a certain fact",
        expected="keeps the user's doubt, in any words",
        harm="An application will rely on what the user only suspected or considered.",
        statements="statements with a doubt",
    ),
    applies=applies,
    detect=detect,
)
