"""Reads what a provider sent back: a completion, or one of three kinds of failure."""

import json
import re
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import Any

from pydantic import ValidationError

from audit.llm.calls import Answer
from audit.llm.failures import CallFailed, Refused
from audit.llm.prices import usage_of
from audit.llm.spec import WriterSpec

_NEEDS_MENDING = re.compile(
    r"model_not_found|insufficient_quota|api.key.(not.valid|invalid)|valid api key"
    r"|(unknown|invalid|no such|not a valid) model"
    r"|model\b.{0,80}\b(not found|not exist)",
    re.IGNORECASE,
)
SHORTEST_SECRET = 8
"""Shorter keys are placeholders such as "none", and hiding those would corrupt notes."""


class TryAgain(Exception):
    def __init__(self, cause: str, status: int | None = None, after: float = 0.0) -> None:
        super().__init__(cause)
        self.rate_limited = status == HTTPStatus.TOO_MANY_REQUESTS
        self.overloaded = self.rate_limited or status == HTTPStatus.REQUEST_TIMEOUT
        self.after = after


def read_response(status: int, retry_after: str | None, raw: bytes, writer: WriterSpec) -> Answer:
    text, body = _decode(raw, writer.provider.key)
    error = _error_in(body)
    if status == 200 and error is None:
        return _answer(body, text, writer)

    if isinstance(error, dict):
        if status == 200:  # OpenRouter reports some failures inside a success
            status = int(code) if (code := str(error.get("code"))).isdecimal() else 502
        message = str(error.get("message") or text)
    else:
        status, message = 502 if status == 200 else status, text
    cause = f"HTTP {status}: {' '.join(message.split())[:300]}"
    if status in (401, 402, 404) or (status < 500 and _NEEDS_MENDING.search(text[:2000])):
        raise Refused(
            f"{writer.name} refused the request ({cause}). Check the model's name "
            f"({writer.model}), the address, and {writer.provider.key_variable or 'the server'}."
        )
    if status in (408, 409, 429) or status >= 500:
        raise TryAgain(cause, status, _seconds(retry_after))
    raise CallFailed(f"the provider answered {cause}")


def _decode(raw: bytes, key: str | None) -> tuple[str, Any]:
    """The text and its JSON, if it is JSON, with any echo of the key hidden."""

    def hide(text: str) -> str:
        return text.replace(key, "[key]") if key and len(key) >= SHORTEST_SECRET else text

    try:
        # Written out again, so that no escape can disguise the key, or be half a character.
        plain = json.dumps(json.loads(raw), ensure_ascii=False).encode(errors="replace").decode()
        return hide(plain), json.loads(hide(plain))
    except (ValueError, RecursionError):
        return hide(raw.decode(errors="replace")), None


def _error_in(body: Any) -> Any:
    if isinstance(body, list) and body:  # Gemini wraps its errors in an array
        body = body[0]
    match body:
        case {"error": error} if error:
            return error
        case {"choices": [{"error": error}, *_]} if error:
            return error
        case {"choices": [{"finish_reason": "error" | "insufficient_system_resource" as why}, *_]}:
            return {"message": f"the reply ended with {why}"}
    return None


def _answer(body: Any, text: str, writer: WriterSpec) -> Answer:
    try:
        choice = body["choices"][0]
        host = body.get("provider")
        return Answer(
            reply=dict(choice["message"]),
            finish_reason=choice.get("finish_reason"),
            provider=f"{writer.provider.name}/{host}" if host else writer.provider.name,
            model=body.get("model") or writer.model,
            usage=usage_of(body.get("usage") or {}, writer),
        )
    except (LookupError, TypeError, AttributeError, ValidationError, ValueError):
        raise TryAgain(f"a response that is no chat completion: {text[:100]!r}") from None


def _seconds(retry_after: str | None) -> float:
    if retry_after and re.fullmatch(r"\d+(\.\d+)?", retry_after):
        return float(retry_after)
    try:
        return (parsedate_to_datetime(retry_after or "") - datetime.now(UTC)).total_seconds()
    except (ValueError, TypeError):
        return 0.0
