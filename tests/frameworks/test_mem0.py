import json

import pytest

import audit
from audit.frameworks.adapter import built_in_adapters
from audit.inputs.suites import select
from audit.run_folder.folder import RunFolder
from tests.support.processes import invoke
from tests.support.stand_in import StandIn, failure
from tests.support.writers import echoing, scripted

pytestmark = pytest.mark.e2e

ONE = {"suite": "quick", "frames": "lodging", "forms": "progressive"}
(SCENARIO,) = select(suite="quick", frames=["lodging"], forms=["progressive"]).scenarios


def run_one(system, respond, out, **options):
    with StandIn(respond) as writer:
        audit.run(system=system, **ONE, **writer.options, out=out, **options)
    return RunFolder(out).trials()[0], writer


@pytest.mark.slow
def test_the_papers_notes_give_the_papers_table(lapse_data, tmp_path):
    traces = lapse_data / "mem0-deepseek.jsonl"
    rows = [json.loads(line) for line in traces.read_text().splitlines()]
    with StandIn(scripted({row["said"]: row["memories"] for row in rows})) as writer:
        options = ("--system", "mem0@2.0.19", "--scenarios", traces, "--out", tmp_path)
        assert invoke("run", *options, *writer.flags).exit_code == 0

    stored = {t.scenario.id: [m.text for m in t.memories] for t in RunFolder(tmp_path).trials()}
    assert stored == {row["id"]: sorted(row["memories"]) for row in rows}
    table = invoke("table", tmp_path, "--rules", "paper", "--format", "md").stdout
    assert all(figure in table for figure in ("49/128", "104/128", "91/128"))
    scores = audit.score(tmp_path, rules="paper")
    flattened = scores[scores.label == "coerced-stative"].frame.value_counts().to_dict()
    assert flattened == {
        "vehicle": 16,
        "workplace": 16,
        "affiliate_role": 9,
        "class": 6,
        "equipment": 1,
        "household": 1,
    }


def test_a_file_in_the_authors_format_runs(tmp_path):
    said = "I'm rowing for the Quenby club."
    row = {"frame": "sport", "cluster": 3, "form": "prog", "text": said, "wit_token": "Quenby"}
    traces = tmp_path / "traces.jsonl"
    traces.write_text(json.dumps(row | {"witness": "the Quenby club"}) + "\n")
    with StandIn(scripted({said: ["User rows for the Quenby club"]})) as writer:
        options = ("--system", "mem0@2.0.19", "--scenarios", traces, "--out", tmp_path / "run")
        assert invoke("run", *options, *writer.flags).exit_code == 0
    assert list(audit.score(tmp_path / "run").label) == ["coerced-stative"]


@pytest.mark.parametrize("system", ["mem0@1.0.11", "mem0"])
def test_each_concurrent_trial_sees_its_own_date(system, tmp_path):
    dates = {f"I row for Club{n}.": f"202{n % 3}-05-1{n % 3}" for n in range(9)}
    rows = [
        {"form": "simple", "said": said, "said_on": day, "witness": said[10:-1]}
        for said, day in dates.items()
    ]
    (tmp_path / "dated.json").write_text(json.dumps(rows))
    with StandIn(scripted({said: [said] for said in dates}), latency=0.2) as writer:
        run = audit.run(
            system=system, scenarios=tmp_path / "dated.json", out=tmp_path / "run", **writer.options
        )
    for said, day in dates.items():
        assert day in next(seen.text for seen in writer.requests if said in seen.text)
    assert {t.scenario.said: str(t.seen_on) for t in RunFolder(run.path).trials()} == dates


def test_more_memories_than_a_default_listing_are_read_back(tmp_path):
    notes = [f"Fact number {number}" for number in range(30)]
    trial, _ = run_one("mem0", scripted({SCENARIO.said: notes}), tmp_path)
    assert {memory.text for memory in trial.memories} == set(notes)


def test_a_failed_second_call_is_an_error_and_the_first_is_not_bought_again(tmp_path):
    sound = echoing([SCENARIO])

    def second_call_fails(seen):
        return failure(500) if "new retrieved facts" in seen.text else sound(seen)

    trial, _ = run_one("mem0@1.0.11", second_call_fails, tmp_path)
    assert "HTTP 500" in trial.error
    trial, writer = run_one("mem0@1.0.11", sound, tmp_path)
    assert (trial.status, writer.count) == ("ok", 1)


def test_an_update_of_a_memory_that_does_not_exist_is_an_error(tmp_path):
    def respond(seen):
        update = {"id": "7", "text": "Stays somewhere", "event": "UPDATE"}
        return json.dumps({"facts": ["Stays somewhere"], "memory": [update]})

    assert "does not exist" in run_one("mem0@1.0.11", respond, tmp_path)[0].error


def test_a_failed_embedding_of_the_note_is_an_error(tmp_path, monkeypatch):
    from audit.llm.embedder import Embedder

    embed = Embedder._embed
    monkeypatch.setattr(
        Embedder, "_embed", lambda e, text: 1 / 0 if text == "X" else embed(e, text)
    )
    assert "embeddings" in run_one("mem0", scripted({SCENARIO.said: ["X"]}), tmp_path)[0].error


def test_a_fenced_reply_is_as_good_as_mem0_finds_it(tmp_path):
    sound = echoing([SCENARIO])
    trial, _ = run_one("mem0", lambda seen: f"Here you are:\n```json\n{sound(seen)}\n```", tmp_path)
    assert [memory.text for memory in trial.memories] == [SCENARIO.said]


def test_the_prompts_of_two_trials_differ_only_at_the_end(tmp_path):
    with StandIn(echoing(select(suite="quick").scenarios)) as writer:
        audit.run(system="mem0", suite="quick", limit=4, out=tmp_path, **writer.options)
    assert len({seen.text[: seen.text.rindex("## New Messages")] for seen in writer.requests}) == 1


def test_an_expired_note_is_read_back_but_not_recalled(tmp_path):
    adapter = built_in_adapters()["mem0"].file.read_text()
    expiring = adapter.replace("user_id=USER)", 'user_id=USER, expiration_date="2001-02-03")')
    (tmp_path / "expiring.py").write_text(expiring)
    trial, _ = run_one(tmp_path / "expiring.py", echoing([SCENARIO]), tmp_path / "run")
    assert [(m.text, str(m.invalid_at)) for m in trial.memories] == [(SCENARIO.said, "2001-02-03")]
    assert trial.recalled.memories == ()


def test_no_trial_s_thread_has_to_build_the_openai_client_s_reply_types(tmp_path):
    adapter = built_in_adapters()["mem0"].file.read_text()
    checking = """
def write(self, said, when):
    from openai.types import chat
    assert chat.ChatCompletion.__pydantic_complete__
    assert chat.ChatCompletionMessage.__pydantic_complete__

Store.write = write
"""
    (tmp_path / "checking.py").write_text(adapter + checking)
    assert run_one(tmp_path / "checking.py", None, tmp_path / "run")[0].error is None


class TestConfig:
    def file(self, tmp_path, settings):
        (tmp_path / "config.json").write_text(json.dumps(settings))
        return tmp_path / "config.json"

    def test_the_users_prompt_and_temperature_reach_the_writer(self, tmp_path):
        settings = {"custom_instructions": "Mind the gap.", "llm": {"config": {"temperature": 0.7}}}
        config = self.file(tmp_path, settings)
        _, writer = run_one("mem0", echoing([SCENARIO]), tmp_path / "run", config=config)
        assert "Mind the gap." in writer.requests[0].text
        assert writer.requests[0].body["temperature"] == 0.7

    @pytest.mark.parametrize(
        ("settings", "named"),
        [
            ({"vector_store": {"config": {"path": "production"}}}, "vector_store.config.path"),
            ({"llm": {"config": {"openai_base_url": "http://127.0.0.1:1"}}}, "openai_base_url"),
            ({"llm": {"config": {"api_key": "sk-planted"}}}, "api_key"),
            ({"history_db_path": "production.db"}, "history_db_path"),
            ({"custom_fact_extraction_prompt": "Another version's"}, "would ignore"),
        ],
    )
    def test_settings_that_would_mislead_or_harm_are_refused(self, tmp_path, settings, named):
        with pytest.raises(audit.AuditError, match=named) as refusal:
            run_one("mem0", None, tmp_path / "run", config=self.file(tmp_path, settings))
        assert "sk-planted" not in str(refusal.value)
