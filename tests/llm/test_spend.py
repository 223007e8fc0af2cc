"""Every attempt is counted, and the budget holds."""

import json
import socket

import pytest
from aiohttp import web
from hypothesis import given, settings
from hypothesis import strategies as st

from audit.llm.failures import CallFailed, Halt, Refused
from audit.llm.prices import usage_of
from audit.llm.spec import parse_writer
from tests.support.asking import Ledger, ask, in_turn, reset, stall
from tests.support.stand_in import StandIn, completion, failure


def priced(cost=0.1, finish_reason="stop"):
    return lambda seen: completion("Fine", finish_reason, usage={"cost": cost})


def no_usage(seen, finish_reason="stop"):
    choice = {"message": {"content": "Fine"}, "finish_reason": finish_reason}
    return web.json_response({"choices": [choice]})


def spend_of(respond, **options):
    ledger = Ledger()
    with StandIn(respond) as server:
        answers = ask(server, ledger=ledger, **{"times": 40, "budget": 0.5} | options)
    return server.count, ledger.spent, answers


@pytest.mark.parametrize(
    "respond",
    [
        priced(finish_reason="error"),
        priced(finish_reason="length"),
        priced("0.1"),
        lambda seen: web.json_response({"choices": [], "usage": {"cost": 0.1}}),
        lambda seen: web.json_response({"error": {}, "usage": {"cost": 0.1}}, status=500),
        lambda seen: completion("Fine", usage={"cost": 0.1, "prompt_tokens": "many"}),
        lambda seen: completion(
            "Fine", usage={"cost": 0, "cost_details": {"upstream_inference_cost": 0.1}}
        ),
    ],
)
def test_half_a_dollar_buys_five_attempts_at_ten_cents(respond):
    count, spent, _ = spend_of(respond)
    assert (count, spent.calls, spent.cost) == (5, 5, pytest.approx(0.5))


@pytest.mark.parametrize("later", [no_usage, priced(float("nan")), priced(-1), reset, stall])
def test_an_unknown_cost_is_held_at_the_dearest_price(later, monkeypatch):
    monkeypatch.setenv("AUDIT_CALL_TIMEOUT", "0.5" if later is stall else "60")
    count, spent, answers = spend_of(in_turn(priced(), later))
    assert (count, spent.cost, spent.unpriced_calls) == (5, 0.1, 4)
    assert "$0.1000 spent, and $0.4000 held for 4 of unknown cost" in str(answers[-1])


def test_an_unknown_cost_before_any_price_is_held_once_there_is_one():
    count, spent, _ = spend_of(in_turn(reset, reset, priced()))
    assert (count, spent.unpriced_calls) == (5, 2)


def test_failures_that_never_show_a_price_are_not_endless():
    count, _, answers = spend_of(lambda seen: no_usage(seen, "error"))
    assert count == 5
    assert "none has shown a price" in str(answers[-1])


def test_a_cheap_failure_does_not_set_the_price():
    count, spent, _ = spend_of(in_turn(priced(0, "error"), priced()), concurrency=40)
    assert (count, spent.cost) == (6, pytest.approx(0.5))


def test_what_is_turned_away_costs_nothing():
    turned_away = [lambda seen: failure(429), lambda seen: failure(503)]
    count, spent, _ = spend_of(in_turn(*turned_away * 2, priced()))
    assert (count, spent.calls, spent.unpriced_calls) == (9, 5, 0)


def test_nor_does_a_call_that_never_connects(monkeypatch):
    ledger = Ledger()
    monkeypatch.setenv("DEEPSEEK_API_KEY", "key-of-deepseek")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("AUDIT_DEEPSEEK_URL", f"http://127.0.0.1:{closed.getsockname()[1]}")
        assert isinstance(ask("deepseek", ledger=ledger)[0], CallFailed)
    assert not ledger.calls


@pytest.mark.parametrize(
    ("respond", "bought", "halt"),
    [(lambda seen: "Fine", 1, Refused), (in_turn(priced(), no_usage), 5, Halt)],
)
def test_a_rerun_buys_nothing_more(respond, bought, halt):
    ledger = Ledger()
    with StandIn(respond) as server:
        for _ in range(3):
            assert type(ask(server, times=9, budget=0.5, ledger=ledger)[-1]) is halt
    assert server.count == bought


@pytest.mark.parametrize(
    ("cost", "upstream", "more", "charged"),
    [
        (None, 0.1, {}, 0.1),
        (0.005, 0.1, {}, 0.105),
        (0.005, 0.1, {"is_byok": True}, 0.105),
        (0.1, 0.1, {"is_byok": False}, 0.1),
        (0.1, 0.1, {}, 0.1),
        (0.1, None, {}, 0.1),
    ],
)
def test_the_hosts_own_charge_is_counted_once(cost, upstream, more, charged):
    reported = {"cost": cost, "cost_details": {"upstream_inference_cost": upstream}} | more
    assert usage_of(reported, parse_writer("openrouter")).cost == pytest.approx(charged)


@pytest.mark.parametrize("nonsense", [float("nan"), float("inf"), 1e308, -1, True, "free", [], {}])
def test_nonsense_is_no_price(nonsense):
    writer = parse_writer("model", "http://127.0.0.1/v1")
    fields = ("cost", "cost_details", "prompt_tokens", "prompt_tokens_details", "total_tokens")
    for reported in (nonsense, dict.fromkeys(fields, nonsense)):
        assert usage_of(reported, writer) == usage_of(None, writer)
        assert usage_of(reported, writer).unpriced_calls == 1


def chat(content="Fine", ending="stop"):
    return {"choices": [{"message": {"content": content}, "finish_reason": ending}]}


KINDS = {
    "sound": (200, chat()),
    "cut off": (200, chat(ending="max_tokens")),
    "broken off": (200, chat(ending="error")),
    "empty": (200, chat("")),
    "torn": (200, chat("\ud83d")),
    "no choice": (200, {"choices": []}),
    "error in 200": (200, {"error": {"code": 502}}),
    "gateway time-out": (504, {}),
    "400": (400, {"error": {"message": "No"}}),
    "setting": (400, {"error": {"message": "No temperature"}}),
    "402": (402, {}),
    "429": (429, {}),
    "500": (500, {}),
}
BILLS = {
    "cost": lambda cost: {"usage": {"cost": cost}},
    "upstream": lambda cost: {"usage": {"cost_details": {"upstream_inference_cost": cost}}},
    "NaN": lambda cost: {"usage": {"cost": float("nan")}},
    "none": lambda cost: {},
}
MIXES = st.lists(
    st.tuples(st.sampled_from([*KINDS, "reset"]), st.sampled_from([*BILLS]), st.integers(1, 10)),
    max_size=25,
)


@pytest.fixture(scope="module")
def server():
    with StandIn(None, keep_requests=False) as stand_in:
        yield stand_in


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(MIXES, st.sampled_from([None, 0.35, 1]), st.sampled_from([1, 8]))
def test_under_any_faults_the_spend_is_what_was_reported(server, mix, budget, concurrency):
    faults, reported, unknown = iter([("sound", "cost", 10), *mix]), [], []

    def respond(seen):
        kind, bill, cents = next(faults, ("sound", "cost", 10))
        if kind == "reset":
            unknown.append(kind)
            return reset(seen)
        status, body = KINDS[kind]
        if bill in ("cost", "upstream"):
            reported.append(cents / 100)
        elif bill == "NaN" or status in (200, 504):
            unknown.append(kind)
        return web.Response(text=json.dumps(body | BILLS[bill](cents / 100)), status=status)

    server.respond, ledger = respond, Ledger()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AUDIT_RETRY_WAIT", "0.00001")
        for _ in range(2):  # the second is a resumed command
            answers = ask(server, 6, concurrency, budget, ledger=ledger)
            failures = [each for each in answers if isinstance(each, Exception)]
            assert all(isinstance(each, CallFailed | Halt) for each in failures)

    spent = ledger.spent
    assert spent.cost == pytest.approx(sum(reported))
    assert (spent.calls, spent.unpriced_calls) == (len(reported) + len(unknown), len(unknown))
    assert budget is None or spent.cost + 0.1 * len(unknown) <= budget + 1e-9
