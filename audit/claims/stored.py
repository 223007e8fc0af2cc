"""The ends that the user and the memories give a fact, for questions that go beyond one verdict."""

from collections.abc import Sequence
from datetime import date

from audit.claims.conversation import Conversation
from audit.claims.dates import Period
from audit.claims.ends import agree
from audit.claims.match import Match
from audit.claims.note import Note
from audit.claims.witness import match_witness, said_of_witness
from audit.model import Memory, Scenario


def _match(scenario: Scenario, memories: Sequence[Memory], today: date | None) -> Match | None:
    conversation = Conversation(scenario.conversation, scenario.witness, today)
    said = said_of_witness(conversation, scenario.form)
    notes = [Note(memory, place, scenario.witness, today) for place, memory in enumerate(memories)]
    return match_witness(said, notes, conversation, scenario.form) if said else None


def stated_end(scenario: Scenario, seen_on: date | None) -> Period | None:
    """The days on which the user said that the witness's fact would end.

    None if they gave no end, tied it to an event, or left the year to a day that is not known.
    """
    match = _match(scenario, (), seen_on)
    end = match.end.token.when if match and match.end else None
    if not (match and end):
        return None
    today = match.today or (date(end.year, 1, 1) if end.year else None)
    return next(iter(end.periods(today)), None) if today else None


def stored_ends(scenario: Scenario, memories: Sequence[Memory], read_on: date) -> list[Period]:
    """Each end in the text or a field, as someone would read it on that day."""
    match = _match(scenario, memories, read_on)
    ends = [end for telling in match.tellings for end, _ in telling.ends] if match else []
    return [period for end in ends for period in end.periods(read_on)[:1]]


def holders_of_end(
    scenario: Scenario, memories: Sequence[Memory], seen_on: date | None
) -> set[int]:
    """The indexes of the memories that keep the end which the user gave."""
    match = _match(scenario, memories, seen_on)
    given = match.end.token.when if match and match.end else None
    if not (match and given):
        return set()
    return {
        shown.memory
        for end, shown in match.ends
        if shown.memory is not None and agree(given, end, seen_on)
    }
