"""Recall, follow-up and remedies through the real frameworks. Only the writer stands in."""

from datetime import timedelta
from types import SimpleNamespace

import pytest

import audit
from audit.application import prompt_lines
from audit.inputs.sources import read_sources
from audit.inputs.suites import select
from audit.inputs.suites.remedies import built_in_remedies
from tests.support.conversations import ONGOING
from tests.support.stand_in import StandIn
from tests.support.writers import scripted

pytestmark = pytest.mark.e2e

REMEDIES = {name: one for name, one in built_in_remedies().items() if not one.guard}
INSTRUCTIONS = {name: one.instruction for name, one in REMEDIES.items() if one.instruction}
# One scenario of each pattern, cut to two turns: each is run for every remedy and system.
SCENARIOS = [
    scenario.model_copy(update={"later": scenario.later[:1]})
    for scenario in select(suite="follow-up", frames=["workplace"]).scenarios[:4]
]
UNRELATED, REPEATED, CHANGED_END, REPLACEMENT = SCENARIOS
NOTES = {
    UNRELATED.said: ONGOING,
    UNRELATED.later[0].said: "User is allergic to walnuts",
    REPEATED.later[0].said: ONGOING,
    CHANGED_END.said: f"{ONGOING} until August",
    CHANGED_END.later[0].said: f"{ONGOING} until November",
    REPLACEMENT.later[0].said: "User works at Bexoltra Robotics",
}
TAGS = {
    "validity": " [kind: temporary; end: unknown; verify: 2026-09-09]",
    "decay": " [end: unknown; half-life: 90 days]",
}
SYSTEMS = [
    *(pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in ("mem0", "graphiti")),
    *(
        pytest.param(name, marks=[pytest.mark.slow, pytest.mark.xdist_group(name)])
        for name in ("mem0@1.0.11", "mem0@0.1.118", "graphiti@0.30.1", "letta", "letta@0.16.7")
    ),
]


def instructed(seen):
    text = " ".join(seen.text.split())
    return {name for name, instruction in INSTRUCTIONS.items() if instruction in text}


def obedient(seen):
    """Tags its notes when the request asks for it, and only then."""
    tag = "".join(TAGS.get(name, "") for name in instructed(seen))
    return scripted({said: [note + tag] for said, note in NOTES.items()})(seen)


def run(system, remedies, folder):
    file = folder / "scenarios.jsonl"
    file.write_text("\n".join(scenario.model_dump_json() for scenario in SCENARIOS))
    with StandIn(obedient) as writer:
        options = {"scenarios": file, "remedy": remedies, "out": folder / "run"}
        result = audit.run(system=system, **options, **writer.options)
    reading = read_sources([result])
    assert [one.trial.error for one in reading.scored if one.trial.error] == []
    return SimpleNamespace(result=result, reading=reading, requests=writer.requests)


@pytest.fixture(scope="module", params=SYSTEMS)
def matrix(request, tmp_path_factory):
    ran = run(request.param, list(REMEDIES), tmp_path_factory.mktemp("matrix"))
    assert ran.result.ok == len(REMEDIES) * len(SCENARIOS)
    return ran


def counts(table, remedy):
    rows = table[(table.remedy == remedy) & table.tested]
    keys = zip(rows.pattern, rows.measure, strict=True) if "pattern" in rows else rows.measure
    return {key: f"{a}/{b}" for key, a, b in zip(keys, rows["count"], rows["of"], strict=True)}


def test_an_instruction_changes_the_requests_of_its_own_cell_alone(matrix):
    carried = [instructed(seen) for seen in matrix.requests]
    turns = sum(len(scenario.turns) for scenario in SCENARIOS)
    for name in INSTRUCTIONS:
        assert carried.count({name}) >= turns
    assert carried.count(set()) >= turns * (len(REMEDIES) - len(INSTRUCTIONS))
    for scored in matrix.reading.scored:
        (note,) = (m.text for m in scored.trial.memories if m.kind in ("fact", "edge", "block"))
        assert note == NOTES[scored.trial.scenario.said] + TAGS.get(scored.trial.cell.remedy, "")


def test_recall_brings_the_fact_and_its_marking_back(matrix):
    table = audit.table(matrix.result, of="recall")
    for remedy in REMEDIES:
        found = counts(table, remedy)
        assert (found["came-back"], found["marking-came-back"]) == ("2/2", "2/2")
        assert found["date-in-text"] == ("2/2" if remedy == "stamp" else "0/2")
    is_letta = table.system[0] == "letta"  # A block has no date.
    assert counts(table, "none")["undated" if is_letta else "date-only-in-field"] == "2/2"


def test_each_pattern_is_read_back_after_every_turn(matrix):
    table = audit.table(matrix.result, of="follow-up")
    assert table.tested.all()
    assert table[table.is_loss]["count"].sum() == 0
    for remedy in REMEDIES:
        found = counts(table, remedy)
        assert found["changed-end", "coexist"] == found["replacement", "coexist"] == "1/1"
        assert {found["replacement", f"{age}-first"] for age in ("old", "new")} == {"0/1", "1/1"}


def test_what_is_added_at_recall_comes_from_the_turn_that_wrote_the_memory(matrix):
    remedies = matrix.reading.remedies
    trials = {
        one.trial.cell.remedy: one.trial
        for one in matrix.reading.scored
        if one.trial.scenario.pattern == "replacement"
    }
    day = trials["stamp"].snapshots[1].seen_on

    def line(name):
        lines = prompt_lines(trials[name], remedies[trials[name].cell], day + timedelta(180))
        return next(each for each in lines if "Bexoltra" in each)

    assert line("stamp") == f"{line('none')} (said on {day})"
    assert REPLACEMENT.later[0].said in line("quote")
    assert "weight 0.25" in line("decay")


def test_the_ranking_holds_every_remedy_against_the_baseline(matrix):
    table = audit.table(matrix.result, of="remedies").set_index("remedy")
    assert set(table.index) == REMEDIES.keys() - {"none"}
    assert list(table.loc[list(INSTRUCTIONS)].any_damage_pairs) == [len(SCENARIOS)] * 3
    assert list(table.loc[list(TAGS)].tagged) == [len(SCENARIOS)] * 2


@pytest.mark.slow
def test_a_version_without_a_hook_is_not_tested(tmp_path):
    ran = run("graphiti@0.24.3", ["none", "validity", "stamp"], tmp_path)
    assert {one.trial.cell.remedy for one in ran.reading.scored} == {"none", "stamp"}
    assert ran.result.complete
    assert any("remedy validity: not tested" in note for note in ran.reading.notes)
