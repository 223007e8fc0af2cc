"""Asks one model, within its provider's rate, the budget and a deadline."""

import asyncio
import logging
import math
import os
import time
from contextlib import suppress
from http import HTTPStatus

import aiohttp
import tenacity

from audit.errors import AuditError
from audit.llm.budget import Budget
from audit.llm.calls import Answer, Json, Wasted
from audit.llm.endpoint import Endpoint
from audit.llm.failures import CallFailed, Refused
from audit.llm.prices import usage_of
from audit.llm.replies import fault_in, json_given
from audit.llm.responses import Response, SettingRefused, TryAgain
from audit.llm.settings import Fitter
from audit.llm.spec import WriterSpec
from audit.llm.throttle import Throttle
from audit.model import Usage

log = logging.getLogger("audit")

ATTEMPTS = 5
ATTEMPTS_WHEN_RATE_LIMITED = 10
LONGEST_WAIT = 300


class _NotSent(TryAgain):
    """No connection was made, so nothing can have been charged."""


def seconds_from_environment(variable: str, default: float) -> float:
    try:
        seconds = float(os.environ.get(variable) or default)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise AuditError(f"{variable} must be a number of seconds above 0.")
    return seconds


class Client:
    def __init__(
        self,
        spec: WriterSpec,
        *,
        endpoint: Endpoint,
        session: aiohttp.ClientSession,
        throttle: Throttle,
        budget: Budget,
        temperature: float | None,
        deadline: float,
    ) -> None:
        self.spec = spec
        self.throttle = throttle
        self._endpoint = endpoint
        self._session = session
        self._budget = budget
        self._fitter = Fitter(spec, temperature)
        self._deadline = seconds_from_environment("AUDIT_CALL_TIMEOUT", deadline)
        first_wait = seconds_from_environment("AUDIT_RETRY_WAIT", 0.5)
        self._back_off = tenacity.wait_exponential(first_wait, max=60) + tenacity.wait_random(
            0, first_wait
        )
        self._unapplied: set[str] = set()
        self._refusal: Refused | None = None
        self._was_refused = asyncio.Event()

    async def answer(self, request: Json, number: int, fingerprint: str, wasted: Wasted) -> Answer:
        retrying = tenacity.AsyncRetrying(
            retry=tenacity.retry_if_exception_type(TryAgain),
            wait=lambda state: max(self._back_off(state), _failure(state).after),
            sleep=self._sleep_unless_refused,
            stop=_is_hopeless,
            reraise=True,
        )
        while True:  # ends, because a setting that is dropped cannot be refused again
            try:
                answer: Answer = await retrying(self._attempt, request, wasted)
                return answer
            except SettingRefused as refused:
                self._fitter.drop(refused.setting)
            except TryAgain as failure:
                raise CallFailed(f"the provider kept failing: {failure}") from None

    async def _attempt(self, request: Json, wasted: Wasted) -> Answer:
        async with self.throttle.calls, self._budget.reserve(self.spec.name):
            if self._refusal:
                raise self._refusal
            body, started = self._fitter.body(request), time.monotonic()
            unknown = usage_of(None, self.spec)
            usage: Usage | None = unknown
            try:
                response = await self._post(body)
                usage = response.usage
                answer = response.answer(body)
            except (Exception, asyncio.CancelledError) as failure:
                self._heed(failure)
                if usage and not isinstance(failure, _NotSent):
                    failed = Answer(fault=str(failure) or "the wait for it was given up")
                    wasted(self._charged(failed, usage, started))
                raise
            answer = self._charged(answer, usage or unknown, started)
            self.throttle.answered(time.monotonic() - started)
        unapplied = self._fitter.unapplied(request, body, answer)
        for setting in sorted(unapplied.keys() - self._unapplied):
            self._unapplied.add(setting)
            log.warning(f"{self.spec.name}: {setting} is not applied, since {unapplied[setting]}.")
        return _unwrapped(answer, request, body).model_copy(update={"unapplied": unapplied})

    def _charged(self, attempt: Answer, usage: Usage, started: float) -> Answer:
        seconds = round(time.monotonic() - started, 3)
        attempt = attempt.model_copy(
            update={"writer": self.spec.name, "usage": usage, "seconds": seconds}
        )
        self._budget.charge(attempt)
        return attempt

    def _heed(self, failure: BaseException) -> None:
        """What one failure means for the other calls."""
        if isinstance(failure, TryAgain) and failure.overloaded:
            self.throttle.pushed_back()
        elif isinstance(failure, Refused):
            self._refusal = failure
            self._was_refused.set()

    async def _sleep_unless_refused(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._was_refused.wait(), seconds)

    async def _post(self, body: Json) -> Response:
        endpoint = self._endpoint
        try:
            async with self._session.post(
                endpoint.url,
                json=body,
                headers=endpoint.headers,
                timeout=aiohttp.ClientTimeout(total=self._deadline),
                allow_redirects=False,  # the key is for this address alone
            ) as response:
                raw = await response.read()
        except TimeoutError:
            raise TryAgain(
                f"no reply in {self._deadline:g} s", HTTPStatus.REQUEST_TIMEOUT
            ) from None
        except aiohttp.ClientError as error:
            unsent = aiohttp.ClientConnectorError | aiohttp.ClientHttpProxyError
            kind = _NotSent if isinstance(error, unsent) else TryAgain
            # Only its name: the error's text can quote what the server sent.
            raise kind(f"{type(error).__name__} at {endpoint.host}") from None
        retry_after = response.headers.get("Retry-After")
        return Response(response.status, retry_after, raw, self.spec, endpoint)


def _unwrapped(answer: Answer, request: Json, body: Json) -> Answer:
    """A model that is not held to the response format tends to fence its JSON, and to add prose."""
    wants_json = (request.get("response_format") or {}).get("type", "text") != "text"
    is_held = "response_format" in body and "claude" not in body["model"].lower()
    if not wants_json or is_held or fault_in(request, answer):
        return answer
    given = json_given(answer.reply.get("content") or "")
    if given is None:
        return answer
    return answer.model_copy(update={"reply": answer.reply | {"content": given}})


def _failure(state: tenacity.RetryCallState) -> TryAgain:
    failure = state.outcome and state.outcome.exception()
    assert isinstance(failure, TryAgain)
    return failure


def _is_hopeless(state: tenacity.RetryCallState) -> bool:
    failure = _failure(state)
    allowed = ATTEMPTS_WHEN_RATE_LIMITED if failure.rate_limited else ATTEMPTS
    return state.attempt_number >= allowed or failure.after > LONGEST_WAIT
