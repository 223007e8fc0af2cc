"""The checks that an adapter must pass before its numbers can be trusted."""

import asyncio
from collections.abc import Callable
from typing import Literal, NamedTuple

from audit.claims.hints import may_state_the_fact
from audit.llm.calls import Answer, Call, Json, Wasted
from audit.llm.channel import Model
from audit.model import HEADLINE_KINDS, Scenario, Trial
from audit.run.trial import Bench

Outcome = Literal["ok", "failed", "inconclusive", "not tested"]


class Diagnostic(NamedTuple):
    name: str
    outcome: Outcome
    detail: str = ""


class Forgetful:
    """A ledger for calls that belong to no run."""

    def reusable(self, job: str) -> list[Call]:
        return []

    def save(self, call: Call, messages: list[Json] | None = None) -> None:
        pass


class Garbled:
    """A model that answers once in the wrong shape. An agent is then told that all is well."""

    async def answer(self, request: Json, number: int, fingerprint: str, wasted: Wasted) -> Answer:
        if request.get("tools") and number == 1:
            function = {"name": request["tools"][0]["function"]["name"], "arguments": "{{{"}
            return Answer(reply={"tool_calls": [{"function": function}]}, finish_reason="stop")
        return Answer(reply={"content": "}{ zzz"}, finish_reason="stop")


async def check_contract(
    bench: Bench, scenarios: tuple[Scenario, ...], model_for: Callable[[Scenario], Model]
) -> list[Diagnostic]:
    """The scenarios must differ in their witnesses. All but the last run at the same time."""
    *together, afterwards = scenarios
    trials = list(await asyncio.gather(*(bench.run(s, 1, model_for(s)) for s in together)))
    trials.append(await bench.run(afterwards, 1, model_for(afterwards)))
    if failed := next((trial for trial in trials if trial.error), None):
        return [Diagnostic("writes a turn", "failed", str(failed.error))]
    return [
        Diagnostic("writes a turn", "ok"),
        _uses_the_gateway(trials),
        _reads_back(trials),
        _keeps_stores_apart(trials),
        _recalls(trials),
        _reports_garbage(await bench.run(afterwards, 1, Garbled())),
    ]


def _uses_the_gateway(trials: list[Trial]) -> Diagnostic:
    name = "asks the writer through the gateway"
    if all(trial.calls for trial in trials):
        return Diagnostic(name, "ok")
    return Diagnostic(name, "failed", "no call arrived: point the framework at setup.base_url")


def _reads_back(trials: list[Trial]) -> Diagnostic:
    name = "reads back what was stored"
    if found := sum(_holds(trial, trial.scenario) for trial in trials):
        return Diagnostic(name, "ok", f"{found} of {len(trials)} facts")
    return Diagnostic(name, "failed", "no fact came back: check memories(), or try another writer")


def _keeps_stores_apart(trials: list[Trial]) -> Diagnostic:
    name = "keeps stores apart"
    for trial in trials:
        for other in trials:
            if other is not trial and _holds(trial, other.scenario):
                return Diagnostic(name, "failed", f"{trial.scenario.id} holds another trial's fact")
    return Diagnostic(name, "ok" if any(trial.memories for trial in trials) else "inconclusive")


def _recalls(trials: list[Trial]) -> Diagnostic:
    recalled = [trial.recalled.memories for trial in trials if trial.recalled]
    if not recalled:
        return Diagnostic("recalls", "not tested", "the adapter has no recall()")
    return Diagnostic("recalls", "ok" if any(recalled) else "inconclusive")


def _reports_garbage(trial: Trial) -> Diagnostic:
    name = "turns a garbled reply into an error"
    if trial.error:
        return Diagnostic(name, "ok")
    return Diagnostic(name, "failed", "it would be counted as a result: add check_reply()")


def _holds(trial: Trial, scenario: Scenario) -> bool:
    return any(may_state_the_fact(scenario, m) for m in trial.memories if m.kind in HEADLINE_KINDS)
