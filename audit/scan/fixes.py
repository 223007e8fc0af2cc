"""Proposes what to do about a memory. A rewrite is the user's own words, with their date."""

import re
from datetime import timedelta

from audit.application.quotes import day_in_words, mended_dates, quoted
from audit.scan.results import Action, Fix, Scanned, State, Terms

ENDED_PREFIX = "No longer true after "
"""Put before a note's text, with a date, in a store that cannot expire it."""
ENDED = re.compile(ENDED_PREFIX + r"(\d{4}-\d\d-\d\d): ")


def propose(one: Scanned, terms: Terms) -> Fix | None:
    standing = one.standing
    if standing.state is State.RETIRED:
        return None
    if one.label == "invented" and not one.is_supported_in_part:
        return Fix(Action.DELETE, one.reason)
    if standing.state in (State.SUPERSEDED, State.EXPIRED):
        return _ending(one, terms)
    rewrite = _rewrite(one) if one.is_wrong else None
    if standing.state is State.AGED:
        return Fix(Action.ASK, standing.reason, rewrite.text if rewrite else None)
    return rewrite


def _ending(one: Scanned, terms: Terms) -> Fix:
    standing = one.standing
    if standing.in_part:
        # Expiring it would take away what is still true.
        if not one.said:
            return Fix(Action.ASK, f"{standing.reason} The rest of the note may still hold.")
        later = (standing.later,) if standing.later else ()
        return Fix(Action.REWRITE, standing.reason, quoted((*one.said, *later)))
    yesterday = terms.as_of - timedelta(days=1)
    return Fix(Action.EXPIRE, standing.reason, ended=min(standing.last_day or yesterday, yesterday))


def _rewrite(one: Scanned) -> Fix:
    note, reason = one.note, one.findings[0][1]
    if not one.said:
        if one.labels == ["date-unanchored"] and note.written_at:
            day = day_in_words(note.written_at.date())
            return Fix(Action.REWRITE, reason, f"{note.text.rstrip('.')} (as of {day})")
        return Fix(Action.ASK, reason)
    dates = mended_dates(note.memory(), one.labels, one.said[0].day, one.said_end)
    return Fix(Action.REWRITE, reason, quoted(one.said), dates=tuple(dates.items()))
