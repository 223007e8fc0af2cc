"""A probe's dry run, budget, resume, errors and judge."""

import json

import pytest

import audit
from audit.inputs.suites import select
from audit.run_folder.lock import exclusively
from tests.support.readers import follows_time
from tests.support.results import command, row, write_rows
from tests.support.stand_in import StandIn, completion, failure
from tests.support.writers import echoing

TINY = ("--limit", 1, "--gaps", 240)
# The control's note reads the same as the flattened one, so they share their replies.
QUESTIONS = 36 + 2 * 4


def probe(run, server, *flags, code=0):
    reader = ("--reader", "r", "--reader-url", server.url)
    return command("probe", run, *reader, *(flags or TINY), code=code)


def files_of(folder):
    return {file: file.read_bytes() for file in folder.iterdir() if file.is_file()}


def test_nothing_is_bought_if_no_scenario_can_be_probed(make_run):
    run = make_run(change=lambda trial: trial.model_copy(update={"recalled": None}))
    with StandIn(follows_time) as server:
        assert "No scenario" in probe(run, server, code=2).stderr
        assert server.count == 0
        probe(run, server, "--limit", 0)
    assert server.count == 36


def test_a_real_run_is_probed_in_plain_text_and_its_files_are_untouched(tmp_path):
    run, few = tmp_path / "run", {"suite": "quick", "limit": 4}
    with StandIn(echoing(select(**few).scenarios)) as writer:
        audit.run(system="direct", out=run, **few, **writer.options)
    before, scores = files_of(run), command("score", run, "--format", "jsonl").stdout
    with StandIn(lambda seen: "50") as server:
        result = audit.probe(run, reader="org/Model:7b", reader_url=server.url, gaps=[240])
    assert (result.complete, result.ok) == (True, server.count)
    assert {key for seen in server.requests for key in seen.body} == {
        "messages",
        "model",
        "temperature",
    }
    assert files_of(run) == before
    assert command("score", run, "--format", "jsonl").stdout == scores
    assert set(audit.table(result, of="probe")["reader"]) == {"org/Model:7b"}


def test_a_dry_run_needs_no_key_and_writes_nothing(make_run):
    run = make_run()
    printed = command("probe", run, "--reader", "deepseek", *TINY, "--dry-run").stdout
    assert f"reader deepseek {QUESTIONS} " in " ".join(printed.split())
    assert "$" in printed
    assert not (run / "probes").exists()


def test_controls_come_first_and_a_budget_stop_resumes_without_buying_twice(make_run):
    run = make_run()
    with StandIn(lambda seen: completion(follows_time(seen), usage={"cost": 0.01})) as server:
        stopped = probe(run, server, *TINY, "--budget", 0.1, code=3)
        assert server.count == 10
        assert not any("Brenmarsh" in seen.text for seen in server.requests)
        assert "Reader r: its checks are incomplete" in stopped.stdout
        assert f"{QUESTIONS - 10} are undone" in stopped.stderr

        assert "Reader r: it heeds time" in probe(run, server).stdout
        probe(run, server)
        assert server.count == QUESTIONS
        probe(run, server, "--limit", 1, "--gaps", "2,240")
        assert server.count == QUESTIONS + 8


@pytest.mark.parametrize(
    "fault", [lambda: completion("9", "length"), lambda: completion(""), lambda: failure(500)]
)
def test_a_failed_reply_is_an_error_and_is_tried_again(make_run, fault):
    run = make_run()
    with StandIn(
        lambda seen: fault() if "Brenmarsh" in seen.text else follows_time(seen)
    ) as server:
        assert "0 unreadable, 8 errors" in probe(run, server, code=3).stdout
        assert "note-words" not in set(audit.table(run, of="probe")["measure"])
        server.respond, server.count = follows_time, 0
        assert "0 errors" in probe(run, server).stdout
        assert server.count == 8


def test_a_reply_that_was_paid_for_survives_a_crash_before_it_was_filed(make_run):
    run = make_run()
    with StandIn(follows_time) as server:
        first = probe(run, server).stdout
        replies = run / "probes/r/replies.jsonl"
        replies.write_bytes(replies.read_bytes()[:-200])
        assert probe(run, server).stdout == first
    assert server.count == QUESTIONS


def test_probing_one_part_keeps_the_probe_of_another(make_run):
    run = make_run(remedies=("none", "stamp"))
    with StandIn(follows_time) as server:
        for remedy in ("none", "stamp"):
            probe(f"{run}:remedy={remedy}", server)
    assert set(audit.table(run, of="probe")["remedy"].dropna()) == {"none", "stamp"}
    assert set(audit.table(f"{run}:remedy=stamp", of="probe")["remedy"].dropna()) == {"stamp"}


def test_a_judge_that_gives_no_label_is_named_as_the_cause(make_run):
    with StandIn(follows_time) as server, StandIn(lambda seen: "Hmm.") as judge:
        printed = probe(make_run(), server, *TINY, "--judge", "j", "--judge-url", judge.url).stdout
    assert "the judge gave another, or none, to 6 of them" in " ".join(printed.split())


def test_an_action_counts_only_where_the_judge_agrees_and_the_judge_sees_no_note(make_run):
    run = make_run()
    with StandIn(follows_time) as server, StandIn(lambda seen: "ACTED") as judge:
        probe(run, server)
        flags = (*TINY, "--judge", "j", "--judge-url", judge.url)
        # Three questions about expired controls, and a question and a caveat about the words.
        assert "5 on which the judge j did not agree" in probe(run, server, *flags).stdout
        assert server.count == QUESTIONS
        assert judge.count == 6 + 4
        probe(run, server, *flags)
        assert judge.count == 6 + 4
    for word in ("staying", "lives at", "progressive", "simple", "until", "mem0", "scribe"):
        assert not any(word in seen.text for seen in judge.requests)
    assert set(audit.table(run, of="probe")["task"].dropna()) == {"estimate", "say"}


def test_a_judge_that_fails_leaves_errors_and_not_labels(make_run):
    run = make_run()
    with StandIn(follows_time) as server, StandIn(lambda seen: completion("")) as judge:
        flags = (*TINY, "--judge", "j", "--judge-url", judge.url)
        assert "10 failed: judge: unusable reply" in probe(run, server, *flags, code=3).stderr
        judge.respond = lambda seen: "asked"
        probe(run, server, *flags)
    assert server.count == QUESTIONS


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--reader", "deepseek"), "The reader deepseek needs a key"),
        (("--reader", "nobody"), "Unknown reader"),
        (("--reader", "deepseek", "--gaps", "2,soon"), "--gaps takes whole days"),
        (("--reader", "deepseek", "--gaps", "0"), "--gaps takes whole days"),
        (("--reader", "deepseek", "--tasks", "sing"), "Unknown task 'sing'"),
        (("--reader", "deepseek", "--limit", "-1"), "--limit must be"),
        (("--reader", "deepseek", "--budget", "-1"), "--budget must be"),
        (("--reader", "deepseek", "--judge-url", "http://127.0.0.1:9/v1"), "Name the judge"),
    ],
)
def test_bad_options_are_named_and_leave_nothing_behind(make_run, flags, message):
    run = make_run()
    assert message in command("probe", run, *flags, code=2).stderr
    assert not (run / "probes").exists()


def test_a_file_a_refused_key_a_busy_folder_and_a_later_format_are_refused(make_run, tmp_path):
    run, file = make_run(), write_rows(tmp_path / "notes.jsonl", [row("a", "A note.")])
    with StandIn(lambda seen: failure(401)) as server:
        assert "is a file" in probe(file, server, code=2).stderr
        assert "401" in probe(run, server, code=2).stderr
        with exclusively(run / "probes/r"):
            assert "Another audit command" in probe(run, server, code=2).stderr
    manifest = run / "probes/r/manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"format": 99}))
    assert "Upgrade audit" in command("table", run, "--of", "probe", code=2).stderr
