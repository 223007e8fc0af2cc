"""An event or a start is stored under another day."""

from collections.abc import Iterator
from datetime import date

from audit.claims.claim import Claim, Mark
from audit.claims.dates import Period
from audit.claims.forms import days_of
from audit.claims.likeness import number_of
from audit.claims.match import Match
from audit.claims.tokens import has
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.model import Evidence, Finding, Label

LABEL = "date-altered"


def _dates(claim: Claim) -> list[Mark]:
    marks = claim.marked("date", "since", "closing", "as-of")
    return [mark for mark in marks if mark.token.when and mark.token.when.day]


def applies(said: Claim) -> bool:
    return bool(_dates(said))


def _overlap(ones: list[Period], others: list[Period]) -> bool:
    return any(
        one.first <= other.last and other.first <= one.last for one in ones for other in others
    )


def _has_elapsed(claim: Claim, mark: Mark) -> bool:
    """Whether a start can be counted back from it, as from "I've been here for two years"."""
    is_a_term = mark.token.text.startswith("for") and claim.aspect in (None, "standing", "ongoing")
    is_perfect = claim.verb and claim.verb.is_perfect
    return mark.kind == "since" or (mark.kind == "length" and (bool(is_perfect) or not is_a_term))


def _could_be_meant(match: Match, today: date) -> Iterator[Period]:
    """By any date that the user gave just then, since a note may join two facts."""
    for claim in match.same_day:
        for mark in claim.marks:
            yield from days_of(claim, mark, today)
            if mark.token.when and _has_elapsed(claim, mark):
                yield from mark.token.when.periods(today, backwards=True)


def _spoken(match: Match, said: Claim) -> Mark | None:
    """The user's date for this fact: its own, or else the first in its sentence or message."""
    message = match.conversation.around(said)
    sentence = [claim for claim in message if claim.sentence == said.sentence]
    return next((mark for claim in (said, *sentence, *message) for mark in _dates(claim)), None)


def _stored_days(match: Match, today: date) -> Iterator[tuple[Evidence, list[Period]]]:
    for claim in match.stored:
        if claim.verb and has(match.unspoken([claim.verb.main]), "reporting", "asking"):
            continue  # It is the date of the conversation.
        for mark in claim.marked("date", "since") + ([] if match.end else claim.marked("closing")):
            if (when := mark.token.when) and when.day and not when.is_relative:
                yield (
                    claim.evidence(mark),
                    when.periods(today) + when.periods(today, backwards=True),
                )
    if match.note and (day := match.note.memory.valid_at):
        shown = Evidence(words=day.isoformat(), memory=match.note.place, field="valid_at")
        yield shown, [Period(day, day)]


def _may_be_unread(match: Match, days: list[Period]) -> bool:
    """Whether the fact's own sentence may hold its date, in words that were not read as one."""
    numbers = {str(number) for period in days for day in period for number in (day.day, day.year)}
    has_its_day = any(number_of(token) in numbers for token in match.sentence)
    return (
        has_its_day
        or has(match.sentence, "calendar")
        or not any(map(str.isdigit, match.stored[0].text))
    )


def detect(match: Match) -> Finding | None:
    said, today = match.said, match.today
    if not (said and today and (spoken := _spoken(match, said))):
        return None
    for shown, days in _stored_days(match, today):
        is_the_value = any(
            claim.keys or claim.verb
            for claim in match.stored
            if claim.text.endswith(f": {shown.words}")
        )
        may_be_a_stamp = not (shown.words.lower().startswith("on ") or is_the_value)
        if not days or (may_be_a_stamp and _overlap(days, [Period(today, today)])):
            continue
        if (meant := list(_could_be_meant(match, today))) and not _overlap(days, meant):
            words = said.evidence(spoken)
            reason = f"The user said “{words.words}” on {today}, and the note says “{shown.words}”."
            is_near = spoken.token in match.sentence or not _may_be_unread(match, days)
            return match.finding(LABEL if is_near else Label.UNCLEAR, reason, words, shown)
    return None


LOSS = Loss(
    name=LABEL,
    title="wrong date",
    label=LABEL,
    forms=(),
    precedence=60,
    column=260,
    headline="An event was given the wrong date",
    meaning=(
        "The day of an event or a start, in the text or in a stored date, is not the one that the "
        "user’s words mean, counted from the day they were said."
    ),
    example=Example("I moved to Alder on 3 March", "Moved to Alder on 3 April"),
    criterion=(
        'the day of an event or a start, in a note\'s text or its "valid from", is not the one '
        'that the user\'s words mean, counted from the day they were said. A "valid from" on the '
        "day of speaking is no fault."
    ),
    complaint=Complaint(
        fault="stores an event under the wrong date",
        expected="has the day that the user's words mean, counted from the day they were said",
        harm="An application will remind, order events or count time from the wrong day.",
        statements="statements with a date",
    ),
    applies=applies,
    detect=detect,
)
