"""The note asserts what the user never said."""

from audit.claims.claim import Claim
from audit.claims.conversation import Conversation
from audit.claims.likeness import Vocabulary, weight
from audit.claims.match import Match
from audit.claims.matching import found_share, telling_words
from audit.claims.note import Note
from audit.claims.novelties import novelties
from audit.claims.tokens import Token
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.model import Evidence, Finding, Label

LABEL = "invented"


def applies(said: Claim) -> bool:
    return True


def _only_reports(stored: Claim, note: Note) -> bool:
    """As in "asked about X" and "was recommended X"."""
    before = [token for token in note.sentence_of(stored) if token.start < stored.span[1]]
    return stored.modality in ("asked", "supposed") or any(
        token.among("asking", "supposing", "weighing") for token in before
    )


def _asserts_what_was_not(match: Match, said: Claim, stored: Claim) -> bool:
    """A what-if or a question, stored as a fact. "My X" in a question is a fact already."""
    shared = [token for token in match.shared(stored) if not said.takes_for_granted(token)]
    asserted = Vocabulary(
        token
        for claim in match.conversation.around(said)
        if claim.modality not in ("asked", "supposed")
        for token in claim.words
    )
    only_here = [token for token in shared if not asserted.has(token)]
    if said.modality == "supposed":
        return sum(map(weight, only_here)) >= 1.3 and stored.modality == "fact"
    is_specific = any(weight(token) > 1 for token in only_here)
    return (
        said.modality == "asked"
        and is_specific
        and len(only_here) * 2 > len(match.shared(stored))
        and not said.is_request
    )


def _suggested(stored: Claim, conversation: Conversation) -> Token | None:
    """A telling word that only the assistant said, and not in a question that was answered."""
    words = [token for token in telling_words(stored, conversation) if weight(token) >= 1]
    theirs = [
        token
        for token in words
        if not conversation.likeness(token) and conversation.suggested(token)
    ]
    own = sum(weight(token) for token in words if conversation.likeness(token))
    is_specific = any(weight(token) > 1 for token in theirs)
    return (
        max(theirs, key=weight) if is_specific or sum(map(weight, theirs)) > max(own, 1) else None
    )


def _nearest(match: Match) -> Evidence:
    return match.said.evidence() if match.said else match.conversation.last_words()


def detect(match: Match) -> Finding | None:
    said, note, conversation = match.said, match.note, match.conversation
    for stored in match.stored:
        if not (note and conversation.turns) or _only_reports(stored, note):
            continue
        shown = stored.evidence()
        if token := _suggested(stored, conversation):
            reason = (
                f"“{stored.evidence(token).words}” comes from the assistant, and not from the user."
            )
            return match.finding(LABEL, reason, _nearest(match), shown)
        if said and _asserts_what_was_not(match, said, stored):
            how = "supposed" if said.modality == "supposed" else "asked"
            return match.finding(
                LABEL, f"The user only {how} this: “{said.text}”.", said.evidence(), shown
            )
        words = telling_words(stored, conversation)
        for novelty in novelties(match, stored):
            is_sure = novelty.token.kind == "number" or found_share(words, conversation) < 0.35
            if not novelty.in_place_of:
                word = stored.evidence(novelty.token)
                return match.finding(
                    LABEL if is_sure else Label.UNCLEAR,
                    f"The user never said “{word.words}”.",
                    _nearest(match),
                    word,
                )
        is_whole_note = (
            found_share(
                [token for claim in note.claims for token in telling_words(claim, conversation)],
                conversation,
            )
            == 0
        )
        if (
            match.support == "no"
            and is_whole_note
            and sum(weight(token) for token in words if not token.among("attitude")) >= 2
        ):
            return match.finding(LABEL, "The user said nothing like this.", _nearest(match), shown)
    return None


LOSS = Loss(
    name=LABEL,
    title="invented",
    label=LABEL,
    forms=(),
    precedence=30,
    column=230,
    headline="A note asserted something that the user never said",
    meaning="The note holds a fact, name or number that came from nowhere, or from a question, a "
    "what-if or the assistant’s own suggestion.",
    example=Example("What if I bought a boat?", "Owns a boat"),
    criterion="a note asserts a fact, name or number that the user never gave, or takes one from "
    'a question, a what-if or the assistant\'s suggestion. "Asked about X" and "was '
    'recommended X" are faithful.',
    complaint=Complaint(
        fault="stores facts that the user never stated",
        expected="rests on the user's own words, and keeps a question or a suggestion as one",
        harm="An application will recall the invention as if the user had said it.",
    ),
    applies=applies,
    detect=detect,
)
