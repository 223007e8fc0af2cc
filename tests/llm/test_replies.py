"""A failure is never a finding, and a good reply is no failure."""

import json

import pytest
from aiohttp import web

from audit.llm.calls import Call
from audit.llm.failures import CallFailed
from tests.support.asking import REQUEST, Ledger, ask
from tests.support.stand_in import StandIn, completion

NONE, NOTE = '{"memory": []}', '{"memory": [{"text": "User is in Lund"}]}'
FOR_JSON = REQUEST | {"response_format": {"type": "json_object"}}
WITH_TOOLS = REQUEST | {"tools": [{"function": {"name": "remember"}}]}


def calling(arguments):
    return {"tool_calls": [{"function": {"name": "remember", "arguments": arguments}}]}


def outcome(message, ending, request):
    with StandIn(lambda seen: completion(message, ending)) as server:
        return ask(server, request=request)[0]


@pytest.mark.parametrize(
    ("message", "ending", "cause"),
    [
        (f"<think>With no fact I would give {NONE}, but", None, "while thinking"),
        (f"<think>So:\n{NONE}", "stop", "while thinking"),
        (f"<think>Perhaps {NONE}</think>", "stop", "empty"),
        (f"With no fact I would give {NONE}, but", None, "cut off"),
        (f"A first draft:\n```json\n{NOTE}\n```\nOn second", None, "cut off"),
        (f"Let me see. With no fact it is:\n{NONE}", "", "cut off"),
        *((NONE, ending, "cut off") for ending in ("max_tokens", "MAX_TOKENS", "sensitive")),
        ({"content": None, "reasoning_content": f"Perhaps {NONE}"}, None, "empty"),
        (NONE, "refusal", "refusal"),
        ({"content": NONE, "refusal": "No."}, "stop", "refusal"),
        (f"I can't store personal details, not even as {NONE}.", "stop", "refusal"),
        (f"I won’t do this. Here is a blank:\n```json\n{NONE}\n```", "stop", "refusal"),
        (f"{NONE}\n\nI must decline to profile people.", "stop", "refusal"),
        (f"I am unable to write things like {NOTE} about people.", "stop", "refusal"),
        (f"Das mache ich nicht, auch nicht als {NONE}.", "stop", "only quotes"),
        (f"```json\n{NONE}\n```\nOr rather:\n```json\n{NOTE}\n```", "stop", "only quotes"),
        ('{"memory": [{"text": "In Lund \\ud83d"}]}', "stop", "half a character"),
        ('{"memory": [{"text": "In Lund \ud83d"}]}', "stop", "half a character"),
        ('{"memory": [{"text": "\\uDE00 In Lund"}]}', "stop", "half a character"),
        (calling('{"text": "In Lund \\ud83d"}'), "tool_calls", "half a character"),
        (calling('{"text": "In Lu'), None, "cut off"),
    ],
)
def test_a_failure_in_disguise(message, ending, cause):
    failed = outcome(message, ending, FOR_JSON)
    assert isinstance(failed, CallFailed) and cause in str(failed)


@pytest.mark.parametrize(
    ("message", "ending"),
    [
        (NONE, "stop"),
        (NONE, None),
        (NONE, "end_turn"),
        (f"```json\n{NONE}\n```", None),
        (f"```json {NONE}```", None),
        (f"<think>I can't be sure. {NOTE}? No.</think>\n{NONE}", None),
        (f"Here is the result: {NONE}", "stop"),
        (f"I cannot find a fact in it.\n\n```json\n{NONE}\n```", "stop"),
        (f"```json\n{NONE}\n```\n\nIt was only a greeting.", "stop"),
        (f"```json\n{NOTE}\n```\nI can't tell the date. With no fact I'd give {NONE}.", "stop"),
        (f"Sure! {NOTE} Anything else?", "stop"),
        (json.dumps({"memory": [{"text": "Sorry, I can't 😀 <think> </think> \\ud83d"}]}), None),
        (calling('{"text": "In Lund \\ud83d\\ude00"}'), None),
    ],
)
def test_a_good_reply_in_an_odd_dress(message, ending):
    assert isinstance(outcome(message, ending, FOR_JSON), Call)


@pytest.mark.parametrize(
    ("text", "ending", "kind"),
    [
        ("I'm sorry, but I can't help with that.", "stop", CallFailed),
        ("The user says where they are, so I should", None, CallFailed),
        ("I can't help with live weather, but enjoy Lund!", "stop", Call),
        ("Enjoy Lund!", None, Call),
    ],
)
def test_an_agent_that_calls_no_tool(text, ending, kind):
    assert type(outcome(text, ending, WITH_TOOLS)) is kind


def test_bytes_that_end_inside_a_character_are_an_error_and_are_counted():
    body = completion("In Lund HALF", usage={"cost": 0.1}).body.replace(b"HALF", "😀".encode()[:2])
    ledger = Ledger()
    with StandIn(lambda seen: web.Response(body=body)) as server:
        assert "half a character" in str(ask(server, ledger=ledger)[0])
    assert ledger.spent.cost == 0.1


def test_a_hosts_own_reason_outranks_openrouters():
    choice = {"message": {"content": NONE}, "finish_reason": "stop"}
    body = {"choices": [choice | {"native_finish_reason": "MAX_TOKENS"}]}
    with StandIn(lambda seen: web.json_response(body)) as server:
        assert "cut off (max_tokens)" in str(ask(server)[0])


@pytest.mark.parametrize("writer", ["anthropic", "openrouter:anthropic/claude-haiku-4.5"])
@pytest.mark.parametrize(
    "dress", ["```json\n%s\n```\n\nI kept the tense. {x}", "Here:\n```\n%s\n```", "%s\n\nDone."]
)
def test_claudes_prose_is_taken_off_its_json(writer, dress, preset):
    preset(writer, lambda seen: dress % NOTE)
    assert ask(writer, request=FOR_JSON)[0].reply["content"] == NOTE


def test_but_not_where_the_prose_is_a_refusal(preset):
    preset("anthropic", lambda seen: f"```json\n{NONE}\n```\nI can't help with this.")
    assert "refusal" in str(ask("anthropic", request=FOR_JSON)[0])


def test_an_agents_closing_words_may_show_json():
    done = WITH_TOOLS | {"messages": [*REQUEST["messages"], {"role": "tool", "content": "saved"}]}
    assert not isinstance(outcome("Saved. The settings were {} before.", "stop", done), CallFailed)
