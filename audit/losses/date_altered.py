"""An event or a start is stored under another day."""

from datetime import date

from audit.claims.claim import Claim, Mark
from audit.claims.dates import Period
from audit.claims.forms import days_of
from audit.claims.match import Match
from audit.claims.tokens import has
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.model import Evidence, Finding

LABEL = "date-altered"


_DATES = ("date", "since", "closing", "as-of")


def applies(said: Claim) -> bool:
    return any(mark.token.when and mark.token.when.day for mark in said.marked(*_DATES))


def _overlap(ones: list[Period], others: list[Period]) -> bool:
    return any(
        one.first <= other.last and other.first <= one.last for one in ones for other in others
    )


def _could_be_meant(match: Match, today: date) -> list[Period]:
    """By any date in the message, since a note may join two of its facts."""
    claims = match.same_day
    marks = [(claim, mark) for claim in claims for mark in claim.marks if mark.token.when]
    elapsed = [
        period
        for claim, mark in marks
        if (
            mark.kind == "since"
            or (
                mark.kind == "length"
                and not (
                    mark.token.text.startswith("for")
                    and claim.aspect in (None, "standing", "ongoing")
                    and not (claim.verb and claim.verb.is_perfect)
                )
            )
        )
        and mark.token.when
        for period in mark.token.when.periods(today, backwards=True)
    ]
    return elapsed + [period for claim, mark in marks for period in days_of(claim, mark, today)]


def _spoken(match: Match, said: Claim) -> Mark | None:
    """The user's date for this fact: its own, or else the only one in its sentence or message."""
    around = match.conversation.around(said)
    for claims in ([said], [each for each in around if each.sentence == said.sentence], around):
        if dated := [
            mark
            for claim in claims
            for mark in claim.marked(*_DATES)
            if mark.token.when and mark.token.when.day
        ]:
            return dated[0]
    return None


def _stored_days(match: Match, today: date) -> list[tuple[Evidence, list[Period]]]:
    found = [
        (claim.evidence(mark), when.periods(today) + when.periods(today, backwards=True))
        for claim in match.stored
        for mark in claim.marked("date", "since", "closing")
        if (when := mark.token.when)
        and when.day
        and not when.is_relative
        and not (claim.verb and has(match.unspoken([claim.verb.main]), "reporting", "asking"))
        if not (mark.kind == "closing" and match.end)
    ]
    day = match.note.memory.valid_at if match.note else None
    if match.note and day and day != today:
        found.append(
            (
                Evidence(words=day.isoformat(), memory=match.note.place, field="valid_at"),
                [Period(day, day)],
            )
        )
    return found


def detect(match: Match) -> Finding | None:
    said, today = match.said, match.today
    spoken = _spoken(match, said) if said else None
    if not (said and today and spoken):
        return None
    for shown, days in _stored_days(match, today):
        meant = _could_be_meant(match, today)
        is_a_stamp = _overlap(days, [Period(today, today)]) and not shown.words.lower().startswith(
            "on "
        )
        if meant and days and not is_a_stamp and not _overlap(days, meant):
            words = said.evidence(spoken)
            reason = f"The user said “{words.words}” on {today}, and the note says “{shown.words}”."
            return match.finding(LABEL, reason, words, shown)
    return None


LOSS = Loss(
    name=LABEL,
    title="wrong date",
    label=LABEL,
    forms=(),
    precedence=60,
    column=260,
    headline="An event was given the wrong date",
    meaning="The day of an event or a start, in the text or in a stored date, is not the one that the user’s words mean, counted from the day they were said.",
    example=Example("I moved to Alder on 3 March", "Moved to Alder on 3 April"),
    criterion='the day of an event or a start, in a note\'s text or its "valid from", is not the one that the user\'s words mean, counted from the day they were said. A "valid from" on the day of speaking is no fault.',
    complaint=Complaint(
        fault="stores an event under the wrong date",
        expected="has the day that the user's words mean, counted from the day they were said",
        harm="An application will remind, order events or count time from the wrong day.",
        statements="statements with a date",
    ),
    applies=applies,
    detect=detect,
)
