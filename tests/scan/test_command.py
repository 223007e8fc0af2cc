"""What a user of `audit scan` sees."""

import csv
import io
import json
import runpy
import stat
import subprocess
import sys

import pytest

import audit
from audit.inputs.files import read_scenarios
from audit.scan import folder
from tests.support.processes import invoke
from tests.support.stand_in import StandIn
from tests.support.stores import AS_OF, files, said, stored, write_json

HOSTILE = '=HYPERLINK("x") </script><img src=x onerror=alert(1)> \x1b[31m {{ 7 * 7 }}'
CHATS = [
    said("2026-03-09", "My uncle has gout.", id="m1"),
    said("2026-04-01", "I play the oboe.", id="m2"),
    said("2026-05-05", "I'm staying in Tartu until July.", "bo", id="m3"),
]
MEMORIES = [
    stored("2026-03-09", "User has gout", id="a"),
    stored("2026-04-01", "User plays the oboe", id="b"),
    stored("2026-05-05", "User is staying in Tartu until July 2026", "bo", id="c"),
]


@pytest.fixture
def scan(tmp_path):
    def run(*options, memories=MEMORIES, chats=CHATS, code=0):
        store, logs = files(tmp_path, memories, chats)
        chat_options = [part for log in logs for part in ("--chats", log)]
        result = invoke("scan", store, *chat_options, "--as-of", AS_OF, *options)
        assert result.exit_code == code, result.output
        return result

    return run


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_answer_comes_first_with_the_users_own_words(scan):
    shown = scan().stdout
    assert shown.startswith("2 of 3 memories are wrong or stale on 1 December 2026.\n")
    assert "Said: “My uncle has gout.” (9 March 2026)\nStored: “User has gout”" in shown


def test_one_record_a_memory(scan):
    found = records(scan("--format", "jsonl"))
    assert [
        (
            r["id"],
            r["user"],
            r["sources"][0],
            r["label"],
            r["state"],
            r["fix"] and r["fix"]["action"],
        )
        for r in found
    ] == [
        ("a", "ana", "m1", "wrong-person", "current", "rewrite"),
        ("b", "ana", "m2", "preserved", "current", None),
        ("c", "bo", "m3", "preserved", "expired", "expire"),
    ]
    assert found[0]["fix"]["text"] == "On 9 March 2026, the user said: “My uncle has gout.”"
    assert found[2]["fix"]["ended"] == "2026-07-31"
    assert records(scan("--format", "jsonl", "--user", "bo")) == found[2:]


def test_the_example_needs_nothing_and_says_that_it_is_made_up():
    assert "made up" in invoke("scan", "example").stdout
    frame = audit.scan("example", as_of=AS_OF)
    assert set(frame["state"]) == {"current", "superseded", "expired", "aged"}
    assert {"wrong-person", "invented", "hedge-lost", "preserved"} <= set(frame["label"])


@pytest.mark.parametrize(
    ("limit", "chats", "code"),
    [
        ("any=0", CHATS, 1),
        ("wrong-person=30%", CHATS, 1),
        ("stale=0.34,wrong=0.34", CHATS, 0),
        ("invented=0", CHATS, 0),
        ("invented=0", [], 3),
        ("expired=0", [], 1),
        ("nonsense=0", CHATS, 2),
    ],
)
def test_a_gate_passes_only_on_evidence(scan, limit, chats, code):
    scan("--fail-above", limit, chats=chats, code=code)


@pytest.mark.parametrize(
    ("limit", "code"),
    [
        ("wrong=10%", 3),
        ("any=10%", 3),
        ("any=20%", 0),
        ("wrong-person=10%", 3),  # one of the nine that were judged
        ("wrong-person=12%", 0),
        ("invented=0", 0),
        ("stale=0", 0),
    ],
)
def test_an_unclear_memory_helps_no_gate_to_pass(scan, limit, code):
    faithful = [stored("2026-04-01", "User plays the oboe", id=f"b{n}") for n in range(8)]
    before_the_logs = stored("2025-01-01", "User keeps bees", id="old")
    scan("--fail-above", limit, memories=[MEMORIES[0], *faithful, before_the_logs], code=code)


@pytest.mark.parametrize(
    ("options", "chats", "message"),
    [
        ((), [said("2026-03-09", "Hello", "ANA-1")], "No user id of the store is in the chats"),
        ((), [said("2026-03-09", "Hello", None)], "The chats have no user ids"),
        (("--user", "cy"), CHATS, "No memory belongs to 'cy'"),
        (("--as-of", "03/04/2026"), CHATS, "could be 2026-03-04 or 2026-04-03"),
        (("--aged-after", "-1"), CHATS, "0 or more"),
        (("--budget", "1"), CHATS, "--judge"),
    ],
)
def test_bad_usage_names_its_cause(scan, options, chats, message):
    assert message in scan(*options, chats=chats, code=2).stderr


def test_an_empty_store_is_too_little_to_go_on(tmp_path):
    result = invoke("scan", write_json(tmp_path / "store.json", {"results": []}))
    assert (result.exit_code, result.stdout.splitlines()[0]) == (
        3,
        "The store holds no live memories.",
    )


def test_the_folder_is_private_and_its_scenarios_load(scan, tmp_path):
    out = tmp_path / "out"
    scan("--out", out)
    modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in (out, *out.iterdir())}
    names = ("report.html", "fixes.jsonl", "scenarios.yaml", "apply.py")
    assert modes == {"out": 0o700, **dict.fromkeys(names, 0o600)}
    [scenario] = read_scenarios(out / "scenarios.yaml")
    assert (scenario.id, scenario.said, str(scenario.said_on)) == (
        "a",
        "My uncle has gout.",
        "2026-03-09",
    )


def test_a_second_scan_keeps_edited_fixes(scan, tmp_path):
    scan("--out", tmp_path)
    (tmp_path / "fixes.jsonl").write_text("edited")
    assert "fixes.1.jsonl" in scan("--out", tmp_path).stdout
    assert (tmp_path / "fixes.1.jsonl").read_text() == "edited"


def test_stored_text_stays_text(scan, tmp_path):
    odd = {"memories": [stored("2026-03-09", HOSTILE, HOSTILE, id=HOSTILE), *MEMORIES]}
    assert "\x1b" not in scan("--out", tmp_path, **odd).stdout
    assert "<img" not in (tmp_path / "report.html").read_text()
    assert (tmp_path / "apply.py").read_text() == folder.apply_script("mem0")
    first = next(csv.DictReader(io.StringIO(scan("--format", "csv", **odd).stdout)))
    assert all(first[column].startswith("'=") for column in ("id", "user", "memory"))


def test_the_script_alone_is_a_dry_run(scan, tmp_path):
    scan("--out", tmp_path)
    done = subprocess.run([sys.executable, "-IS", tmp_path / "apply.py"], capture_output=True)
    assert b"2 proposed. This was a dry run" in done.stdout
    assert not (tmp_path / "undo.jsonl").exists()


@pytest.mark.parametrize("vendor", ["mem0", "graphiti"])
@pytest.mark.parametrize(
    ("fix", "message"),
    [
        ('{"id": "a", "memory": "m", "action": "remove"}', "line 2: the action must be one of"),
        ('{"id": "a", "memory": "m", "action": "rewrite"}', "line 2: a fix to rewrite needs text"),
        ('{"id": "a", "memory": "m", "action": "expire", "ended": "May"}', "line 2: Invalid"),
        ('{"id": "a"', "line 2: Expecting"),
    ],
)
def test_a_badly_edited_fix_is_refused(tmp_path, vendor, fix, message):
    (tmp_path / "apply.py").write_text(folder.apply_script(vendor))
    (tmp_path / "fixes.jsonl").write_text(f"\ufeff\r\n{fix}\r\n", encoding="utf-8")
    with pytest.raises(ValueError, match=message):
        runpy.run_path(str(tmp_path / "apply.py"))["read_fixes"]()


class TestJudge:
    FOREIGN = "Mein Onkel wohnt seit vielen Jahren in Kassel."
    STORE = (
        *MEMORIES,
        stored("2026-06-01", "Der Nutzer wohnt seit vielen Jahren in Kassel", id="d"),
        stored("2026-09-01", "User keeps ferrets", id="uncovered"),
    )

    @pytest.fixture(autouse=True)
    def own_cache(self, tmp_path, monkeypatch):
        monkeypatch.setattr("audit.llm.kept_answers.cache_root", lambda: tmp_path / "cache")

    def judged(self, scan, judge, *options, code=0):
        flags = ("--judge", "stand-in", "--judge-url", judge.url, "--format", "jsonl", *options)
        chats = [*CHATS, said("2026-06-01", self.FOREIGN)]
        return records(scan(*flags, memories=self.STORE, chats=chats, code=code))

    def test_it_sees_only_the_unclear_and_its_labels_are_marked(self, scan, tmp_path):
        with StandIn(lambda seen: f"wrong-person\n{self.FOREIGN}") as judge:
            found = self.judged(scan, judge)
            assert self.judged(scan, judge) == found
        [request] = judge.requests
        assert "gout" not in request.body["messages"][-1]["content"]
        assert [r["id"] for r in found if r["labelled_by"] == "judge stand-in"] == ["d"]
        assert [r["label"] for r in found[3:]] == ["wrong-person", "unclear"]
        assert self.FOREIGN in found[3]["fix"]["text"]
        assert not any("Kassel" in file.read_text() for file in (tmp_path / "cache").rglob("*.*"))

    def test_work_left_undone_is_exit_3(self, scan):
        with StandIn(lambda seen: "wrong-person") as judge:
            assert self.judged(scan, judge, "--budget", "0", code=3)[3]["label"] == "unclear"
        assert not judge.requests
