import asyncio
import json
import signal

import pytest

import audit
from audit.run_folder.folder import RunFolder
from tests.support.processes import assert_all_end, invoke, start, wait_for
from tests.support.stand_in import completion, failure


def test_a_run_prints_its_table_and_the_next_command(command, tmp_path):
    result = invoke(*command)
    assert result.exit_code == 0
    assert result.stdout.startswith("No loss was seen in 32 trials.\ndirect, writer ")
    assert "32 calls" in result.stderr and "Next: audit report" in result.stderr
    assert RunFolder(tmp_path / "run").manifest.settings.scenarios == 32


def test_a_finished_run_buys_nothing_more(folder, command, writer):
    assert (invoke(*command, "--concurrency", 3, "--budget", 9).exit_code, writer.count) == (0, 0)


def test_without_out_the_same_command_still_resumes(command, writer, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for extra in ([], [], ["--temperature", "1"]):
        invoke(*command[:-2], *extra)
    assert (writer.count, len(list(tmp_path.glob("runs/*")))) == (64, 2)


@pytest.mark.parametrize(
    "change",
    [
        ("--limit", 8),
        ("--repeat", 2),
        ("--temperature", 1),
        ("--system", "mem0"),
        ("--writer", "b"),
    ],
)
def test_a_different_command_is_refused(folder, command, change):
    result = invoke(*command, *change)
    assert result.exit_code == 2
    assert "different run" in result.stderr


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (["--system", "memo", "--writer", "deepseek"], ["memo", "mem0", "direct"]),
        (["--system", "mem0", "--writer", "deepsek"], ["deepsek", "deepseek", "recorded"]),
        (["--system", "direct@1", "--writer", "deepseek"], ["no versions"]),
        (["--system", "mem0"], ["--writer"]),
        (["--writer", "deepseek"], ["--system"]),
        (["--system=mem0", "--writer=deepseek", "--frames=home"], ["home", "lodging"]),
        (["--system=mem0", "--writer=deepseek", "--forms=past"], ["past", "progressive"]),
        (["--system=mem0", "--writer=deepseek", "--temperature=hot"], ["hot"]),
        (["--system=mem0", "--writer=deepseek", "--concurrency=0"], ["--concurrency"]),
        (["--system=mem0", "--writer=deepseek", "--budget=nan"], ["--budget"]),
        (["--system=mem0", "--writer=deepseek", "--config=absent.yaml"], ["absent.yaml"]),
        (["--system=mem0", "--writer=m", "--writer-url=localhost:8000"], ["http://"]),
        (["--system=mem0", "--writer=m", "--writer-url=http://a:b@127.0.0.1"], ["WRITER_KEY"]),
    ],
)
def test_bad_usage_is_named(flags, named, tmp_path):
    result = invoke("run", *flags, "--out", tmp_path / "run")
    assert (result.exit_code, result.stdout) == (2, "")
    assert all(word in result.stderr for word in named)
    assert not list(tmp_path.iterdir())


def test_a_dry_run_touches_nothing(command, writer, tmp_path):
    result = invoke(*command, "--dry-run")
    assert (result.exit_code, writer.count, list(tmp_path.iterdir())) == (0, 0, [])
    assert "4,800" in result.stdout and "cost unknown" in result.stdout


@pytest.mark.parametrize(("flags", "sent"), [([], 0), (["--temperature=default"], None)])
def test_every_framework_gets_one_temperature_unless_told_otherwise(command, writer, flags, sent):
    invoke(*command, "--limit", 4, *flags)
    assert {seen.body.get("temperature") for seen in writer.requests} == {sent}


def test_twenty_failures_stop_a_run_that_can_be_resumed(command, writer, tmp_path):
    sound, writer.respond = writer.respond, lambda seen: "garbage"
    result = invoke(*command, "--concurrency", 1)
    assert (result.exit_code, writer.count) == (3, 20)
    assert "20 failures in a row" in result.stderr
    writer.respond = sound
    assert invoke(*command).exit_code == 0
    assert [trial.status for trial in RunFolder(tmp_path / "run").trials()] == ["ok"] * 32


def test_a_refused_key_stops_at_once_and_leaves_the_folder_free(command, writer):
    sound, writer.respond = writer.respond, lambda seen: failure(401, "Bad key")
    result = invoke(*command, "--concurrency", 2)
    assert result.exit_code == 2 and writer.count <= 2
    assert "401" in result.stderr
    writer.respond = sound
    assert invoke(*command, "--limit", 4).exit_code == 0


def test_the_budget_counts_what_earlier_commands_spent(command, writer):
    sound = writer.respond
    writer.respond = lambda seen: completion(sound(seen), usage={"cost": 0.01})
    outcomes = []
    for budget in (0.1, 0.1, 0.15, 1):
        outcomes.append((invoke(*command, "--budget", budget).exit_code, writer.count))
    assert outcomes == [(3, 10), (3, 10), (3, 15), (0, 32)]


def test_the_spend_includes_the_calls_of_unfinished_trials(writer, tmp_path):
    sound = writer.respond
    writer.respond = lambda seen: completion(sound(seen), usage={"cost": 0.01})
    what = ("--system=direct", "--suite=follow-up", "--limit=1", *writer.flags, "--out", tmp_path)
    printed = invoke("run", *what, "--budget=0.01").stderr
    assert "0 errors; 1 calls" in printed and "$0.0100\n" in printed
    assert writer.count == 1


def test_a_dry_run_prices_no_remedy_that_the_adapter_has_no_hook_for(tmp_path):
    adapter = tmp_path / "hookless.py"
    usage = "{ calls = 1, input_tokens = 9, output_tokens = 9 }"
    adapter.write_text(f"# /// adapter\n# estimates = [{usage}]\n# ///\n")
    what = {"system": str(adapter), "writer": "deepseek", "suite": "quick"}
    assert list(audit.estimate(**what, remedy=["none", "validity"]).calls) == [32, 0]


@pytest.mark.e2e
def test_a_matrix_runs_together_and_outlives_a_cell_that_cannot_start(writer, tmp_path):
    sound = writer.respond
    writer.respond = lambda seen: failure(404) if seen.body["model"] == "gone" else sound(seen)
    systems = ["--system=direct", "--system=mem0", "--system=mem0@2.2.1", "--system=mem0@99"]
    writers = ["--writer=a", "--writer=gone", "--writer-url", writer.url]
    result = invoke("run", *systems, *writers, "--suite=quick", "--limit=4", "--out", tmp_path)
    assert result.exit_code == 3
    assert "Unknown version '99'" in result.stderr and "gone was not found" in result.stderr
    done = audit.score(tmp_path).groupby(["system", "writer"]).size().to_dict()
    assert done == {("direct", "a"): 4, ("mem0", "a"): 4}


@pytest.mark.parametrize(("sign", "code"), [(signal.SIGINT, 3), (signal.SIGKILL, -signal.SIGKILL)])
@pytest.mark.e2e
def test_an_interruption_loses_no_trial_and_leaves_no_process(
    command, writer, tmp_path, sign, code
):
    sound = writer.respond

    async def ten_then_silence(seen):
        await asyncio.sleep(0 if writer.count <= 10 else 600)
        return sound(seen)

    writer.respond = ten_then_silence
    process = start(*command, "--concurrency", 1)
    wait_for(process, lambda: writer.count == 11)
    children = process.children(recursive=True)
    process.send_signal(sign)
    _, errors = process.communicate(timeout=60)
    assert process.returncode == code and "Traceback" not in errors
    assert children
    assert_all_end(children)

    writer.respond = sound
    assert len(RunFolder(tmp_path / "run").trials()) == 10
    assert (invoke(*command).exit_code, writer.count) == (0, 33)


@pytest.mark.e2e
def test_a_planted_key_goes_to_the_provider_and_nowhere_else(writer, tmp_path, monkeypatch):
    key, sound = "sk-canary/0123456789", writer.respond
    monkeypatch.setenv("DEEPSEEK_API_KEY", key)
    monkeypatch.setenv("OPENROUTER_API_KEY", key)
    monkeypatch.setenv("AUDIT_DEEPSEEK_URL", writer.url)
    environments = []

    def echoes_the_key(seen):
        environments.extend(str(child.environ()) for child in process.children(recursive=True))
        echo = seen.headers["Authorization"]
        in_a_note = json.dumps({"memory": [{"text": echo}]})
        return [failure(400, echo), echo, in_a_note, sound(seen)][writer.count % 4]

    writer.respond = echoes_the_key
    flags = ("--system=mem0", "--writer=deepseek", "--suite=quick", "--limit=4")
    process = start("run", *flags, "--out", tmp_path)
    output = "".join(process.communicate())
    invoke("report", tmp_path, "--out", tmp_path / "report.html")
    files = "".join(file.read_text() for file in tmp_path.iterdir())
    assert "[key]" in output and "[key]" in files and environments
    assert "canary" not in output + files + "".join(environments)


def test_a_run_works_inside_a_notebooks_event_loop(writer, tmp_path):
    async def cell():
        return audit.run(system="direct", suite="quick", limit=4, out=tmp_path, **writer.options)

    assert asyncio.run(cell()).ok == 4


def test_half_an_emoji_in_a_note_is_an_error(command, writer, tmp_path):
    writer.respond = lambda seen: '{"notes": ["a \\ud83d"]}'
    assert invoke(*command, "--limit", 4).exit_code == 3
    assert "half a character" in RunFolder(tmp_path / "run").trials()[0].error
