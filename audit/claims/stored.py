"""The ends that memories give a fact, for questions that go beyond one verdict."""

from collections.abc import Sequence
from datetime import date

from audit.claims.dates import Period
from audit.claims.ends import End, agree
from audit.claims.readings import read_notes
from audit.claims.said import read_said
from audit.claims.text import Folded
from audit.model import Memory, Scenario


def stored_ends(scenario: Scenario, memories: Sequence[Memory], read_on: date) -> list[Period]:
    """Each end in the text or a field, as someone would read it on that day."""
    ends = _ends(scenario, memories, read_on)
    return [period for _, end in ends for period in end.periods(read_on)[:1]]


def holders_of_end(
    scenario: Scenario, memories: Sequence[Memory], seen_on: date | None
) -> set[int]:
    """The indexes of the memories that keep the end which the user gave."""
    if scenario.witness is None or scenario.form is None:
        return set()
    said = read_said(scenario.said, scenario.witness, scenario.form).end
    return {
        index
        for index, end in _ends(scenario, memories, seen_on)
        if said and said.end and agree(said.end, end, seen_on)
    }


def _ends(
    scenario: Scenario, memories: Sequence[Memory], today: date | None
) -> list[tuple[int, End]]:
    witness, form = scenario.witness, scenario.form
    if witness is None or form is None:
        return []
    notes = [Folded(memory.text, index) for index, memory in enumerate(memories)]
    said = read_said(scenario.said, witness, form)
    return [
        (evidence.memory, end)
        for reading in read_notes(notes, memories, said, witness, form, today)
        for end, evidence in reading.ends
        if evidence.memory is not None
    ]
