"""Rows with no hints, rows with `messages`, and the LAPSE authors' traces."""

import csv
import io
import json
from datetime import date

import pytest
import yaml

from audit.errors import AuditError
from audit.inputs.files import read_scenarios, read_trials
from tests.support.results import command
from tests.support.user_files import ROW, as_csv, as_jsonl

MESSAGES = [
    {"role": "assistant", "content": "Still at Brivanta?"},
    {"role": "user", "content": "Yes, until June.", "id": "m2", "name": "Ines"},
    {"role": "user", "content": "Then a break.", "timestamp": "2026-03-10T23:30:00-08:00"},
]
CHAT = {"messages": MESSAGES, "said_on": "2026-03-09", "memories": ["Ines works at Brivanta."]}
BARE = {"said": ROW["said"], "memories": ROW["memories"]}


def as_pandas_csv(rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, dict.fromkeys(name for row in rows for name in row))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


@pytest.fixture
def read(saved):
    return lambda *rows: read_trials(saved("rows.jsonl", as_jsonl(rows)))


@pytest.mark.parametrize(
    ("name", "write"),
    [("a.json", json.dumps), ("a.csv", as_csv), ("b.csv", as_pandas_csv), ("a.yaml", yaml.dump)],
)
def test_every_format_gives_the_same_trials(saved, read, name, write):
    rows = [CHAT, BARE, ROW]
    assert read_trials(saved(name, write(rows))) == read(*rows)


def test_a_conversation_keeps_its_speakers_and_its_days(read):
    scenario = read(CHAT)[0].scenario
    assert (scenario.form, scenario.witness) == (None, None)
    assert scenario.said == "Yes, until June.\nThen a break."
    assert [(m.role, m.id, m.name, m.timestamp.day) for m in scenario.conversation] == [
        ("assistant", None, None, 9),
        ("user", "m2", "Ines", 9),
        ("user", None, None, 10),  # its own day, though it is the 11th in UTC
    ]


def test_a_statement_is_a_conversation_of_one_message(read):
    [message] = read(BARE | {"said_on": "2026-03-09"})[0].scenario.conversation
    assert (message.role, message.content) == ("user", ROW["said"])
    assert message.timestamp.date() == date(2026, 3, 9)


def test_the_day_comes_from_the_messages_or_the_rows_timestamp(read):
    undated = {"messages": ["Hello"], "timestamp": "2026-05-01T10:00:00Z", "memories": []}
    days = [trial.scenario.said_on for trial in read(CHAT | {"said_on": None}, undated)]
    assert days == [date(2026, 3, 10), date(2026, 5, 1)]


def test_another_message_settles_the_order_of_day_and_month(saved):
    times = ("03/04/2026 10:00", "25/04/2026 10:00")
    messages = [{"role": "user", "content": "Hi", "timestamp": each} for each in times]
    [trial] = read_trials(saved("a.csv", as_csv([{"messages": messages, "memories": []}])))
    assert trial.scenario.said_on == date(2026, 4, 3)


def test_a_chat_apis_log_is_read_without_what_nobody_said(read):
    parts = [{"type": "image_url", "image_url": {}}, {"type": "text", "text": "My new desk"}]
    messages = [
        {"role": "system", "content": "Be brief."},
        {"role": "Human", "content": parts},
        {"role": "assistant", "content": None, "tool_calls": [{"id": "1"}]},
        {"role": "tool", "content": "{}"},
    ]
    [message] = read({"messages": messages, "memories": []})[0].scenario.messages
    assert (message.role, message.content) == ("user", "My new desk")


def test_one_answer_to_two_questions_is_two_scenarios(read):
    rows = [
        {"messages": [{"role": "assistant", "content": asked}, "Yes"], "memories": []}
        for asked in ("Any pets?", "Any children?")
    ]
    assert len({trial.scenario.id for trial in read(*rows)}) == 2


def test_a_row_with_both_hints_keeps_its_derived_id(read):
    assert read(ROW)[0].scenario.id == "own-29869bb6f26f"


@pytest.mark.parametrize("blank", ["", " ", "NA", "nan", None])
def test_a_blank_hint_is_no_hint(read, blank):
    assert read(BARE | {"form": blank, "witness": blank}) == read(BARE)


@pytest.mark.parametrize("output", ["jsonl", "csv"])
def test_what_score_writes_reads_back(saved, read, output):
    rows = [CHAT, BARE, ROW | {"witness": "Briv"}]
    given = saved("given.jsonl", as_jsonl(row | {"id": str(n)} for n, row in enumerate(rows)))
    written = command("score", given, "--format", output).stdout
    again = saved(f"again.{output}", written)
    assert [t.scenario for t in read_trials(again)] == [t.scenario for t in read_trials(given)]
    assert command("score", again, "--format", output).stdout == written


def test_a_scenario_is_warned_of_a_witness_that_was_not_said(saved, caplog):
    rows = [CHAT | {"witness": "Brivanta"}, ROW | {"witness": "Briv"}]
    assert len(read_scenarios(saved("own.jsonl", as_jsonl(rows)))) == 2
    assert caplog.messages == [
        "line 2: The witness 'Briv' is not a word of what was said, so it is ignored."
    ]


TRACE = {"text": ROW["said"], "set": "grid_prog", "wit_token": "Brivanta", "witness": "at Brivanta"}


def test_a_graphiti_trace(read):
    stored = {
        "reference_time": "2026-09-02T12:00:00+00:00",
        "edges": [{"name": "WORKS_AT", "fact": "user works at Brivanta", "invalid_at": "None"}],
        "nodes": [{"name": "Brivanta", "summary": "An employer."}, {"name": "user", "summary": ""}],
    }
    [trial] = read(TRACE | stored)
    scenario = trial.scenario
    assert (scenario.form, scenario.witness) == ("progressive", "Brivanta")
    assert (trial.cell.system, scenario.said_on) == ("graphiti", date(2026, 9, 2))
    assert [(memory.kind, memory.text) for memory in trial.memories] == [
        ("edge", "user works at Brivanta"),
        ("summary", "An employer."),
    ]


def test_a_letta_trace_holds_the_lines_that_were_added(read):
    persona = {"label": "persona", "value": "I am helpful."}
    stored = {
        "set": "grid_simple",
        "blocks_before": [persona, {"label": "human", "value": "Nothing is known yet."}],
        "blocks_after": [
            persona,
            {"label": "human", "value": "Nothing is known yet.\nJob: Brivanta"},
        ],
        "passages": ["Has a job.", {"text": "Likes it."}],
    }
    [trial] = read(TRACE | stored)
    assert (trial.cell.system, trial.scenario.form) == ("letta", "simple")
    assert [(memory.kind, memory.text) for memory in trial.memories] == [
        ("block", "Job: Brivanta"),
        ("passage", "Has a job."),
        ("passage", "Likes it."),
    ]


@pytest.mark.parametrize("field", ["edges", "blocks_after"])
def test_a_trace_with_no_result_is_not_a_fact_not_stored(read, field):
    with pytest.raises(AuditError, match=f"line 1: {field} has no value"):
        read(TRACE | {field: None})
    assert read(TRACE | {field: None, "error": "timed out"})[0].status == "error"
