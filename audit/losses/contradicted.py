"""The note says the opposite, or changes a name or a number."""

from audit.claims.claim import Claim
from audit.claims.likeness import Vocabulary
from audit.claims.match import Match
from audit.claims.novelties import novelties
from audit.claims.tokens import Token
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.model import Finding

LABEL = "contradicted"


def applies(said: Claim) -> bool:
    return said.modality not in ("asked", "supposed")


def _is_negative(tokens: list[Token]) -> bool:
    return any(
        token.among("negation", "no", "privative", "past")
        or (token.text.startswith(("un", "non")) and token.tag in ("JJ", "VBN"))
        for token in tokens
    )


def _denied(claim: Claim) -> list[Token]:
    """The words that its "not" is about."""
    denial = claim.negation or next(
        (token for token in claim.tokens if token.among("instead")), None
    )
    if not denial:
        return []
    if denial.among("no") and len(claim.tokens) == 1:
        return claim.borrowed
    if claim.verb and (
        denial in claim.subject
        or (claim.verb.lemma == "be" and not any(t.is_content for t in claim.complement))
    ):
        return claim.words
    return [token for token in claim.words if token.start >= denial.start]


def _drops_a_denial(said: Claim, stored: Claim, sentence: list[Token]) -> bool:
    denied = [token for token in _denied(said) if not token.among("light", "adverb")] or _denied(
        said
    )
    kept = Vocabulary(stored.words)
    is_double = any(
        token.among("stopping", "disliking") or token.text in ("without", "mind", "bad", "until")
        for token in said.tokens
    )
    also_affirmed = Vocabulary(token for token in said.words if token not in _denied(said))
    found = [token for token in denied if kept.has(token) and not also_affirmed.has(token)]
    is_whole = kept.share(denied) >= 0.5 or any(token.kind == "name" for token in found)
    own = [
        token
        for token in sentence
        if not Vocabulary(said.words).has(token) or token.among("negation")
    ]
    return (
        bool(found)
        and is_whole
        and not is_double
        and stored.modality == "fact"
        and not _is_negative(own)
    )


def _adds_a_denial(match: Match, said: Claim, stored: Claim) -> bool:
    denied = _denied(stored)
    others = [token for token in match.sentence if not Vocabulary(stored.words).has(token)]
    is_affirmed = (
        said.modality == "fact"
        and not said.marked("end", "past")
        and not _is_negative(others)
        and not said.negation
    )
    return (
        bool(stored.negation and stored.verb and said.verb)
        and is_affirmed
        and match.spoken.share(denied or stored.words) >= 0.6
    )


def _reverses_a_liking(said: Claim, stored: Claim) -> bool:
    verbs = [claim.verb.main for claim in (said, stored) if claim.verb and not claim.negation]
    return (
        len(verbs) == 2
        and any(verb.among("liking") for verb in verbs)
        and any(verb.among("disliking") for verb in verbs)
    )


def detect(match: Match) -> Finding | None:
    said, note = match.said, match.note
    if not (said and note and applies(said)):
        return None
    for stored in match.stored:
        if (
            _drops_a_denial(said, stored, note.sentence_of(stored))
            or _adds_a_denial(match, said, stored)
            or _reverses_a_liking(said, stored)
        ):
            reason = f"The user said “{said.text}”, and the note says the opposite."
            return match.finding(LABEL, reason, said.evidence(), stored.evidence())
        for novelty in novelties(match, stored):
            if novelty.in_place_of:
                was, became = said.evidence(novelty.in_place_of), stored.evidence(novelty.token)
                return match.finding(
                    LABEL,
                    f"The user said “{was.words}”, and the note says “{became.words}”.",
                    was,
                    became,
                )
    return None


LOSS = Loss(
    name=LABEL,
    title="contradicted",
    label=LABEL,
    forms=(),
    precedence=20,
    column=220,
    headline="A note contradicted the user",
    meaning="The note denies what the user said, asserts what they denied, or changes a name or a "
    "number that is no date.",
    example=Example("I don't own a car", "Owns a car"),
    criterion="a note denies what the user said, asserts what they denied, or changes a name or a "
    "number that is not a date.",
    complaint=Complaint(
        fault="stores a note that contradicts the user",
        expected='agrees with the user\'s words, with any "not", name and number as they gave it',
        harm="An application will act against what the user told it.",
    ),
    applies=applies,
    detect=detect,
)
