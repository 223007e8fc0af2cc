import json
import subprocess
import sys
from datetime import date

import pytest

import audit
from audit.cli.score import command as score_command
from audit.losses import DEFAULT_RULES, RULES
from audit.model import Cell, Memory
from tests.support.results import FLAT, KEPT, command, row, trial, write_rows, write_run

REPLAY = Cell(system="letta", version="0.16.8", writer="recorded", replay_of="tiny-model")
BOUNDED = {"form": "bounded", "said": "I'm working at Brivanta until June."}


@pytest.fixture
def run(tmp_path):
    ended = Memory(text=FLAT, kind="edge", invalid_at=date(2026, 6, 30))
    trials = [
        trial("kept", KEPT, cell=REPLAY),
        trial("=flat", FLAT, Memory(text=KEPT, kind="episode"), cell=REPLAY, frame="-a|b"),
        trial("ended", ended, cell=REPLAY, said_on=date(2026, 3, 9), **BOUNDED),
        trial("empty", cell=REPLAY),
        trial("failed", cell=REPLAY, error="the reply was cut off"),
    ]
    return write_run(tmp_path / "run", trials, undone=[trial("owed", cell=REPLAY)])


def records(source):
    lines = command("score", source, "--format", "jsonl").stdout.splitlines()
    return [json.loads(line) for line in lines]


def test_score_gives_one_record_a_trial(run):
    found = {record["id"]: record for record in records(run)}
    assert found["=flat"]["findings"] == ["coerced-stative"]
    assert found["=flat"]["memories"] == [FLAT]
    assert [memory["kind"] for memory in found["=flat"]["memory_details"]] == ["fact", "episode"]
    assert found["empty"]["label"] == "not-stored"
    assert [found["failed"][name] for name in ("status", "label", "findings")] == [
        "error",
        None,
        [],
    ]
    assert list(audit.score(run).columns) == list(found["kept"])


@pytest.mark.parametrize("output", ["jsonl", "csv"])
def test_scores_read_back_the_same(run, tmp_path, output):
    export = tmp_path / f"export.{output}"
    export.write_text(command("score", run, "--format", output).stdout, encoding="utf-8")
    assert records(export) == records(run)


def test_score_in_a_terminal_lists_labels_and_causes(run):
    result = command("score", run)
    assert "error: the reply was cut off" in result.stdout
    assert "  made permanent\n" in result.stdout
    assert "undone" in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        *(["table", "--format", output] for output in ("md", "csv", "json", "latex")),
        *(["score", "--format", output] for output in ("csv", "jsonl")),
        ["table"],
        ["table", "--by", "system,writer"],
        ["score"],
        ["show"],
    ],
)
def test_every_output_owns_up_to_a_replay_and_a_retired_server(run, arguments):
    text = command(*arguments, run).stdout
    assert "Letta V1 server (retired)" in text
    assert "replay of tiny-model" in text


def test_what_is_in_no_rate_stands_beside_it(run):
    text = command("table", run, "--format", "md").stdout
    assert "6 trials: 1 error, 1 not stored, 0 unclear, 1 undone." in text
    assert "| control | not stored | errors | undone |" in text
    total = audit.table(run).query("is_total and loss == 'flattened'").iloc[0]
    assert list(total[["stored", "not_stored", "errors", "undone"]]) == [3, 1, 1, 1]


def test_a_run_with_no_answer_has_a_table_and_no_rate(tmp_path):
    run = write_run(tmp_path / "run", [trial(1, error="refused")])
    assert "%  " not in command("table", run).stdout
    assert audit.table(run).rate.isna().all()


@pytest.mark.parametrize(
    ("limit", "code"), [("flattened=50%", 0), ("flattened=0.4", 1), ("cue-lost=0", 3)]
)
def test_a_limit_sets_the_exit_code_and_leaves_the_data_alone(tmp_path, limit, code):
    file = write_rows(tmp_path / "notes.jsonl", [row("a", KEPT), row("b", FLAT)])
    result = command("table", file, "--format", "json", "--fail-above", limit, code=code)
    assert json.loads(result.stdout)[0]["rate"] == 0.5
    assert result.stderr.startswith("Gate ")


@pytest.mark.parametrize("option", [["--by", "colour"], ["--fail-above", "colour=0.1"]])
def test_an_unknown_name_is_refused_with_the_choices(run, option):
    result = command("table", run, *option, code=2)
    assert (result.stdout, "Choose from" in result.stderr) == ("", True)


def test_the_rules_option_offers_the_classifiers_rules():
    option = next(param for param in score_command.params if param.name == "rules")
    assert (tuple(option.type.choices), option.default) == (tuple(RULES), DEFAULT_RULES)


@pytest.mark.e2e
def test_a_table_waits_for_neither_pandas_nor_scipy_stats(run):
    arguments = [sys.executable, "-X", "importtime", "-m", "audit", "table", run]
    times = subprocess.run(arguments, capture_output=True, text=True, check=True).stderr
    imports = {line.rpartition("|")[2].strip() for line in times.splitlines()}
    assert any(name.startswith("scipy.special") for name in imports)
    assert "pandas" not in imports
    assert not any(name.startswith("scipy.stats") for name in imports)
