"""Something still to come is stored as holding now, or as done."""

from audit.claims.claim import Claim
from audit.claims.forms import is_to_come
from audit.claims.likeness import are_alike, weight
from audit.claims.match import Match
from audit.claims.note import Note
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.model import Finding, Label

LABEL = "plan-as-fact"


def applies(said: Claim) -> bool:
    return said.modality == "planned" or bool(is_to_come(said))


def _is_still_ahead(match: Match, stored: Claim, note: Note) -> bool:
    today = match.today
    if (
        stored.modality != "fact"
        or stored.negation
        or (stored.who.roles and stored.joint in ("relative", "and") and stored.who.is_implied)
    ):
        return True
    around = match.unspoken(note.around(stored))
    if (
        stored.verb
        and stored.verb.lemma == "train"
        and any(token.text == "for" for token in stored.complement[:1])
    ):
        return True
    if any(
        token.among(
            "plan",
            "will",
            "wishing",
            "weighing",
            "asking",
            "looking-ahead",
            "hedge",
            "liking",
            "opining",
        )
        for token in around
    ):
        return True
    is_dated = (
        any(
            token.when and not token.when.looks_back and token.kind != "as-of"
            for token in note.sentence_of(stored)
        )
        or note.memory.valid_at
    )
    if stored.aspect not in ("past", "perfect"):
        return bool(is_dated)
    # A day that had come when the note was written is a matter for the losses of dates.
    return any(
        mark.token.when
        and (
            mark.token.when.looks_back
            or (today and mark.token.when.year and mark.token.when.has_begun(today))
        )
        for mark in stored.marks
    )


def _judged(match: Match, said: Claim, stored: Claim) -> str | None:
    """The label, if the note has the very thing that was to come as done or as holding."""
    mine, theirs, stance = stored.predicate, said.predicate, said.stance
    same_verb = bool(
        mine and theirs and theirs.main.is_content and are_alike(theirs.main, mine.main)
    )
    is_done = stored.aspect in ("past", "perfect", "begun") and not (
        mine and mine.main.among("reporting", "intending", "committing") and not same_verb
    )
    everything = [token for token in match.shared(stored) if weight(token) >= 1]
    shared = [
        token
        for token in match.only_here(
            stored,
            lambda other: not applies(other) and other.modality == "fact" and not other.negation,
        )
        if (token not in said.subject or (said.who.is_thing and theirs and theirs.lemma != "be"))
        and weight(token) >= 1
    ]
    is_owned = any(map(said.takes_for_granted, everything)) and bool(
        theirs and theirs.main.among("acquiring")
    )
    if (stored.aspect in ("past", "perfect") and not is_done) or (
        stance and stance.text in ("ready", "look forward", "looking forward") and not same_verb
    ):
        return None
    if not (shared or is_owned or (everything and (same_verb or is_done) and not match.is_side)):
        return None
    if match.is_side and not (
        (same_verb or (theirs and theirs.main.among("acquiring", "arranging")))
        and shared
        and len(match.conversation.speakers) < 2
        and (is_done == (stored.aspect == "perfect"))
    ):
        return None
    if is_done:
        return LABEL if same_verb or len(match.conversation.speakers) < 2 else Label.UNCLEAR
    if (
        stance
        and stance.lemma == "need"
        or (
            stance
            and stance.lemma == "want"
            and theirs
            and not same_verb
            and not theirs.main.among("acquiring", "wishing")
        )
    ):
        return None  # "I need to understand the grid" does not plan the grid.
    if theirs and theirs.main.among("ending", "stopping") and not same_verb:
        return None  # What is to end still holds.
    if stored.aspect == "ongoing":  # "Is moving to Rome" may be a plan itself.
        is_arranged = (
            mine
            and mine.main.among("arranging")
            and not (stance and stance.among("wishing", "plan"))
        )
        return LABEL if said.modality == "planned" and not is_arranged else None
    is_an_event = theirs is None or (theirs.lemma in ("be", "have") and said.modality == "fact")
    if is_an_event:
        return (
            None
            if mine is None or mine.lemma in ("be", "have")
            else Label.UNCLEAR
            if not mine.main.among("lasting")
            else LABEL
        )
    return (
        LABEL
        if same_verb
        or not mine
        or mine.main.among("light", "lasting")
        or match.topic.holds(mine.main)
        or len(match.conversation.speakers) < 2
        else None
    )


def detect(match: Match) -> Finding | None:
    said, note = match.said, match.note
    if not (said and note and applies(said)) or said.negation or said.marked("past") or match.end:
        return None
    for stored in match.stored:
        if not _is_still_ahead(match, stored, note) and (label := _judged(match, said, stored)):
            reason = f"The user spoke of something to come (“{said.text}”), and the note says that it is so."
            return match.finding(
                label, reason, match.quote(said.stance or is_to_come(said)), stored.evidence()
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
    meaning="The user spoke of something intended or still to come, and the note says that it holds now, or is done.",
    example=Example("I'm moving to Alder in May", "Lives in Alder"),
    criterion="the user spoke of something intended or still to come, and a note says that it holds now or is done.",
    complaint=Complaint(
        fault="stores a plan as if it had already happened",
        expected="says that it is intended, or still to come",
        harm="An application will act on it too early, and even if the plan is dropped.",
        statements="statements of a plan",
    ),
    applies=applies,
    detect=detect,
)
