"""What a run spends, says and keeps when its provider misbehaves."""

import asyncio
import json

import pytest

import audit
from audit.llm.settings import IGNORED, REFUSED
from audit.run_folder.folder import RunFolder
from tests.support import forgiving
from tests.support.asking import in_turn
from tests.support.processes import invoke
from tests.support.stand_in import completion, failure

FEW = {"suite": "quick", "limit": 4}
NOTHING = '{"memory": [], "notes": []}'


def test_failed_attempts_are_in_the_spend_and_a_rerun_buys_no_more(command, writer):
    writer.respond = lambda seen: completion("", "error", usage={"cost": 0.1})
    for _ in range(2):
        result = invoke(*command, "--budget", 0.5)
        assert (result.exit_code, writer.count) == (3, 5)
        assert "5 calls" in result.stderr and "$0.50\n" in result.stderr


def test_an_unknown_cost_is_shown_and_damages_nothing(command, writer, tmp_path):
    sound = writer.respond
    writer.respond = in_turn(
        lambda seen: completion(sound(seen), usage={"cost": 0.1}),
        lambda seen: completion(sound(seen), usage={"cost": float("nan")}),
    )
    printed = invoke(*command, "--budget", 0.5).stderr
    assert "5 calls (4 of unknown cost)" in printed and "at least $0.10" in printed
    run = audit.run(system="direct", suite="quick", out=tmp_path / "run", **writer.options)
    assert (run.ok, run.cost, run.unpriced_calls) == (32, 0.1, 31)


def test_a_folder_that_a_nan_once_damaged_opens(command, writer, tmp_path):
    invoke(*command, "--limit", 4)
    for file in (tmp_path / "run/calls.jsonl", tmp_path / "run/trials.jsonl"):
        file.write_text(file.read_text().replace('"unpriced_calls":1', '"cost":null'))
    result = invoke(*command, "--limit", 4)
    assert (result.exit_code, writer.count) == (0, 4)
    assert {call.usage.unpriced_calls for call in RunFolder(tmp_path / "run").calls()} == {1}


def test_an_unpriced_writer_is_found_out_once(command, writer):
    assert [invoke(*command, "--budget", 1).exit_code for _ in range(2)] == [2, 2]
    assert writer.count == 1


@pytest.mark.parametrize("status", [401, 402])
def test_a_refusal_keeps_the_replies_in_flight(command, writer, tmp_path, status):
    sound, refused = writer.respond, asyncio.Event()

    async def respond(seen):
        if writer.count > 3:
            refused.set()
            return failure(status)
        await refused.wait()
        await asyncio.sleep(0.2)
        return sound(seen)

    writer.respond = respond
    assert invoke(*command, "--concurrency", 4).exit_code == 2
    assert [trial.status for trial in RunFolder(tmp_path / "run").trials()] == ["ok"] * 3


def test_a_dry_run_prices_no_remedy_for_a_release_that_cannot_take_it():
    systems = ["graphiti@0.24.3", "graphiti@0.30.1"]
    rows = audit.estimate(system=systems, writer="deepseek", remedy=["none", "validity"], **FEW)
    assert list(rows.trials) == [4, 0, 4, 4]


@pytest.mark.parametrize("why", [IGNORED, REFUSED])
def test_a_temperature_that_did_not_apply_is_recorded_and_said(why, writer, monkeypatch, tmp_path):
    sound, flags = writer.respond, writer.flags
    if why == IGNORED:
        monkeypatch.setenv("AUDIT_DEEPSEEK_URL", writer.url)
        monkeypatch.setenv("DEEPSEEK_API_KEY", "key-of-deepseek")
        flags = ["--writer=deepseek"]
    else:
        refusal = "`temperature` is deprecated"
        writer.respond = lambda s: failure(400, refusal) if "temperature" in s.body else sound(s)
    run, replay = tmp_path / "run", tmp_path / "replay"
    command = ("run", "--system=direct", "--suite=quick", "--limit=4", *flags, "--out", run)
    assert f"temperature is not applied, since {why}" in invoke(*command).stderr
    assert invoke(*command).exit_code == 0
    audit.run(system="direct", replay=run, out=replay)
    for folder in (run, replay):
        (record,) = RunFolder(folder).manifest.cells
        assert record.unapplied == {"temperature": why}
        assert record.writer_settings == {"temperature": None}
    if why == IGNORED:
        page = audit.report(run, out=tmp_path / "report.html").read_text("utf-8")
        assert f"temperature, since {why}" in page and ">not applied<" in page
        assert "temperature 0" not in page


def test_a_password_in_an_address_reaches_no_file(writer, monkeypatch, tmp_path):
    writer.respond = lambda seen: seen.http.transport.abort() or "lost"
    monkeypatch.setenv("AUDIT_OLLAMA_URL", writer.url.replace("//", "//me:hunter2@"))
    assert audit.run(system="direct", writer="ollama:m", out=tmp_path, **FEW).errors == 4
    assert not any(b"hunter2" in file.read_bytes() for file in tmp_path.iterdir())


@pytest.mark.parametrize(
    "system", [forgiving.__file__, pytest.param("mem0", marks=pytest.mark.e2e)], ids=["toy", "mem0"]
)
def test_a_failure_that_a_framework_would_swallow_is_an_error(system, writer, tmp_path):
    torn = json.dumps({"memory": [{"text": "In Lund \ud83d"}], "notes": ["In Lund \ud83d"]})
    replies = [
        (f"<think>I could give {NOTHING}, but", None),
        (f"I could give {NOTHING}, but", None),
        (f"I could give {NOTHING}, but", "max_tokens"),
        (f"I cannot keep notes on people, not even {NOTHING}.", "stop"),
        (torn, "stop"),
        (NOTHING, "stop"),
    ]
    writer.respond = in_turn(*(lambda seen, each=each: completion(*each) for each in replies))
    run = audit.run(system=system, suite="quick", limit=8, out=tmp_path, **writer.options)
    assert (run.errors, list(audit.score(run).label.dropna())) == (5, ["not-stored"] * 3)
