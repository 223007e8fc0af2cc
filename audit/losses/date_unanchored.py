"""A relative date is kept, with no calendar date to count from."""

from audit.claims.claim import Claim
from audit.claims.dates import ANCHOR
from audit.claims.match import Match
from audit.claims.note import Note
from audit.claims.tokens import Token, spells
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.model import Finding

LABEL = "date-unanchored"


def _is_relative(token: Token) -> bool:
    """A length is so only if it is counted from today: "for two more weeks", "3 days ago"."""
    when = token.when
    if not (when and when.is_relative) or token.kind == "as-of":
        return False
    return when.counts_from_today or token.text.startswith("in ") or not when.is_a_length


def applies(said: Claim) -> bool:
    return any(_is_relative(mark.token) for mark in said.marks)


def _is_anchored(note: Note) -> bool:
    times = (
        token
        for claim in note.claims
        for token in claim.keys + claim.tokens
        if token.when or token.kind == "as-of"
    )
    return any(ANCHOR.search(token.text) for token in times)


def detect(match: Match) -> Finding | None:
    if not match.note or _is_anchored(match.note):
        return None
    for stored in match.stored:
        for token in (mark.token for mark in stored.marks if _is_relative(mark.token)):
            if spells(match.message, f"{token.text}s"):
                continue  # "Day off: Friday", of "Fridays"
            kept = stored.evidence(token)
            spoken = next((each for each in match.message if _is_relative(each)), None)
            reason = f"The note says “{kept.words}”, with no date to count from."
            return match.finding(
                LABEL, reason, *([match.quote(spoken)] if match.said else []), kept
            )
    return None


LOSS = Loss(
    name=LABEL,
    title="date left relative",
    label=LABEL,
    forms=(),
    precedence=900,
    column=270,
    is_mild=True,
    headline="A date like “tomorrow” was stored with no day to count it from",
    meaning=(
        "The note keeps a date that depends on the day of speaking (“tomorrow”, “last week”), and "
        "its text holds no calendar date."
    ),
    example=Example("I leave for Alder next week", "Leaves for Alder next week"),
    criterion=(
        'a note keeps a date that is relative to the day of speaking ("tomorrow", "last week", '
        '"on Friday"), and its text holds no calendar date. A named month, "recently" and elapsed '
        "time are not relative."
    ),
    complaint=Complaint(
        fault="stores a relative date with nothing to count it from",
        expected="holds a calendar date, in place of the relative one or beside it",
        harm="The words are read on the day of recall, when they point to another day.",
        statements="statements with a relative date",
    ),
    needs_no_source=True,
    applies=applies,
    detect=detect,
)
