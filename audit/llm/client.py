"""Asks one model, within its provider's rate, the budget and a deadline."""

import math
import os
import re
import time
from http import HTTPStatus
from urllib.parse import urlsplit

import aiohttp
import tenacity

from audit.errors import AuditError
from audit.llm.budget import Budget
from audit.llm.calls import Answer, Json
from audit.llm.failures import CallFailed, Refused
from audit.llm.responses import TryAgain, read_response
from audit.llm.spec import WriterSpec
from audit.llm.throttle import Throttle

ATTEMPTS = 5
ATTEMPTS_WHEN_RATE_LIMITED = 10
LONGEST_WAIT = 300
_FENCED = re.compile(r"\s*```(?:json)?\s(.*)```\s*", re.DOTALL)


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
        url: str,
        session: aiohttp.ClientSession,
        throttle: Throttle,
        budget: Budget,
        temperature: float | None,
        deadline: float,
    ) -> None:
        self.spec = spec
        self.throttle = throttle
        self._url = f"{url.rstrip('/').removesuffix('/chat/completions')}/chat/completions"
        self._session = session
        self._budget = budget
        self._overrides: Json = {"model": spec.model}
        if temperature is not None:
            self._overrides["temperature"] = temperature
        self._deadline = seconds_from_environment("AUDIT_CALL_TIMEOUT", deadline)
        first_wait = seconds_from_environment("AUDIT_RETRY_WAIT", 0.5)
        self._back_off = tenacity.wait_exponential(first_wait, max=60) + tenacity.wait_random(
            0, first_wait
        )
        self._refusal: Refused | None = None

    async def answer(self, request: Json, number: int = 1, fingerprint: str = "") -> Answer:
        body = request | self._overrides
        for quirk in self.spec.provider.quirks:
            body = quirk(body)
        retrying = tenacity.AsyncRetrying(
            retry=tenacity.retry_if_exception_type(TryAgain),
            wait=lambda state: max(self._back_off(state), _failure(state).after),
            stop=_is_hopeless,
            reraise=True,
        )
        try:
            answer: Answer = await retrying(self._attempt, body)
        except TryAgain as failure:
            raise CallFailed(f"the provider kept failing: {failure}") from None
        # A provider that could not be given the response format tends to fence its JSON.
        fenced = _FENCED.fullmatch(str(answer.reply.get("content")))
        if fenced and "response_format" in request.keys() - body.keys():
            return answer.model_copy(update={"reply": answer.reply | {"content": fenced[1]}})
        return answer

    async def _attempt(self, body: Json) -> Answer:
        async with self.throttle.calls, self._budget.reserve(self.spec.name):
            if self._refusal:
                raise self._refusal
            started = time.monotonic()
            try:
                answer = await self._post(body)
            except TryAgain as failure:
                if failure.overloaded:
                    self.throttle.pushed_back()
                raise
            except Refused as refusal:
                self._refusal = refusal
                raise
            seconds = time.monotonic() - started
            self.throttle.answered(seconds)
            self._budget.charge(self.spec.name, answer.usage)
            return answer.model_copy(update={"seconds": round(seconds, 3)})

    async def _post(self, body: Json) -> Answer:
        key = self.spec.provider.key
        try:
            async with self._session.post(
                self._url,
                json=body,
                headers={"Authorization": f"Bearer {key}"} if key else {},
                timeout=aiohttp.ClientTimeout(total=self._deadline),
                allow_redirects=False,  # the key is for this address alone
            ) as response:
                raw = await response.read()
        except TimeoutError:
            raise TryAgain(
                f"no reply in {self._deadline:g} s", HTTPStatus.REQUEST_TIMEOUT
            ) from None
        except aiohttp.ClientError as error:
            # Only the kind: the error's text can quote what the server sent.
            raise TryAgain(f"{type(error).__name__} at {urlsplit(self._url).netloc}") from None
        return read_response(response.status, response.headers.get("Retry-After"), raw, self.spec)


def _failure(state: tenacity.RetryCallState) -> TryAgain:
    failure = state.outcome and state.outcome.exception()
    assert isinstance(failure, TryAgain)
    return failure


def _is_hopeless(state: tenacity.RetryCallState) -> bool:
    failure = _failure(state)
    allowed = ATTEMPTS_WHEN_RATE_LIMITED if failure.rate_limited else ATTEMPTS
    return state.attempt_number >= allowed or failure.after > LONGEST_WAIT
