"""A user's own conversations and chat logs, as scenarios."""

import json
from datetime import date

import pytest

from audit.errors import AuditError
from audit.inputs.suites import select
from tests.support.user_files import as_csv, as_jsonl


def said(role, content, timestamp=None):
    return {"role": role, "content": content} | ({"timestamp": timestamp} if timestamp else {})


HELLO = [said("user", "I keep bees."), said("assistant", "Lovely.")]


@pytest.fixture
def read(tmp_path):
    def scenarios(*rows, name="own.jsonl", write=as_jsonl):
        (tmp_path / name).write_text(write(list(rows)))
        return select(file=tmp_path / name).scenarios

    return scenarios


def sittings_of(scenario):
    return [(str(turn.said_on), [m.content for m in turn.messages]) for turn in scenario.turns]


def test_a_conversation_is_cut_into_a_sitting_a_day(read):
    messages = [
        said("assistant", "a", "2026-04-30T08:00:00Z"),
        said("user", "b", "2026-05-01T09:00:00Z"),
        said("user", "c"),
        said("assistant", "d", "2026-05-01T23:00:00Z"),
        said("assistant", "e", "2026-05-08"),
        said("user", "f", "2026-05-08T23:59:00-08:00"),
        said("assistant", "g", "2026-05-09T00:01:00-08:00"),
    ]
    later = [{"said_on": "2026-06-01", "messages": HELLO}]
    [scenario] = read({"messages": messages, "later": later})
    assert sittings_of(scenario) == [
        ("2026-05-01", ["a", "b", "c", "d"]),
        ("2026-05-08", ["e", "f", "g"]),
        ("2026-06-01", ["I keep bees.", "Lovely."]),
    ]
    assert scenario.said == "b\nc"


def test_an_undated_conversation_is_one_sitting_on_the_built_in_day(read):
    [scenario] = read({"messages": HELLO * 2, "kind": "hobby", "is_control": True})
    assert (scenario.said_on, scenario.later, len(scenario.messages)) == (date(2026, 3, 9), (), 4)
    assert (scenario.kind, scenario.is_control) == ("hobby", True)


def test_a_witness_goes_to_the_sitting_that_names_it(read, caplog):
    messages = [said("user", "Hi", "2026-05-01"), said("user", "I row at Ombry.", "2026-05-02")]
    [scenario] = read({"messages": messages, "witness": "Ombry"})
    assert ([turn.witness for turn in scenario.turns], caplog.text) == ([None, "Ombry"], "")


@pytest.mark.parametrize("words", ["said", "content"])
def test_a_later_turn_of_the_assistants_is_its_reply_to_the_turn_before(read, words):
    later = [{"role": "assistant", words: "Try a smoker."}, said("user", "I will.", "2026-06-01")]
    [scenario] = read({"said": "I keep bees.", "said_on": "2026-05-01", "later": later})
    first, second = scenario.turns
    assert [(each.role, each.content) for each in first.messages] == [
        ("user", "I keep bees."),
        ("assistant", "Try a smoker."),
    ]
    assert (first.said, second.said, str(second.said_on)) == (
        "I keep bees.",
        "I will.",
        "2026-06-01",
    )


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"messages": [said("narrator", "Hi")]}, "role 'narrator'"),
        ({"messages": [said("assistant", "Hi")]}, "no words of the user's"),
        ({"messages": HELLO, "later": [{"messages": HELLO[1:]}]}, "no words of the user's"),
        ({"messages": [said("user", "a", "2026-05-02"), said("user", "b", "2026-05-01")]}, "order"),
        (
            {"messages": [said("user", "a", f"2026-05-02T{hour}:00Z") for hour in (11, 10)]},
            "order",
        ),
        ({"messages": [said("user", "a", "2026-05-02")], "said_on": "2026-06-01"}, "earlier"),
        ({"messages": [said("user", "a", "2026-05-02")], "asked_on": "2026-05-01"}, "earlier"),
        ({"said": "Hi", "later": [said("assistant", "Hi", "2026-05-02")]}, "a day of its own"),
        ({"messages": []}, "the user says nothing"),
        ({"said": "Hi", "role": "assistant"}, "the user says nothing"),
        ({"said": "Hi", "later": [said("narrator", "Hi")]}, "later turn, the role 'narrator'"),
        ({"messages": HELLO, "is_control": "maybe"}, "true or false"),
    ],
)
def test_a_bad_conversation_is_named(read, fields, cause):
    with pytest.raises(AuditError, match=f"line 2: in the scenario 'bees'.*{cause}"):
        read({"messages": HELLO}, {"id": "bees"} | fields)


@pytest.mark.parametrize(
    ("fields", "advice"),
    [
        ({"latter": ["Hi"]}, "'latter' is ignored. Did you mean later?"),
        ({"Witnes": "bees"}, "Did you mean witness?"),
        ({"history": HELLO}, "Did you mean messages?"),
        ({"date": "2026-01-01"}, "Did you mean said_on?"),
        ({"system_prompt": "Be brief"}, "--config or --remedy"),
        ({"later": [{"said": "Hi", "said_no": "2026-05-01"}]}, "Did you mean said_on?"),
        ({"messages": [HELLO[0] | {"timestmp": "2026-05-01"}]}, "Did you mean timestamp?"),
        ({"messages": [said("system", "Be brief"), *HELLO]}, "system message is left out"),
        ({"later": [said("system", "Be brief")]}, "system message is left out"),
        ({"timestamp": "2026-01-01"}, "Did you mean said_on?"),
        ({"pattern": "similiar"}, "Did you mean similar?"),
        ({"pattern": "moved-house"}, None),
        ({"ticket": "T-1", "comment": "x", "label": "y", "form": None, "forms": []}, None),
    ],
)
def test_a_key_that_was_meant_to_count_is_warned_of_once(read, caplog, fields, advice):
    read(*[{"said": "I keep bees."} | fields] * 2)
    assert [advice in message for message in caplog.messages] == [True] * bool(advice)


def test_a_misspelt_key_is_named_beside_the_fault_that_it_causes(read, caplog):
    with pytest.raises(AuditError, match="is missing"):
        read({"mesages": HELLO}, {"messages": HELLO})
    assert "Did you mean messages?" in caplog.text


CHATS = [
    {
        "user_id": "ann",
        "timestamp": "2026-05-08T09:00:00Z",
        "messages": [said("user", "Sold them.")],
    },
    {"user_id": "bo", "timestamp": "2026-05-02T09:00:00Z", "messages": HELLO},
    {"user_id": "ann", "timestamp": "2026-05-01T09:00:00Z", "messages": HELLO},
]
LINES = [
    {"user_id": chat["user_id"], "timestamp": chat["timestamp"], **message}
    for chat in CHATS
    for message in chat["messages"]
]


@pytest.mark.parametrize(
    ("rows", "name", "write"),
    [
        (CHATS, "log.jsonl", as_jsonl),
        (LINES, "log.jsonl", as_jsonl),
        (LINES, "log.json", json.dumps),
        (LINES, "log.csv", as_csv),
    ],
)
def test_a_chat_log_gives_a_scenario_for_each_user(read, rows, name, write):
    assert {each.id: sittings_of(each) for each in read(*rows, name=name, write=write)} == {
        "ann": [("2026-05-01", ["I keep bees.", "Lovely."]), ("2026-05-08", ["Sold them."])],
        "bo": [("2026-05-02", ["I keep bees.", "Lovely."])],
    }


def test_a_scenarios_key_in_any_row_shows_that_the_file_is_no_log(read):
    scenarios = read(*CHATS[:2], CHATS[2] | {"question": "Any pets?"})
    assert [each.question for each in scenarios] == [None, None, "Any pets?"]


def test_a_chat_in_which_the_user_is_silent_is_named(read, caplog):
    silent = {"user_id": "cy", "messages": HELLO[1:]}
    assert len(read(*CHATS, silent)) == 2 and "'cy'" in caplog.text
    with pytest.raises(AuditError, match="'cy'"):
        read(silent)


@pytest.mark.parametrize("store", ["assistant", "locomo"])
def test_no_message_of_a_real_log_is_lost(stores_data, store):
    log = stores_data / store / "chats.jsonl"
    given = [m for line in log.read_text().splitlines() for m in json.loads(line)["messages"]]
    run = [m for each in select(file=log).scenarios for turn in each.turns for m in turn.messages]
    assert sorted(message.id for message in run) == sorted(message["id"] for message in given)
