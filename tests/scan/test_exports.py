"""Files that the real Letta and LangGraph wrote. mem0's and Graphiti's are in test_repair.py."""

import pytest
from aiohttp import web

import audit
from tests.support.letta_server import letta_server
from tests.support.stand_in import StandIn
from tests.support.stores import said, write_jsonl
from tests.support.writers import scripted

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

NOTES = {"My uncle has gout.": ["User has gout"], "I play the oboe.": ["User plays the oboe"]}
VERDICTS = {
    ("User has gout", "My uncle has gout.", "wrong-person"),
    ("User plays the oboe", "I play the oboe.", "preserved"),
}
LETTA = """
from letta_client import Letta

client = Letta(base_url=server, api_key=password, max_retries=0, timeout=300)
model = {"model": "writer", "model_endpoint_type": "openai", "model_endpoint": url}
agent_id = client.agents.create(
    memory_blocks=[{"label": "human", "value": ""}, {"label": "persona", "value": "I help."}],
    llm_config=model | {"context_window": 32000},
).id
for text in messages:
    client.agents.messages.create(agent_id, messages=[{"role": "user", "content": text}])
"""
LANGMEM = """
from langgraph.store.memory import InMemoryStore
from langmem import create_manage_memory_tool

store = InMemoryStore()
tool = create_manage_memory_tool(("our-app", "ana", "memories"), store=store)
for note in notes:
    tool.invoke({"content": note})
result = store.search(())[0].created_at.isoformat()
"""


def verdicts(*files):
    return {
        (r["memory"], r["said"], r["label"]) for r in audit.scan(*files, as_frame=False).records
    }


def in_full(respond):
    """With no gateway before it, Letta insists on every field of a reply."""

    def reply(seen):
        message = respond(seen)
        message = {"content": message} if isinstance(message, str) else message
        choice = {"index": 0, "message": {"role": "assistant"} | message, "finish_reason": "stop"}
        usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
        head = {"id": "1", "object": "chat.completion", "created": 1, "model": "writer"}
        return web.json_response(head | {"choices": [choice], "usage": usage})

    return reply


def test_letta(application, tmp_path):
    team = application("letta")
    with letta_server() as server, StandIn(in_full(scripted(NOTES))) as writer:
        login = {"server": server.url, "password": server.password}
        team.run(LETTA, **login, url=writer.url, messages=list(NOTES))
        team.export("Letta")
    assert verdicts(tmp_path / "memories.json") == VERDICTS


def test_langgraph(application, tmp_path):
    team = application("langmem")
    now = team.run(LANGMEM, notes=[note for [note] in NOTES.values()])
    team.export("LangGraph")
    chats = write_jsonl(tmp_path / "chats.jsonl", [said(now, text) for text in NOTES])
    assert verdicts(tmp_path / "memories.json", chats) == VERDICTS
