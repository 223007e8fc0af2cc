"""What providers say when they will not answer, and which settings they will not take."""

import asyncio

import pytest
from aiohttp import web

from audit.llm.budget import Budget
from audit.llm.calls import Call
from audit.llm.channel import Channel
from audit.llm.client import Client
from audit.llm.clients import Clients
from audit.llm.failures import CallFailed, Refused
from audit.llm.settings import IGNORED, REFUSED
from audit.llm.spec import parse_writer
from tests.support.asking import REQUEST, Ledger, ask, in_turn
from tests.support.stand_in import StandIn, completion, failure


def error(status, message, wrap=dict, **fields):
    body = {"error": {"message": message} | fields}
    return lambda seen: web.json_response(wrap(body), status=status)


def gemini_quota(period):
    details = [
        {"violations": [{"quotaId": f"GenerateRequests{period}PerProjectPerModel-FreeTier"}]},
        {"retryDelay": "37.5s"},
    ]
    message = "You exceeded your current quota, please check your plan and billing details."
    return error(429, message, lambda body: [body], details=details)


@pytest.mark.parametrize(
    ("writer", "respond", "cause"),
    [
        ("deepseek", error(402, "Insufficient Balance"), "no credit left"),
        ("deepseek", error(400, "The supported API model names are a or b"), "names are a or b"),
        ("zai", error(429, "余额不足", code="1113"), "no credit left"),
        ("zai", error(200, "余额不足", code=429, type="insufficient_balance"), "no credit left"),
        ("gemini", gemini_quota("PerDay"), "daily quota"),
        ("anthropic", error(400, "Your credit balance is too low"), "no credit left"),
        ("openai", error(429, "Over quota", code="insufficient_quota"), "no credit left"),
        ("openrouter", error(403, "Key limit exceeded (daily limit)"), "limit set on its key"),
        ("openrouter", error(401, "User not found"), "Check OPENROUTER_API_KEY"),
    ],
)
def test_these_stop_at_once_with_the_real_cause(writer, respond, cause, preset):
    server = preset(writer, respond)
    answers = ask(writer, times=5, concurrency=1)
    assert (server.count, set(map(type, answers))) == (1, {Refused})
    assert cause in str(answers[0]) and "model's name" not in str(answers[0])


@pytest.mark.parametrize(
    "respond", [error(403, "Flagged by moderation"), error(400, "Bad input: twice per day")]
)
def test_these_fail_one_trial_only(respond):
    with StandIn(respond) as server:
        assert (set(map(type, ask(server, times=3))), server.count) == ({CallFailed}, 3)


@pytest.mark.parametrize(
    ("respond", "seconds"),
    [
        (error(402, "Add credits", metadata={"reason": "in_flight_budget_exhausted"}), 0),
        (error(200, "in_flight_budget_exhausted", code=402), 0),
        (gemini_quota("PerMinute"), 37.5),
    ],
)
def test_these_mean_wait(respond, seconds, monkeypatch):
    waits = []

    async def note(self, wait):
        waits.append(wait)

    monkeypatch.setattr(Client, "_sleep_unless_refused", note)
    with StandIn(in_turn(*[respond] * 7, lambda seen: "Fine")) as server:
        assert isinstance(ask(server)[0], Call)
    assert waits[0] == pytest.approx(seconds, abs=0.1)


def test_a_refusal_ends_the_other_calls_waiting():
    respond = in_turn(lambda seen: failure(429, Retry_After="290"), lambda seen: failure(402))
    with StandIn(respond) as server:
        assert (set(map(type, ask(server, times=2))), server.count) == ({Refused}, 2)


@pytest.mark.parametrize(
    ("setting", "refuse"),
    [
        ("temperature", error(400, "`temperature` is deprecated for this model.")),
        ("temperature", error(400, "Only the default is supported", param="temperature")),
        ("temperature", error(400, "Provider error", metadata={"raw": "temperature: not allowed"})),
        ("reasoning_effort", error(400, "Unsupported value: 'reasoning.effort' cannot be 'none'")),
        ("top_p", error(400, "temperature and top_p cannot both be specified")),
        ("store", error(422, 'Unknown name "store"')),
    ],
)
def test_a_setting_that_is_named_is_dropped_once_and_recorded(setting, refuse, caplog):
    request = REQUEST | {"reasoning_effort": "none", "top_p": 0.1, "store": False}
    with StandIn(lambda seen: refuse(seen) if setting in seen.body else "Fine") as server:
        calls = ask(server, times=10, concurrency=1, request=request)
    assert server.count == 11
    assert server.requests[0].body.keys() - server.requests[-1].body.keys() == {setting}
    assert [call.unapplied for call in calls] == [{setting: REFUSED}] * 10
    assert caplog.text.count(f"{setting} is not applied") == 1


@pytest.mark.parametrize(
    ("message", "requests"),
    [
        ("'messages' and 'response_format' are wrong", 1),
        ("The user may not store this", 1),
        ("The maximum context length is 8192; lower max_tokens", 1),
        ("The temperature is never right", 2),
    ],
)
def test_nothing_else_is_dropped(message, requests):
    request = REQUEST | {"store": False, "max_tokens": 9, "response_format": {"type": "text"}}
    with StandIn(error(400, message)) as server:
        assert (type(ask(server, request=request)[0]), server.count) == (CallFailed, requests)


@pytest.mark.parametrize(
    ("writer", "sent"),
    [
        ("anthropic:claude-opus-4-7", set()),
        ("anthropic:claude-sonnet-5-20261001", set()),
        ("anthropic:claude-haiku-5-5", set()),
        ("openrouter:anthropic/claude-opus-4.8", set()),
        ("anthropic:claude-opus-4-20250514", {"temperature"}),
        ("anthropic:claude-sonnet-4-6", {"temperature"}),
        ("openai:gpt-6-astra", set()),
        ("openai:gpt-6.1-sol", set()),
        ("openai:gpt-6.2-luna", set()),
        ("openai:gpt-5.6-luna", {"temperature", "reasoning_effort"}),
    ],
)
def test_a_model_is_not_sent_what_it_is_known_to_refuse(writer, sent, preset):
    server = preset(writer, lambda seen: "Fine")
    (call,) = ask(writer)
    assert server.requests[0].body.keys() - {"model", "messages"} == sent
    assert call.unapplied == ({} if sent else {"temperature": REFUSED})


@pytest.mark.parametrize(
    ("writer", "host", "unapplied"),
    [
        ("deepseek", None, {"temperature": IGNORED}),
        ("openrouter", "DeepSeek", {"temperature": IGNORED}),
        ("openrouter", "OtherHost", {}),
    ],
)
def test_deepseek_ignores_the_temperature_while_it_thinks(writer, host, unapplied, preset):
    preset(writer, lambda seen: completion({"content": "Fine", "reasoning": "Hm"}, provider=host))
    assert ask(writer)[0].unapplied == unapplied


def test_ollama_has_room_to_think(preset):
    server = preset("ollama", lambda seen: "Fine")
    ask("ollama:qwen3", request=REQUEST | {"max_tokens": 2000})
    assert server.requests[0].body["max_tokens"] == 16_384


def test_deepseek_gets_its_thoughts_back_in_every_assistant_message(preset):
    server = preset("deepseek", lambda seen: {"content": "Noted.", "reasoning_content": "Hmm."})
    seeded, user = {"role": "assistant", "content": "Welcome"}, REQUEST["messages"][0]
    tools = {"tools": [{"function": {"name": "remember"}}]}

    async def converse():
        async with Clients(budget=Budget(None), concurrency=1) as clients:
            channel = Channel("job", await clients.open(parse_writer("deepseek"), 0), Ledger())
            first = await channel.ask({"messages": [seeded, user]} | tools)
            reply = first["choices"][0]["message"]
            await channel.ask({"messages": [seeded, user, reply, user]} | tools)

    asyncio.run(converse())
    thoughts = [each.get("reasoning_content") for each in server.requests[1].body["messages"]]
    assert thoughts == ["", None, "Hmm.", None]
