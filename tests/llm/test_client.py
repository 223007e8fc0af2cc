import time
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest
from aiohttp import web

from audit.llm.endpoint import Endpoint
from audit.llm.failures import CallFailed, Halt, Refused
from audit.llm.prices import usage_of
from audit.llm.responses import Response, TryAgain
from audit.llm.spec import parse_writer
from tests.support.asking import ask, in_turn, reset, stall
from tests.support.stand_in import StandIn, completion, failure


@pytest.mark.parametrize(
    "fault",
    [
        lambda seen: failure(429),
        lambda seen: failure(503),
        lambda seen: web.json_response({"error": {"code": 502, "message": "Upstream"}}),
        lambda seen: completion("half", "error"),
        lambda seen: web.Response(text="<html>Bad gateway</html>"),
        lambda seen: web.json_response({"choices": []}),
        reset,
        stall,
    ],
)
def test_a_passing_fault_is_retried(fault, monkeypatch):
    monkeypatch.setenv("AUDIT_CALL_TIMEOUT", "1")
    with StandIn(in_turn(fault, lambda seen: "Fine")) as server:
        assert ask(server)[0].reply["content"] == "Fine"


def test_retry_after_is_honoured():
    with StandIn(
        in_turn(lambda seen: failure(429, Retry_After="1"), lambda seen: "Fine")
    ) as server:
        started = time.monotonic()
        ask(server)
        assert time.monotonic() - started >= 1


def test_retry_after_may_be_a_date():
    later = format_datetime(datetime.now(UTC) + timedelta(seconds=100), usegmt=True)
    writer = parse_writer("deepseek")
    response = Response(429, later, b"", writer, Endpoint(writer.provider.address, writer.provider))
    with pytest.raises(TryAgain) as raised:
        response.answer({})
    assert 60 < raised.value.after <= 100


@pytest.mark.parametrize(
    ("response", "outcome", "requests"),
    [
        (lambda: failure(500), CallFailed, 5),
        (lambda: failure(400, "Too long"), CallFailed, 1),
        (lambda: failure(429, Retry_After="86400"), CallFailed, 1),
        (lambda: web.Response(status=307, headers={"Location": "/elsewhere"}), CallFailed, 1),
        (lambda: failure(401), Refused, 1),
        (lambda: failure(402), Refused, 1),
        (lambda: failure(404, "The model `x` does not exist"), Refused, 1),
        (lambda: failure(400, "Model Not Exist"), Refused, 1),
        (lambda: failure(400, "x is not a valid model ID"), Refused, 1),
        (lambda: web.json_response({"error": {"code": 402, "message": "Credits"}}), Refused, 1),
        (
            lambda: web.json_response([{"error": {"message": "API key not valid."}}], status=400),
            Refused,
            1,
        ),
    ],
)
def test_lasting_failures(response, outcome, requests):
    with StandIn(lambda seen: response()) as server:
        assert (type(ask(server)[0]), server.count) == (outcome, requests)


def test_the_providers_rate_is_found_without_a_failure():
    def sixteen_at_once(seen):
        return failure(429) if server.in_flight > 16 else "Fine"

    with StandIn(sixteen_at_once, latency=0.1) as server:
        answers = ask(server, times=200)
    assert [answer.reply["content"] for answer in answers] == ["Fine"] * 200
    assert server.most_in_flight >= 16
    assert server.count < 250


def test_a_given_concurrency_is_never_passed():
    with StandIn(lambda seen: "Fine", latency=0.02) as server:
        ask(server, times=40, concurrency=3)
    assert server.most_in_flight == 3


def test_calls_in_flight_count_against_the_budget():
    with StandIn(lambda seen: completion("Fine", usage={"cost": 0.1}), latency=0.02) as server:
        answers = ask(server, times=30, concurrency=30, budget=0.55)
    assert (server.count, sum(isinstance(answer, Halt) for answer in answers)) == (5, 25)


def test_a_budget_that_cannot_be_counted_is_refused():
    with StandIn(lambda seen: "Fine") as server:
        answers = ask(server, times=5, budget=1)
    assert server.count == 1
    assert "no known price" in str(answers[-1])


def test_cached_tokens_are_counted_and_cheaper():
    usage, writer = {"prompt_tokens": 9000, "completion_tokens": 50}, parse_writer("deepseek")
    cached = usage_of(usage | {"prompt_cache_hit_tokens": 8000}, writer)
    assert cached.cached_tokens == 8000
    assert 0 < cached.cost < usage_of(usage, writer).cost
