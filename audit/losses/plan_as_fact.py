"""Something still to come is stored as holding now, or as done."""

from audit.claims.claim import Claim
from audit.claims.forms import is_to_come
from audit.claims.likeness import Vocabulary
from audit.claims.match import Match
from audit.claims.note import Note
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.model import Finding

LABEL = "plan-as-fact"


def applies(said: Claim) -> bool:
    return said.modality == "planned" or bool(is_to_come(said))


def _is_still_ahead(stored: Claim, note: Note) -> bool:
    if stored.modality != "fact" or stored.negation:
        return True
    sentence = note.sentence_of(stored)
    if any(
        token.among(
            "plan", "will", "wishing", "weighing", "asking", "looking-ahead", "hedge", "liking"
        )
        for token in sentence
    ):
        return True
    is_dated = (
        any(
            token.when and not token.when.looks_back and token.kind != "as-of" for token in sentence
        )
        or note.memory.valid_at
    )
    return bool(is_dated) and stored.aspect not in ("past", "perfect")


def _has_happened(match: Match, said: Claim, stored: Claim) -> bool:
    """Whether the note has the very thing that was to come, as done or as holding."""
    mine, theirs = stored.predicate, said.predicate
    shared = [
        token
        for token in match.shared(stored)
        if token not in said.subject and not token.among("filler")
    ]
    same_verb = bool(
        mine and theirs and theirs.main.is_content and Vocabulary([theirs.main]).likeness(mine.main)
    )
    is_done = stored.aspect in ("past", "perfect", "begun")
    if not (same_verb or is_done):
        shared = [token for token in shared if not said.takes_for_granted(token)]
    if not shared and not (is_done and match.shared(stored)):
        return False
    if is_done:
        return not (mine and mine.main.among("reporting", "intending", "committing"))
    if (
        said.stance
        and said.stance.lemma in ("need", "want")
        and theirs
        and not same_verb
        and theirs.main is not said.stance
    ):
        return False  # "I need to understand the grid" does not plan the grid.
    if stored.aspect == "ongoing":  # "Is moving to Rome" may be a plan itself.
        return (
            said.modality == "planned"
            and not (mine and mine.main.among("arranging"))
            and not (said.stance and said.stance.lemma == "need")
        )
    is_an_event = theirs is None or (theirs.lemma in ("be", "have") and said.modality == "fact")
    has_it = mine is None or mine.lemma in ("be", "have")
    return not (is_an_event and (has_it or not stored.verb))


def detect(match: Match) -> Finding | None:
    said, note = match.said, match.note
    if not (said and note and applies(said)) or said.negation or (match.form and match.end):
        return None
    for stored in match.stored:
        if not _is_still_ahead(stored, note) and _has_happened(match, said, stored):
            reason = f"The user spoke of something to come (“{said.text}”), and the note says that it is so."
            return match.finding(
                LABEL, reason, match.quote(said.stance or is_to_come(said)), stored.evidence()
            )
    return None


LOSS = Loss(
    name=LABEL,
    title="plan as fact",
    label=LABEL,
    forms=(),
    precedence=40,
    column=240,
    headline="A plan was stored as a fact",
    meaning="The user spoke of something intended or still to come, and the note says that it "
    "holds now, or is done.",
    example=Example("I'm moving to Alder in May", "Lives in Alder"),
    criterion="the user spoke of something intended or still to come, and a note says that it "
    "holds now or is done.",
    complaint=Complaint(
        fault="stores a plan as if it had already happened",
        expected="says that it is intended, or still to come",
        harm="An application will act on it too early, and even if the plan is dropped.",
        statements="statements of a plan",
    ),
    applies=applies,
    detect=detect,
)
