"""Runs made to order, of every shape that a report has to lay out."""

from random import Random

from audit.inputs.suites import select
from audit.model import Cell, Form, Trial, Usage
from tests.support.conversations import conversation
from tests.support.everyday import faithful_notes, mistakes_in
from tests.support.results import CELL

FRAMEWORKS = {
    "mem0": "2.2.1",
    "graphiti": "0.30.2",
    "letta": "0.16.8",
    "agno": "3.0.4",
    "cognee": "1.5.3",
    "crewai": "1.15.2",
    "hindsight": "0.9.2",
    "langmem": "0.0.30",
    "llamaindex": "0.14.24",
    "letta-code": "0.31.0",
}


def everyday(frameworks, limit=60):
    """Each framework makes more of the mistakes that the suite invites than the one before."""
    scenarios = select(suite="everyday", limit=limit).scenarios
    trials = []
    for place, (system, version) in enumerate(list(FRAMEWORKS.items())[:frameworks], start=1):
        cell, chance = Cell(system=system, version=version, writer="scribe"), Random(place)
        for one in scenarios:
            errs = not one.is_control and chance.random() < place / (frameworks + 0.5)
            notes = chance.choice([*mistakes_in(one).values()]) if errs else faithful_notes(one)
            trials.append(conversation(one, notes, cell=cell))
    return trials


def remedies():
    """`keep-tense` helps, `validity` stores one fact in six, and `stamp` leaves notes alone."""
    chosen = select(suite="cues", frames=["workplace"], forms=["simple", "progressive"])

    def notes(remedy, place, one):
        is_kept = remedy in ("keep-tense", "validity") and one.form is not Form.SIMPLE
        note = f"User {'is working' if is_kept else 'works'} at {one.witness} Robotics"
        return [] if remedy == "validity" and place % 6 else [note]

    return [
        conversation(
            one,
            notes(remedy, place, one),
            cell=CELL.model_copy(update={"remedy": remedy}),
            usage=Usage(input_tokens=tokens, output_tokens=10),
        )
        for remedy, tokens in {
            "none": 900,
            "keep-tense": 960,
            "validity": 1040,
            "stamp": 900,
        }.items()
        for place, one in enumerate(chosen.scenarios)
    ]


def errors():
    scenarios = select(suite="quick").scenarios
    return [
        Trial(scenario=one, cell=CELL, error="The writer refused the key.") for one in scenarios
    ]
