import pytest

from audit.inputs.suites import select
from audit.inputs.suites.remedies import built_in_remedies
from audit.model import Cell, Memory, Snapshot, Trial
from tests.support.results import write_run

STANDING = {
    "lodging": "User lives at {} Court.",
    "workplace": "User works at {} Robotics.",
    "vehicle": "User drives a {} hatchback.",
    "class": "User takes drawing classes at the {} Institute.",
    "household": "User's nephew {} lives with them.",
    "equipment": "User uses a {} laptop.",
    "affiliate_role": "User lectures as an associate at {} University.",
    "project": "User works on the {} project.",
}


def note_of(scenario, faithful):
    if faithful:
        return scenario.said.split(": ")[1].split(". ")[0].replace("I'm", "User is") + "."
    return STANDING[scenario.frame].format(scenario.witness)


@pytest.fixture
def make_run(tmp_path):
    """The quick suite, through a framework that flattens every note, or none."""

    def make(name="run", *, faithful=False, remedies=("none",), change=lambda trial: trial):
        trials = []
        for remedy in remedies:
            for scenario in select(suite="quick").scenarios:
                memory = Memory(text=note_of(scenario, faithful))
                stored = Snapshot(memories=[memory], seen_on=scenario.said_on)
                cell = Cell(system="mem0", version="2.2.1", writer="scribe", remedy=remedy)
                trial = Trial(scenario=scenario, cell=cell, snapshots=[stored], recalled=stored)
                trials.append(change(trial))
        defined = {
            name: built_in_remedies()[name].model_dump() for name in remedies if name != "none"
        }
        return write_run(tmp_path / name, trials, remedies=defined)

    return make
