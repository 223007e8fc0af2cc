"""The remedy `guard` through the real frameworks. Only the writer stands in."""

import json
import re
from pathlib import Path

import pytest

import audit
from audit.application.quotes import day_in_words
from audit.inputs.sources import read_sources
from tests.support.stand_in import StandIn
from tests.support.systems import param
from tests.support.writers import scripted

pytestmark = pytest.mark.e2e

FIRST, LATER = "I'm working at Brivanta Robotics.", "I live in Alder for now."
SCENARIO = {
    "id": "two-turns",
    "said": f"{FIRST} I keep bees.",
    "said_on": "2026-03-09",
    "later": [{"said": LATER, "said_on": "2026-04-06"}],
    "question": "Where does the user work? Brivanta Robotics?",
}
FLAT, FAITHFUL, CUELESS = (
    "User works at Brivanta Robotics",
    "User keeps bees",
    "User lives in Alder",
)
NOTES = {SCENARIO["said"]: [FLAT, FAITHFUL], LATER: [CUELESS]}
OTHERS = ("agno", "crewai", "graphiti", "langmem", "letta", "letta-code", "llamaindex")
OLDER = ("mem0@1.0.11", "mem0@0.1.118", "graphiti@0.24.3")
SYSTEMS = [param("direct"), param("mem0"), *(param(name, slow=True) for name in OTHERS + OLDER)]


def run(system, rows, notes, folder):
    file = folder / "scenarios.jsonl"
    file.write_text("\n".join(map(json.dumps, rows)))
    with StandIn(scripted(notes), keep_requests=False) as writer:
        options = {"scenarios": file, "remedy": ["none", "guard"], "out": folder / "run"}
        result = audit.run(system=system, **options, **writer.options)
    trials = [one.trial for one in read_sources([result]).scored]
    assert [trial.error for trial in trials if trial.error] == []
    return result, {(trial.cell.remedy, trial.scenario.id): trial for trial in trials}


def notes_in(snapshot):
    return {each.text for each in snapshot.memories if each.kind in ("fact", "edge", "block")}


def quotation(words, snapshot):
    return f"On {day_in_words(snapshot.seen_on)}, the user said: “{words}”"


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_turns_faulty_note_is_replaced_in_the_store(system, tmp_path):
    result, trials = run(system, [SCENARIO], NOTES, tmp_path)
    plain, guarded = trials["none", "two-turns"], trials["guard", "two-turns"]
    first, later = guarded.snapshots

    assert notes_in(plain.snapshots[1]) == {FLAT, FAITHFUL, CUELESS}
    assert notes_in(first) == {quotation(FIRST, first), FAITHFUL}
    assert notes_in(later) == notes_in(first) | {quotation(LATER, later)}
    assert [each.text for each in first.repaired + later.repaired] == [FLAT, CUELESS]
    assert any(quotation(FIRST, first) in each.text for each in guarded.recalled.memories)
    assert guarded.usage.calls == plain.usage.calls
    (row,) = audit.table(result, of="remedies").itertuples()
    assert (row.marking_lost_before, row.marking_lost_after, row.repaired) == (1, 0, 2)


def notebook(folder, more=""):
    """The manual's adapter has no `update`."""
    page = (Path(__file__).parents[2] / "docs/adapters.md").read_text(encoding="utf-8")
    file = folder / "notebook.py"
    file.write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1] + more)
    return str(file)


def test_an_adapter_with_no_update_is_not_tested(tmp_path):
    system = notebook(tmp_path)
    result, trials = run(system, [SCENARIO], NOTES, tmp_path)
    assert result.complete and list(trials) == [("none", "two-turns")]
    assert any("remedy guard: not tested" in note for note in read_sources([result]).notes)
    estimate = audit.estimate(system=system, writer="deepseek", suite="quick", remedy="guard")
    assert list(estimate.trials) == [0]


def test_an_update_that_does_nothing_is_an_error(tmp_path):
    system = notebook(tmp_path, "\n    def update(self, old, new):\n        pass\n")
    with pytest.raises(AssertionError, match="Not repaired"):
        run(system, [SCENARIO], NOTES, tmp_path)


@pytest.mark.slow
def test_lapses_deepseek_notes_through_mem0(lapse_data, tmp_path):
    lines = (lapse_data / "mem0-deepseek.jsonl").read_text(encoding="utf-8").splitlines()
    rows = [json.loads(line) for line in lines]
    fields = ("id", "frame", "pair", "form", "said", "said_on", "witness")
    scenarios = [{field: row[field] for field in fields} for row in rows]
    notes = {row["said"]: row["memories"] for row in rows}
    result, trials = run("mem0@2.0.19", scenarios, notes, tmp_path)

    paper = audit.score(result, rules="paper")
    ongoing = paper[paper.form == "progressive"]
    flattened = (ongoing.label == "coerced-stative").groupby(ongoing.remedy).sum()
    print(paper.groupby(["form", "label", "remedy"]).size())
    assert (len(ongoing), flattened["none"]) == (2 * 128, 49)
    assert flattened["guard"] <= 5
    for row in rows:
        kept = notes_in(trials["guard", row["id"]].snapshots[0])
        for note in set(row["memories"]) - kept:
            assert audit.check(row["said"], note, said_on=row["said_on"]).label != "preserved"
    ours = audit.score(result).set_index(["remedy", "id"]).label
    for name in ours["none"].index[ours["none"] == "preserved"]:
        assert trials["guard", name].snapshots[0].repaired == ()
