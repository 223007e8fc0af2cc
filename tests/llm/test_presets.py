"""Each preset, against a loopback server that is as strict as its provider is documented to be."""

import asyncio
import json

import pytest
from aiohttp import web

import audit
from audit.llm.budget import Budget
from audit.llm.channel import Channel
from audit.llm.clients import Clients
from audit.llm.providers import PROVIDERS
from audit.llm.spec import parse_writer
from audit.run.contract import Forgetful
from audit.run_folder.folder import RunFolder
from tests.support.processes import invoke
from tests.support.stand_in import StandIn, completion, failure

ONE = {"system": "direct", "suite": "quick", "frames": "lodging", "forms": "simple"}
NOTES = json.dumps({"notes": ["A note"]})
SIGNATURE = {"google": {"thought_signature": "signed"}}
TOOLS = [{"type": "function", "function": {"name": "remember", "parameters": {}}}]
SCHEMA = {"type": "json_schema", "json_schema": {"name": "n", "schema": {"title": "Shape"}}}


def plain(seen, message=None, tool_call=None):
    if "tools" not in seen.body or seen.body["messages"][-1]["role"] == "tool":
        return NOTES
    call = {"id": "x" * 40, "type": "function", "function": {"name": "remember", "arguments": "{}"}}
    return {"tool_calls": [call | (tool_call or {})]} | (message or {})


def earlier_calls(seen):
    return [message for message in seen.body["messages"] if message.get("tool_calls")]


def deepseek(seen):
    if seen.body.get("response_format", {}).get("type") == "json_schema":
        return failure(400, "This response_format type is unavailable now")
    if "response_format" in seen.body and "json" not in seen.text.lower():
        return failure(400, "Prompt must contain the word 'json'")
    if any(message.get("reasoning_content") != "Hmm." for message in earlier_calls(seen)):
        return failure(400, "reasoning_content must be passed back")
    if seen.body.get("max_tokens", 10**6) <= 2000:
        return completion({"content": "", "reasoning_content": "Hmm, hmm"}, "length")
    return plain(seen, message={"reasoning_content": "Hmm."})


def gemini(seen):
    signatures = [m["tool_calls"][0].get("extra_content") for m in earlier_calls(seen)]
    if seen.body.keys() & {"store", "frequency_penalty"} or any(s != SIGNATURE for s in signatures):
        return web.json_response([{"error": {"code": 400, "message": "Invalid"}}], status=400)
    return plain(seen, tool_call={"extra_content": SIGNATURE})


def openai(seen):
    reasons = seen.body.get("reasoning_effort") != "none"
    if "max_tokens" in seen.body or (reasons and seen.body.keys() & {"tools", "temperature"}):
        return failure(400, "Unsupported parameter")
    return plain(seen)


def anthropic(seen):
    if seen.body.keys() >= {"temperature", "top_p"}:
        return failure(400, "temperature and top_p cannot both be specified")
    if "tools" in seen.body:
        return plain(seen)
    return f"```json\n{NOTES}\n```" if "Shape" in seen.text else "Happy to help!"


def ollama(seen):
    return (
        failure(400, "tool_choice is not supported") if "tool_choice" in seen.body else plain(seen)
    )


PRESETS = {
    "deepseek": (deepseek, "deepseek-flash"),
    "gemini": (gemini, "gemini-3-flash-preview"),
    "openai": (openai, "gpt-5.6-luna"),
    "anthropic": (anthropic, "claude-haiku-4-5"),
    "zai": (deepseek, "glm-5.2"),
    "openrouter": (plain, "deepseek/deepseek-v4-flash"),
    "ollama:llama3.2:3b": (ollama, "llama3.2:3b"),
}


@pytest.fixture
def every_key(monkeypatch):
    for provider in PROVIDERS.values():
        if provider.key_variable:
            monkeypatch.setenv(provider.key_variable, f"key-of-{provider.name}")


async def converse(writer):
    """A request for JSON, then a tool call and its result, with all that frameworks send."""
    sampling = {"max_tokens": 2000, "top_p": 0.1, "store": False, "frequency_penalty": 1}
    user = {"role": "user", "content": "Hello"}
    async with Clients(budget=Budget(None), concurrency=1) as clients:
        channel = Channel("job", await clients.open(parse_writer(writer), 0.0), Forgetful())

        async def ask(*messages, **request):
            reply = await channel.ask(
                {"model": "writer", "messages": [*messages]} | sampling | request
            )
            return reply["choices"][0]["message"]

        structured = await ask(user, response_format=SCHEMA)
        calling = await ask(user, tools=TOOLS, tool_choice="auto")
        result = {"role": "tool", "tool_call_id": calling["tool_calls"][0]["id"], "content": "ok"}
        return structured, calling, await ask(user, calling, result, tools=TOOLS)


@pytest.mark.parametrize("writer", PRESETS)
def test_a_preset_satisfies_its_provider(writer, every_key, monkeypatch):
    name, (behaviour, model) = writer.partition(":")[0], PRESETS[writer]
    with StandIn(behaviour) as provider:
        monkeypatch.setenv(f"AUDIT_{name.upper()}_URL", provider.url)
        structured, calling, last = asyncio.run(converse(writer))

    assert json.loads(structured["content"]) == json.loads(last["content"]) == json.loads(NOTES)
    assert len(calling["tool_calls"][0]["id"]) <= 29
    assert provider.requests[-1].body["messages"][-1]["tool_call_id"] == "x" * 40
    key = None if name == "ollama" else f"Bearer key-of-{name}"
    sent = {(seen.body["model"], seen.headers.get("Authorization")) for seen in provider.requests}
    assert sent == {(model, key)}


def test_every_provider_is_covered():
    assert {writer.partition(":")[0] for writer in PRESETS} == PROVIDERS.keys()


@pytest.mark.parametrize(
    ("writer", "model"),
    [("deepseek", "deepseek/deepseek-v4-flash"), ("gemini", "google/gemini-3-flash-preview")],
)
def test_openrouter_steps_in_and_the_run_says_who_answered(writer, model, monkeypatch, tmp_path):
    def openrouter(seen):
        return completion(NOTES, usage={"cost": 0.25}, model=f"{model}-0423", provider="SomeHost")

    monkeypatch.setenv("OPENROUTER_API_KEY", "key-of-openrouter")
    with StandIn(openrouter) as provider:
        monkeypatch.setenv("AUDIT_OPENROUTER_URL", provider.url)
        run = audit.run(**ONE, writer=writer, out=tmp_path)

    record, (call,) = RunFolder(tmp_path).manifest.cells[0], RunFolder(tmp_path).calls()
    assert (record.provider, record.model, run.cost) == ("openrouter", model, 0.25)
    assert (call.provider, call.model) == ("openrouter/SomeHost", f"{model}-0423")

    monkeypatch.setenv(PROVIDERS[writer].key_variable, "the-makers-key")
    with pytest.raises(audit.AuditError, match="now means"):
        audit.run(**ONE, writer=writer, out=tmp_path)


def test_with_no_key_nothing_is_built(monkeypatch, tmp_path):
    monkeypatch.setenv("AUDIT_CACHE", str(tmp_path / "cache"))
    result = invoke("run", "--system", "mem0", "--writer", "deepseek", "--out", tmp_path / "run")
    assert result.exit_code == 2
    for named in ("DEEPSEEK_API_KEY", "OPENROUTER_API_KEY", "recorded", "local", "--writer-url"):
        assert named in result.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("own_key", ["", "key-of-my-own"])
def test_a_writer_url_gets_no_providers_key(own_key, every_key, monkeypatch, tmp_path):
    monkeypatch.setenv("AUDIT_WRITER_KEY", own_key)
    with StandIn(plain) as server:
        audit.run(**ONE, writer="deepseek", writer_url=server.url, out=tmp_path)
    (seen,) = server.requests
    assert seen.body["model"] == "deepseek"
    assert seen.headers.get("Authorization", "").removeprefix("Bearer ") == own_key


@pytest.mark.parametrize("writer", [name for name, each in PROVIDERS.items() if each.model])
def test_a_dry_run_prices_every_preset_without_a_key(writer):
    (row,) = audit.estimate(system="mem0", writer=writer, suite="cues").itertuples()
    assert (row.trials, row.calls, row.input_tokens) == (512, 512, 512 * 8600)
    assert 0.05 < row.cost < 50
