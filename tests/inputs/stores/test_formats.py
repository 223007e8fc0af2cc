"""Each shape of export. Files that real frameworks wrote are tested in tests/scan."""

import json
import sqlite3
import zipfile
from contextlib import closing
from datetime import UTC, datetime

import pytest

from audit.errors import AuditError
from audit.inputs.stores import read_store
from tests.support.stores import said, stored, write_json, write_jsonl

AT = "2026-04-02T08:00:00Z"
WHEN = datetime(2026, 4, 2, 8, tzinfo=UTC)
SAID, NOTE = "I row on Sundays.", "Rows on Sundays"


def read(tmp_path, value):
    store = read_store(write_json(tmp_path / "export", value))
    return store, store.logs.by_user()


def spoken(lines):
    return [(line.role, line.content) for line in lines]


ROW = {"id": "a", "memory": NOTE, "user_id": "ana", "created_at": AT, "metadata": None}


@pytest.mark.parametrize(
    "wrapped",
    [
        [ROW],
        {"results": [ROW], "relations": [{"source": "ana", "target": "rowing"}]},
        [{"results": [ROW]}, {"results": [ROW]}, {"results": []}],
        {"ana": {"results": [ROW]}},
        {"count": 1, "next": None, "results": [ROW]},
    ],
)
def test_mem0_in_any_wrapper(tmp_path, wrapped):
    store, _ = read(tmp_path, wrapped)
    assert [note[:4] for note in store.notes] == [("a", NOTE, "ana", WHEN)]
    assert (store.format, store.notices) == ("mem0", [])


def test_an_export_that_looks_cut_short_is_pointed_out(tmp_path):
    rows = [ROW | {"id": str(number)} for number in range(20)]
    store, _ = read(tmp_path, {"next": "page-2", "results": rows})
    assert "stops by default" in store.notices[0]
    assert "next page" in store.notices[1]


def test_a_platform_memory_is_its_last_event_and_links_to_its_input(tmp_path):
    def event(memory_id, kind, text, at):
        fields = {"memory_id": memory_id, "event": kind, "new_memory": text, "old_memory": "Old"}
        messages = [{"role": "user", "content": SAID}]
        return fields | {"user_id": "ana", "created_at": at, "input": messages}

    later = "2026-04-02T09:00:00Z"
    events = [event("a", "UPDATE", NOTE, later), event("a", "ADD", "Rows", AT)]
    store, lines = read(tmp_path, [*events, event("b", "DELETE", None, later)])
    assert [(note.text, note.deleted) for note in store.notes] == [(NOTE, False), ("Old", True)]
    assert (store.notes[0].created_at.hour, store.notes[0].written_at.hour) == (8, 9)
    assert [set(line.wrote) for line in lines["ana"]] == [{"a", "b"}]


def test_graphiti_keeps_links_and_tells_speakers_apart(tmp_path):
    common = {"group_id": "ana", "created_at": "2026-12-01T00:00:00Z"}
    edge = {"uuid": "e", "fact": NOTE, "episodes": ["p"], "invalid_at": "2027-01-01T00:00:00"}
    content = f"assistant: Any sport?\nAna(user): {SAID}\nnote: early"
    episode = {"uuid": "p", "content": content, "source": "message", "valid_at": AT}
    node = {"uuid": "n", "name": "Ana", "summary": NOTE}
    parts = {"edges": edge | {"expired_at": AT}, "episodes": episode, "nodes": node}
    store, lines = read(tmp_path, {name: [common | part] for name, part in parts.items()})
    [note] = store.notes
    assert (note.links, note.deleted, note.invalid_at.year) == (("p",), False, 2027)
    assert spoken(lines["ana"]) == [("assistant", "Any sport?"), ("user", f"{SAID}\nnote: early")]
    assert (lines["ana"][1].name, lines["ana"][1].at) == ("Ana", WHEN)


def letta_messages(text, tool, argument):
    def call(name, **arguments):
        return {"function": {"name": name, "arguments": json.dumps(arguments)}}

    calls = [call(tool, **{argument: NOTE}), call("send_message", message="Noted.")]
    return [
        {"role": "system", "content": "You are an agent."},
        {"id": "m", "role": "user", "content": [{"type": "text", "text": text}], "created_at": AT},
        {"role": "assistant", "content": "A thought.", "tool_calls": calls},
    ]


BLOCKS = [
    {"id": "b", "label": "human", "value": f"Sport:\n- {NOTE}\nSees Dr. Osei. Likes figs."},
    {"id": "c", "label": "persona", "value": "I am helpful."},
]
NEW_AGENT = {
    "id": "agent-0",
    "block_ids": ["b", "c"],
    "messages": letta_messages(
        f"<system-reminder>Be brief</system-reminder>{SAID}", "memory_insert", "new_string"
    ),
}
OLD_MESSAGES = letta_messages(
    json.dumps({"type": "user_message", "message": SAID}), "core_memory_replace", "new_content"
)


@pytest.mark.parametrize(
    "file",
    [
        {"agents": [NEW_AGENT], "blocks": BLOCKS, "tools": []},
        json.dumps({"agents": [NEW_AGENT], "blocks": BLOCKS}),
        {"core_memory": BLOCKS, "messages": OLD_MESSAGES},
    ],
    ids=["today's", "in a string", "older"],
)
def test_letta(tmp_path, file):
    store, lines = read(tmp_path, file)
    assert [note.text for note in store.notes] == [NOTE, "Sees Dr. Osei.", "Likes figs."]
    assert store.notes[0].links == ("m",)
    assert spoken(lines["agent-0"]) == [("user", SAID), ("assistant", "Noted.")]


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ({"kind": "Memory", "content": {"content": NOTE}}, NOTE),
        ({"content": NOTE}, NOTE),
        ({"home_town": "Oban", "pets": ["cat", "hen"]}, "home town: Oban\npets: cat, hen"),
    ],
)
def test_langgraph(tmp_path, value, text):
    item = {"namespace": ["ana", "memories"], "key": "k", "value": value, "created_at": AT}
    assert read(tmp_path, [item])[0].notes[0][:3] == ("k", text, "ana")


def chatgpt():
    def node(key, parent, role, content, recipient="all"):
        content = (
            content if isinstance(content, dict) else {"content_type": "text", "parts": content}
        )
        message = {"id": key, "author": {"role": role}, "content": content, "recipient": recipient}
        return key, {"parent": parent, "message": message | {"create_time": WHEN.timestamp()}}

    listing = f"1. [2026-04-02]. {NOTE}\n\n2. [2025-01-05]. Keeps hens."
    context = {"content_type": "model_editable_context", "model_set_context": listing}
    nodes = [
        ("root", {"parent": None, "message": None}),
        node("edited", "root", "user", ["I row on Mondays."]),
        node("a", "root", "user", [{"asset_pointer": "file"}, SAID]),
        node("context", "a", "assistant", context),
        node("b", "context", "assistant", [NOTE], "bio"),
        node("c", "b", "tool", ["Saved."]),
        node("d", "c", "assistant", ["Noted."]),
    ]
    return [{"current_node": "d", "mapping": dict(nodes)}]


def test_chatgpt(tmp_path):
    store, lines = read(tmp_path, chatgpt())
    assert [(note.text, note.links) for note in store.notes] == [
        (NOTE, ("a",)),
        ("Keeps hens.", ()),
    ]
    assert spoken(lines[None]) == [("user", SAID), ("assistant", "Noted.")]


def test_claude_in_its_archive(tmp_path):
    message = {"uuid": "m", "sender": "human", "text": SAID, "content": [], "created_at": AT}
    chats = [{"uuid": "c", "account": {"uuid": "ana"}, "chat_messages": [message]}]
    memories = {
        "account_uuid": "ana",
        "conversations_memory": f"**Hobbies**\n\n{NOTE}. Keeps hens.",
        "project_memories": {"p": "Writes Go."},
        "memory_files": [{"path": "/a.md", "content": "# Food\n- Likes figs", "updated_at": AT}],
    }
    with zipfile.ZipFile(tmp_path / "data.zip", "w") as archive:
        for name, value in {"conversations": chats, "memories": [memories], "users": [1]}.items():
            archive.writestr(f"{name}.json", json.dumps(value))
    store = read_store(tmp_path / "data.zip")
    texts = [f"{NOTE}.", "Keeps hens.", "Writes Go.", "Likes figs"]
    assert [(note.text, note.user) for note in store.notes] == [(text, "ana") for text in texts]
    assert spoken(store.logs.by_user()["ana"]) == [("user", SAID)]


def test_a_spreadsheet(tmp_path):
    file = tmp_path / "store.csv"
    rows = [
        "Our export;;",
        "ID;User ID;Memory;Created at",
        f"007;Nan;{NOTE};02/04/2026 08:00",
        ";;",
    ]
    file.write_text("\r\n".join([*rows, "8;Nan;'=1+1;25/04/2026"]), encoding="utf-8-sig")
    first, second = read_store(file).notes
    assert first[:4] == ("007", NOTE, "Nan", WHEN)
    assert second.text == "=1+1"


def test_overlapping_logs_are_merged_in_time_order(tmp_path):
    early, late = said("2026-04-02T11:00:00+05:00", "Early", id="1"), said(AT, "Late", id="2")
    sitting = {
        "user_id": "ana",
        "timestamp": "2026-04-02 07:00",
        "messages": [{"role": "AI", "content": "Mid"}],
    }
    logs = [
        write_jsonl(tmp_path / "a", [late, early]),
        write_jsonl(tmp_path / "b", [late, sitting]),
    ]
    store = read_store(write_json(tmp_path / "store", [ROW]), logs)
    assert [line.content for line in store.logs.by_user()["ana"]] == ["Early", "Mid", "Late"]


STORE, LOG = [stored(AT, NOTE)], [said(AT, SAID)]


@pytest.mark.parametrize(
    ("memories", "chats", "message"),
    [
        (LOG, STORE, "store: this is a chat log, and holds no memories. The store comes first"),
        (STORE, STORE, "log: this holds memories, and no messages. The store comes first"),
        ([{"colour": "red"}], LOG, r"store, line 1: this is no memory .*\['colour'\]"),
        (STORE, [*LOG, {"text": "Hi"}], "log, line 2: this is no chat message"),
        (STORE, [said(AT, SAID, role="narrator")], "line 1: the role 'narrator' is not known"),
        ([stored("03/04/2026 T", NOTE)], LOG, "could be 2026-03-04 or 2026-04-03"),
        ([stored(AT, "a" * 100_001)], LOG, "the limit is 100,000"),
        ([], LOG, "the file is empty"),
    ],
)
def test_bad_input_names_its_cause(tmp_path, memories, chats, message):
    with pytest.raises(AuditError, match=message):
        read_store(
            write_jsonl(tmp_path / "store", memories), [write_jsonl(tmp_path / "log", chats)]
        )


def test_another_database_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as database:
        database.execute("CREATE TABLE notes (text)")
    with pytest.raises(AuditError, match=r"not mem0's history\.db"):
        read_store(tmp_path / "other.db")


def test_a_login_in_an_address_is_refused_and_not_repeated():
    with pytest.raises(AuditError, match="NEO4J_PASSWORD") as refusal:
        read_store("bolt://neo4j:hunter2@127.0.0.1:1")
    assert "hunter2" not in str(refusal.value)
