import json
from collections import Counter
from datetime import date

import pytest

import audit
from audit.inputs.suites import select
from audit.model import Label
from audit.run_folder.folder import RunFolder
from tests.support.graphiti_dialect import Ending, Summary, step_of
from tests.support.processes import invoke
from tests.support.results import write_rows
from tests.support.stand_in import StandIn
from tests.support.writers import echoing, scripted

pytestmark = pytest.mark.e2e

OLDEST = pytest.param("graphiti@0.24.3", marks=pytest.mark.slow)
PAPERS = pytest.param("graphiti@0.30.1", marks=pytest.mark.slow)

# Far from any question in meaning, so that only a keyword finds it.
OFF_TOPIC = "Quarries, tidal charts, beekeeping and baroque organ repair interest the user"
EDGE = {"source_entity_name": "user", "source_entity_id": 0, "relation_type": "AT", "fact": "x"}
STRAY = EDGE | {"target_entity_name": "", "target_entity_id": 7}
NOTES = {
    "Ender": [Ending("User is staying at Ender Hall", "2026-06-30T23:59:59Z")],
    "Sumner": [Summary("User is staying at Sumner Hall until June")],
    "Quirk": ["User is staying at Quirk's \"Hall\" (é) $x {y} \\ '}) DETACH DELETE n //"],
    "Manyon": [f"User keeps key {number:02} of Manyon Hall" for number in reversed(range(12))],
}
EDGE_REPLIES = {
    "Stray": json.dumps({"edges": [STRAY]}),
    "Factless": json.dumps({"edges": [STRAY | {"fact": None}]}),
    "Listed": json.dumps([STRAY]),
    "Thinker": '<think>Nothing here.</think>{"edges": []}',
    "Fenced": '```json\n{"edges": []}\n```',
    "Undated": json.dumps(
        {"edges": [EDGE | {"target_entity_name": "Undated", "target_entity_id": 1}]}
    ),
}


def said(name):
    return f"I'm staying at {name} Hall until June."


def scenario_file(folder, names):
    same = {"form": "bounded", "said_on": "2026-03-09", "question": "Where is the user staying?"}
    rows = [same | {"id": name, "said": said(name), "witness": name} for name in names]
    (folder / "scenarios.json").write_text(json.dumps(rows))
    return folder / "scenarios.json"


@pytest.fixture(scope="module", params=[OLDEST, PAPERS, "graphiti"])
def run(request, tmp_path_factory):
    """One trial for each odd thing that a writer can do."""
    notes = NOTES | {name: [name] for name in EDGE_REPLIES}
    sound = scripted({said(name): notes[name] for name in notes})

    def respond(seen):
        if step_of(seen) == "EdgeTimestamps":
            return '{"end": "2026-06-30"}'
        odd = [reply for name, reply in EDGE_REPLIES.items() if said(name) in seen.text]
        return odd[0] if odd and step_of(seen) == "ExtractedEdges" else sound(seen)

    folder = tmp_path_factory.mktemp("graphiti")
    with StandIn(respond) as writer:
        scenarios = scenario_file(folder, notes)
        audit.run(system=request.param, scenarios=scenarios, **writer.options, out=folder / "run")
    trials = {trial.scenario.id: trial for trial in RunFolder(folder / "run").trials()}
    labels = audit.score(folder / "run").set_index("id").label
    is_oldest = request.param.endswith("0.24.3")
    return {"trials": trials, "labels": labels, "path": folder / "run", "is_oldest": is_oldest}


def of_kind(kind, memories):
    return [memory for memory in memories if memory.kind == kind]


@pytest.mark.xdist_group("graphiti-replies")
class TestOneTurn:
    def test_an_end_kept_only_in_invalid_at_is_kept_and_shown(self, run):
        (edge,) = of_kind("edge", run["trials"]["Ender"].memories)
        assert (edge.valid_at, edge.invalid_at) == (date(2026, 3, 9), date(2026, 6, 30))
        assert run["labels"]["Ender"] == Label.PRESERVED
        assert "invalid_at" in invoke("show", run["path"], "Ender").stdout

    def test_recall_gives_the_edge_with_the_day_it_was_said(self, run):
        trial = run["trials"]["Ender"]
        assert list(trial.recalled.memories) == of_kind("edge", trial.memories)
        assert trial.recalled.memories[0].created_at == date(2026, 3, 9)

    def test_a_summary_and_the_raw_episode_are_read_back_and_rescue_nothing(self, run):
        stored = [(memory.kind, memory.text) for memory in run["trials"]["Sumner"].memories]
        assert stored == [("summary", *NOTES["Sumner"]), ("episode", f"user: {said('Sumner')}")]
        assert run["labels"]["Sumner"] == Label.NOT_STORED

    @pytest.mark.parametrize("name", ["Quirk", "Manyon"])
    def test_every_edge_comes_back_unchanged_and_in_order(self, run, name):
        edges = of_kind("edge", run["trials"][name].memories)
        assert [edge.text for edge in edges] == sorted(NOTES[name])

    def test_a_valid_edge_that_graphiti_drops_is_not_stored(self, run):
        assert run["labels"]["Stray"] == Label.NOT_STORED

    @pytest.mark.parametrize(
        ("name", "cause"),
        [("Factless", "edges.0.fact"), ("Listed", "not a JSON object"), ("Thinker", "not JSON")],
    )
    def test_a_reply_that_graphiti_cannot_read_is_an_error(self, run, name, cause):
        assert cause in run["trials"][name].error

    def test_a_code_fence_is_an_error_only_where_graphiti_cannot_read_one(self, run):
        assert run["trials"]["Fenced"].status == ("error" if run["is_oldest"] else "ok")

    def test_dates_under_a_wrong_key_are_an_error_and_not_a_dropped_bound(self, run):
        if run["is_oldest"]:
            pytest.skip("it makes no separate call for dates")
        assert "none of the keys" in run["trials"]["Undated"].error


@pytest.mark.slow
def test_the_papers_edges_give_the_papers_figure(lapse_data, tmp_path):
    traces = lapse_data / "graphiti-deepseek.jsonl"
    rows = [json.loads(line) for line in traces.read_text().splitlines()]
    # The one row with no edge holds summaries, which alone are written with full stops.
    (edgeless,) = [row for row in rows if ". " in row["memories"][0]]
    notes = {row["said"]: row["memories"] for row in rows}
    notes[edgeless["said"]] = list(map(Summary, edgeless["memories"]))
    with StandIn(scripted(notes)) as writer:
        options = ("--system", "graphiti@0.30.1", "--scenarios", traces, "--out", tmp_path)
        assert invoke("run", *options, *writer.flags).exit_code == 0

    stored = {trial.scenario.id: trial.memories for trial in RunFolder(tmp_path).trials()}
    for row in rows:
        found = of_kind("summary" if row is edgeless else "edge", stored[row["id"]])
        assert [memory.text for memory in found] == sorted(row["memories"])
    assert "15/32" in invoke("table", tmp_path, "--rules", "paper", "--format", "md").stdout


@pytest.mark.parametrize("system", [OLDEST, PAPERS, "graphiti"])
def test_later_turns_are_dated_can_end_an_edge_and_ask_the_same_each_time(system, tmp_path):
    scenarios = select(suite="follow-up", limit=1).scenarios
    replacement = next(each for each in scenarios if each.pattern == "replacement")
    first, last = replacement.turns
    echo = echoing(scenarios)

    def respond(seen):
        reply = json.loads(echo(seen))
        if step_of(seen) == "EdgeDuplicate" and last.said in seen.text:
            reply["contradicted_facts"] = [0]
        return json.dumps(reply)

    with StandIn(respond) as writer:
        audit.run(
            system=system, suite="follow-up", limit=1, repeat=2, **writer.options, out=tmp_path
        )
    trials = RunFolder(tmp_path).trials()
    assert [trial.error for trial in trials] == [None] * 2 * len(scenarios)
    trial = next(each for each in trials if each.scenario == replacement)
    before, after = (
        [(edge.text, edge.created_at, edge.invalid_at) for edge in of_kind("edge", each.memories)]
        for each in trial.snapshots
    )
    assert before == [(first.said, first.said_on, None)]
    assert after == [(first.said, first.said_on, last.said_on), (last.said, last.said_on, None)]
    assert all(count % 2 == 0 for count in Counter(seen.text for seen in writer.requests).values())


def test_an_edge_with_an_end_is_found_before_it_and_after_it(tmp_path):
    note = "User is staying at Ender Hall"
    same = {"said": said("Ender"), "witness": "Ender", "question": "Where is the user staying?"}
    rows = [same | {"id": day, "asked_on": day} for day in ("2026-04-01", "2026-09-01")]
    file = write_rows(tmp_path / "own.jsonl", rows)
    with StandIn(scripted({said("Ender"): NOTES["Ender"]})) as writer:
        run = audit.run(system="graphiti", scenarios=file, **writer.options, out=tmp_path / "run")
    for trial in RunFolder(run.path).trials():
        found = [(edge.text, edge.invalid_at) for edge in trial.recalled.memories]
        assert found == [(note, date(2026, 6, 30))]
    losses = audit.table(run).query("is_total").set_index("loss")
    assert list(losses.loc["recalled-stale", ["lost", "judged"]]) == [1, 1]
    assert list(losses.loc["recalled-stale-with-dates", ["lost", "judged"]]) == [0, 1]


def test_recall_by_keyword_is_not_crowded_out_by_other_trials(tmp_path):
    notes = {said("Quiet"): [OFF_TOPIC]}
    for name in ("Loud", "Louder"):
        notes[said(name)] = [f"The user is staying at {name} {number}" for number in range(12)]
    with StandIn(scripted(notes), latency=0.5) as writer:
        scenarios = scenario_file(tmp_path, ["Loud", "Louder", "Quiet"])
        audit.run(system="graphiti", scenarios=scenarios, **writer.options, out=tmp_path / "run")
    trial = next(t for t in RunFolder(tmp_path / "run").trials() if t.scenario.id == "Quiet")
    assert [memory.text for memory in trial.recalled.memories] == [OFF_TOPIC]


def test_an_edge_that_was_said_again_is_still_recalled_by_keyword(tmp_path):
    (scenario,) = [
        s for s in select(suite="follow-up", limit=1).scenarios if s.pattern == "repeated"
    ]
    file = tmp_path / "scenarios.jsonl"
    file.write_text(
        scenario.model_copy(update={"question": "Who is the user now?"}).model_dump_json()
    )
    with StandIn(scripted({turn.said: [OFF_TOPIC] for turn in scenario.turns})) as writer:
        audit.run(system="graphiti", scenarios=file, **writer.options, out=tmp_path / "run")
    (trial,) = RunFolder(tmp_path / "run").trials()
    assert len(trial.snapshots) > 1
    assert [memory.text for memory in trial.recalled.memories] == [OFF_TOPIC]
