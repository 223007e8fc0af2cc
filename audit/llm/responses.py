"""Reads what a provider sent back: what it cost, and a completion or a kind of failure."""

import json
import re
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import Any

from audit.llm.calls import Answer, Json
from audit.llm.endpoint import Endpoint
from audit.llm.failures import CallFailed
from audit.llm.masking import masked
from audit.llm.prices import usage_of
from audit.llm.refusals import refusal_in
from audit.llm.replies import HALF_A_CHARACTER
from audit.llm.settings import setting_named
from audit.llm.spec import WriterSpec
from audit.model import Usage

LONGEST_ERROR = 8000
_TIMED_OUT = (408, 504, 524)
"""Something between us and the model gave up, and the model may have gone on."""
_SURROGATE = re.compile("[\ud800-\udfff]")
_BROKEN_OFF = ("error", "insufficient_system_resource", "network_error")


class TryAgain(Exception):
    def __init__(self, cause: str, status: int | None = None, after: float = 0.0) -> None:
        super().__init__(cause)
        self.rate_limited = status == HTTPStatus.TOO_MANY_REQUESTS
        self.overloaded = self.rate_limited or status == HTTPStatus.REQUEST_TIMEOUT
        self.after = after


class SettingRefused(Exception):
    def __init__(self, cause: str, setting: str) -> None:
        super().__init__(cause)
        self.setting = setting


class Response:
    def __init__(
        self,
        status: int,
        retry_after: str | None,
        raw: bytes,
        writer: WriterSpec,
        endpoint: Endpoint,
    ) -> None:
        self._retry_after, self._writer, self._endpoint = retry_after, writer, endpoint
        text = raw.decode("utf-8-sig", "surrogateescape")
        try:
            self._as_sent = json.loads(text, parse_constant=lambda name: None)
            self._body = self._clean(self._as_sent)
            self._text = json.dumps(self._body, ensure_ascii=False)
        except (ValueError, RecursionError):
            self._body, self._text = None, self._clean(text)
        self._error = _error_in(self._body)
        self._was_accepted = status == HTTPStatus.OK
        self._status = status
        if self._was_accepted and self._error:  # OpenRouter reports some failures inside a success
            code = str(self._error.get("code"))
            self._status = int(code) if re.fullmatch(r"[45]\d\d", code) else 502

    @property
    def usage(self) -> Usage | None:
        """None if the request was turned away, which costs nothing."""
        fields = self._body if isinstance(self._body, dict) else {}
        reported = fields.get("usage")
        was_begun = self._was_accepted and ("choices" in fields or self._status // 100 != 4)
        if reported or was_begun or self._status in _TIMED_OUT:
            return usage_of(reported, self._writer)
        return None

    def answer(self, sent: Json) -> Answer:
        if self._status != HTTPStatus.OK:
            raise self._failure(sent)
        try:
            choice, host = self._body["choices"][0], self._body.get("provider")
            is_torn = _has_half_a_character(self._as_sent["choices"][0]["message"])
            provider = self._writer.provider.name
            return Answer(
                reply=choice["message"],
                finish_reason=_finish_reason(choice),
                provider=f"{provider}/{host}" if host else provider,
                model=self._body.get("model") or self._writer.model,
                fault=HALF_A_CHARACTER if is_torn else None,
            )
        except (LookupError, TypeError, AttributeError, ValueError):
            excerpt = self._quotable(self._text)[:100]
            raise TryAgain(f"a response that is no chat completion: {excerpt!r}") from None

    def _failure(self, sent: Json) -> Exception:
        status, error, text = self._status, self._error or {}, self._text[:LONGEST_ERROR]
        message = str(error.get("message") or self._text)
        cause = f"HTTP {status}: {self._quotable(message)[:300]}"
        if "in_flight_budget_exhausted" in text:  # OpenRouter's 402: other calls hold the credit
            status = HTTPStatus.TOO_MANY_REQUESTS
        elif status in (400, 422) and (name := _setting_in(error, message, sent)):
            return SettingRefused(cause, name)
        elif refusal := refusal_in(status, text, cause, self._writer):
            return refusal
        if status in (408, 409, 429) or status >= 500:
            return TryAgain(cause, status, max(_seconds(self._retry_after), _retry_delay(text)))
        return CallFailed(f"the provider answered {cause}")

    def _clean(self, value: Any) -> Any:
        """With no echo of a secret, and no half of a character, which no file could hold."""
        if isinstance(value, str):
            secrets = self._endpoint.keys + self._endpoint.passwords
            return _SURROGATE.sub("\ufffd", masked(value, secrets))
        if isinstance(value, dict):
            return {self._clean(name): self._clean(each) for name, each in value.items()}
        return list(map(self._clean, value)) if isinstance(value, list) else value

    def _quotable(self, text: str) -> str:
        return " ".join(masked(text, self._endpoint.passwords, shortest=1).split())


def _has_half_a_character(message: Json) -> bool:
    written = [message.get("content"), message.get("tool_calls")]
    return bool(_SURROGATE.search(json.dumps(written, ensure_ascii=False)))


def _error_in(body: Any) -> Json | None:
    if isinstance(body, list) and body:  # Gemini wraps its errors in an array
        body = body[0]
    match body:
        case {"error": error} if error:
            pass
        case {"choices": [{"error": error}, *_]} if error:
            pass
        case {"choices": [{"finish_reason": why}, *_]} if why in _BROKEN_OFF:
            error = f"the reply ended with {why}"
        case _:
            return None
    return error if isinstance(error, dict) else {"message": error}


def _setting_in(error: Json, message: str, sent: Json) -> str | None:
    match error:
        case {"metadata": {"raw": str(from_host)}}:  # OpenRouter passes on its host's words
            message = f"{message} {from_host}"
    return setting_named(message[:LONGEST_ERROR], error.get("param"), sent)


def _finish_reason(choice: Json) -> Any:
    """OpenRouter calls a reason of its host's that it does not know "stop"."""
    native = str(choice.get("native_finish_reason")).lower()
    cut_short = re.search(r"length|max_\w*tokens|refusal|safety|filter|recitation", native)
    return native if cut_short else choice.get("finish_reason")


def _retry_delay(text: str) -> float:
    """Gemini says it in the body."""
    found = re.search(r'retryDelay\\?": ?\\?"(\d+(\.\d+)?)s', text)
    return float(found[1]) if found else 0.0


def _seconds(retry_after: str | None) -> float:
    if retry_after and re.fullmatch(r"\d+(\.\d+)?", retry_after):
        return float(retry_after)
    try:
        return (parsedate_to_datetime(retry_after or "") - datetime.now(UTC)).total_seconds()
    except (ValueError, TypeError):
        return 0.0
