"""Trials of the built-in scenarios, with stores and search results made to order."""

from audit.inputs.suites import select
from audit.losses import score
from audit.model import Memory, Snapshot, Trial
from audit.stats.outcomes import outcomes_of
from tests.support.results import CELL

STATED = {one.form: one for one in select(suite="quick", frames=["workplace"]).scenarios}
FOLLOWED = {
    one.pattern: one for one in select(suite="follow-up", frames=["workplace"]).scenarios[:4]
}
ONGOING, STANDING = "User is working at Brivanta Robotics", "User works at Brivanta Robotics"


def snapshot(notes, day):
    memories = [Memory(text=note) if isinstance(note, str) else note for note in notes]
    return Snapshot(memories=memories, seen_on=day)


def conversation(scenario, *stores, recalled=True, cell=CELL, **fields):
    """One store for each turn. Unless told otherwise, the search returns the last one whole."""
    days = (turn.said_on for turn in scenario.turns)
    found = stores[-1] if recalled is True else recalled
    return Trial(
        scenario=scenario,
        cell=cell,
        snapshots=[snapshot(notes, day) for notes, day in zip(stores, days, strict=True)],
        recalled=None if found is None else snapshot(found, scenario.asked_on),
        **fields,
    )


def outcomes(*trials):
    return outcomes_of(map(score, trials))


def answers(cells):
    """For a table of one trial: the measures that count it, and whether it shows each."""
    (cell,) = cells
    rates = {check.name: rate for group in cell.groups for check, rate in group.rates.items()}
    return {name: bool(rate.count) for name, rate in rates.items() if rate.of}


def shown(cells):
    return {name for name, shows in answers(cells).items() if shows}
