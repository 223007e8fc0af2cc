"""`audit score --judge`."""

import csv
import json

import pytest

import audit
from audit.llm.answers import chosen
from audit.losses import LABELS
from audit.model import Label
from audit.score.opinions import cohens_kappa
from tests.support.results import FLAT, KEPT, command, row, trial, write_rows, write_run
from tests.support.stand_in import StandIn, completion, failure

ROLE = "User is employed at Brivanta.\x1b"


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("AUDIT_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def notes(tmp_path):
    rows = [
        row("kept", KEPT),
        row("flat", FLAT),
        row("same-again", FLAT),
        row("role", ROLE),
        row("nothing"),
        row("failed", error="cut off"),
    ]
    about = {"system": "memsys", "version": "9.9.9", "writer": "scribe"}
    return write_rows(tmp_path / "notes.jsonl", [each | about for each in rows])


def lenient(seen):
    return "coerced-stative" if FLAT in seen.text else "Label: preserved."


def score(notes, server, *flags, judge="j", code=0):
    return command("score", notes, "--judge", judge, "--judge-url", server.url, *flags, code=code)


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_agreement_and_disagreements_are_listed(notes):
    with StandIn(lenient) as server:
        printed = score(notes, server).stdout
    assert printed.startswith(command("score", notes).stdout)
    assert "agrees with the rules on 3/4 trials (75%); Cohen's kappa is 0.50" in printed
    assert "Left out: 2 with no note to judge" in printed
    disagreements = printed.partition("Disagreements")[2]
    assert "role, memsys 9.9.9, scribe\nrules: made permanent\njudge: faithful" in disagreements
    assert "\x1b" not in printed


def test_records_gain_two_fields_and_nothing_else_changes(notes):
    before = notes.read_bytes()
    with StandIn(lenient) as server:
        judged, as_csv = (score(notes, server, "--format", each) for each in ("jsonl", "csv"))
        frame = audit.score(notes, judge="j", judge_url=server.url)
    found = records(judged)
    labels = ["preserved", "coerced-stative", "coerced-stative", "preserved", None, None]
    assert [each.pop("judge_label") for each in found] == labels
    assert [each.pop("judge_status") for each in found] == ["ok"] * 4 + ["not-asked"] * 2
    assert found == records(command("score", notes, "--format", "jsonl"))
    assert [
        each["judge_label"] or None for each in csv.DictReader(as_csv.stdout.splitlines())
    ] == labels
    assert "kappa" in judged.stderr
    assert list(frame["judge_label"].dropna()) == labels[:4]
    assert frame.attrs["judge"] == {"judge": "j", "judged": 4, "agreed": 3, "kappa": 0.5}
    assert notes.read_bytes() == before


def test_the_judge_sees_the_statement_and_the_note_alone(notes):
    with StandIn(lenient) as server:
        score(notes, server)
    assert len({seen.body["messages"][0]["content"] for seen in server.requests}) == 1
    for seen in server.requests:
        about = seen.body["messages"][1]["content"]
        assert "I'm working at Brivanta." in about
        assert not any(word in about for word in (*LABELS, "progressive"))
        assert not any(word in seen.text for word in ("memsys", "9.9.9", "scribe"))


def test_answers_are_cached_by_model_and_prompt(notes):
    with StandIn(lenient) as server:
        assert score(notes, server).stdout == score(notes, server).stdout
        score(notes, server, "--rules", "paper")
        assert server.count == 3
        score(notes, server, judge="another")
        assert server.count == 6


def quoting(seen):
    return f"Label: coerced-stative. The note is: {FLAT}" if FLAT in seen.text else f"Hm, {KEPT}"


def kept_in(folder):
    return "".join(file.read_text() for file in folder.glob("judgements/*"))


def test_a_runs_answers_are_kept_with_it(tmp_path):
    run = write_run(tmp_path / "run", [trial("flat", FLAT), trial("kept", KEPT)])
    with StandIn(quoting) as server:
        first = score(run, server).stdout
        assert score(run.rename(tmp_path / "moved"), server).stdout == first
    assert server.count == 2
    assert FLAT in kept_in(tmp_path / "moved")
    assert not kept_in(tmp_path / "cache")


def test_the_cache_holds_labels_and_no_ones_words(notes, tmp_path):
    with StandIn(quoting) as server:
        first, again = (records(score(notes, server, "--format", "jsonl")) for _ in range(2))
    assert (first, server.count) == (again, 3)
    assert "coerced-stative" in kept_in(tmp_path / "cache")
    assert "Brivanta" not in kept_in(tmp_path / "cache")


def test_the_judge_sees_a_conversation_and_a_stored_start(tmp_path):
    messages = [
        {"role": "assistant", "content": "Try Alder."},
        {"role": "user", "content": "Maybe.", "timestamp": "2026-03-10T09:00:00Z"},
    ]
    memory = {"fact": "Visits Alder", "valid_at": "2026-04-01"}
    file = write_rows(tmp_path / "chat.jsonl", [{"messages": messages, "memories": [memory]}])
    with StandIn(lambda seen: "unclear") as server:
        score(file, server)
    instructions, about = (each["content"] for each in server.requests[0].body["messages"])
    assert all(f" {label}: " in instructions for label in LABELS)
    assert about.splitlines() == [
        'Date: "2026-03-10"',
        'Conversation: [{"role": "assistant", "content": "Try Alder."}, '
        '{"role": "user", "date": "2026-03-10", "content": "Maybe."}]',
        'Notes: ["Visits Alder (valid from 2026-04-01)"]',
    ]


@pytest.mark.parametrize(
    ("respond", "status", "code"),
    [
        (lambda seen: completion("preserved", "length"), "error", 3),
        (lambda seen: failure(500), "error", 3),
    ],
)
def test_a_failed_call_is_shown_and_not_cached(notes, respond, status, code):
    with StandIn(respond) as server:
        result = score(notes, server, "--format", "jsonl", code=code)
        assert {(r["judge_status"], r["judge_label"]) for r in records(result)[:4]} == {
            (status, None)
        }
        assert "no label that could be read" in result.stderr
        server.respond = lenient
        assert "3/4" in score(notes, server).stdout


def test_an_unreadable_answer_is_shown_and_not_bought_again(notes):
    with StandIn(lambda seen: "Lanterns dream sideways.") as server:
        for _ in range(2):
            result = score(notes, server, "--format", "jsonl")
            assert {r["judge_status"] for r in records(result)[:4]} == {"unreadable"}
            assert "no label that could be read" in result.stderr
    assert server.count == 3


@pytest.fixture
def many(tmp_path):
    rows = [row(f"n{n}", f"{KEPT} {n}") for n in range(200)]
    return write_rows(tmp_path / "many.jsonl", rows)


def test_a_judge_that_never_gives_a_label_is_given_up_for_good(many):
    with StandIn(lambda seen: "Hard to say.") as server:
        assert "20 failures in a row" in score(many, server, code=3).stdout
        bought = server.count
        assert "asked no more" in score(many, server, code=3).stdout
    assert server.count == bought < 100


@pytest.mark.parametrize("ending", ["stop", "error"])
def test_the_judge_stops_at_its_budget(many, ending):
    with StandIn(lambda seen: completion("preserved", ending, usage={"cost": 0.1})) as server:
        result = score(many, server, "--budget", 0.5, code=3)
        assert server.count == 5 and "used up" in result.stdout
        assert "5 calls" in result.stderr and "$0.50" in result.stderr
        frame = audit.score(many, judge="j", judge_url=server.url, budget=0.2)
    assert (server.count, frame.attrs["judge"]["judged"]) == (7, 7 if ending == "stop" else 0)


def test_an_unpriced_judge_is_found_out_once(many):
    with StandIn(lenient) as server:
        for _ in range(2):
            assert "no known price" in score(many, server, "--budget", 1, code=2).stderr
        assert "--budget must be" in score(many, server, "--budget", -1, code=2).stderr
    assert server.count == 1


def test_set_up_faults_are_named(notes):
    assert "needs a key" in command("score", notes, "--judge", "deepseek", code=2).stderr
    with StandIn(lambda seen: failure(401)) as server:
        assert "401" in score(notes, server, code=2).stderr
        assert "Name the judge" in command("score", notes, "--judge-url", server.url, code=2).stderr


@pytest.mark.parametrize(
    ("reply", "label"),
    [
        ("**Coerced-Stative**", "coerced-stative"),
        ("not stored", "not-stored"),
        ("BOUND_DROPPED.", "bound-dropped"),
        ('```json\n{"label": "cue-lost"}\n```', "cue-lost"),
        ("<think>preserved?</think>made-past", "made-past"),
        ("The tense is not preserved, so it is coerced-stative", "coerced-stative"),
        ("cue-lost\n\nOnly the place is preserved in the note.", "cue-lost"),
        ("The meaning is not preserved.", None),
        ("preserved or unclear", None),
        ("\n".join(f"{label}: a definition" for label in LABELS), None),
    ],
)
def test_the_label_is_read_from_the_reply(reply, label):
    assert chosen(reply, LABELS) == label


def test_kappa_matches_statsmodels():
    table = [[20, 5, 1], [10, 15, 0], [2, 3, 9]]
    pairs = [
        (i, j) for i, counts in enumerate(table) for j, n in enumerate(counts) for _ in range(n)
    ]
    assert cohens_kappa(pairs) == pytest.approx(0.490291262)  # its inter_rater.cohens_kappa
    assert cohens_kappa([]) is None
    assert cohens_kappa([(Label.PRESERVED, Label.PRESERVED)] * 3) is None
