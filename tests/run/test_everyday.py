"""`everyday` through the real frameworks, with a writer that is right or wrong to order."""

from datetime import UTC, datetime

import pytest

import audit
from audit.inputs.suites import select
from audit.losses import score
from audit.run_folder.folder import RunFolder
from tests.support.everyday import everyday_writer, mistakes_in
from tests.support.results import write_rows
from tests.support.stand_in import StandIn
from tests.support.systems import param

pytestmark = pytest.mark.e2e

SYSTEMS = ("mem0", "graphiti", "letta")
SAMPLE, WHOLE = 20, 480
SIZES = [
    param("mem0", SAMPLE),
    param("graphiti", 4),
    param("letta", 4, slow=True),
    *(param(system, WHOLE, slow=True) for system in SYSTEMS),
]
EVERY_SIZE = pytest.mark.parametrize(
    ("system", "limit"),
    [pytest.param(*one.values, marks=one.marks, id=f"{one.id}-{one.values[1]}") for one in SIZES],
)


def day_in(system):
    """Letta's clock cannot be set, so a faithful writer counts "tomorrow" from the real day."""
    return datetime.now(UTC).date() if system == "letta" else None


def labels(system, respond, out, **selection):
    with StandIn(respond, keep_requests=False) as writer:
        assert audit.run(system=system, out=out, **selection, **writer.options).complete
    return {trial.scenario.id: score(trial).verdict.label for trial in RunFolder(out).trials()}


def differences(found, expected):
    return {id: (found[id], label) for id, label in expected.items() if found[id] != label}


@EVERY_SIZE
def test_a_faithful_writer_loses_nothing(system, limit, tmp_path):
    scenarios = select(suite="everyday", limit=limit).scenarios
    respond = everyday_writer(scenarios, today=day_in(system))
    found = labels(system, respond, tmp_path, suite="everyday", limit=limit)
    assert differences(found, {each.id: "preserved" for each in scenarios}) == {}


@EVERY_SIZE
def test_each_mistake_is_found_in_its_own_scenario_alone(system, limit, tmp_path):
    """Every case goes wrong, beside some controls. Wordings take turns at the mistakes."""
    sample = select(suite="everyday", limit=min(limit, SAMPLE)).scenarios
    cases = [one for one in select(suite="everyday", limit=limit).scenarios if not one.is_control]
    controls = [one for one in sample if one.is_control]
    expected, notes = {one.id: "preserved" for one in controls}, {}
    for case in cases:
        mistakes = list(mistakes_in(case, day_in(system)).items())
        expected[case.id], notes[case.id] = mistakes[0 if case.wording == "tidy" else -1]
    rows = [each.model_dump(mode="json", exclude_defaults=True) for each in cases + controls]
    file = write_rows(tmp_path / "own.jsonl", rows)
    respond = everyday_writer(cases + controls, notes, day_in(system))
    assert differences(labels(system, respond, tmp_path / "run", scenarios=file), expected) == {}
