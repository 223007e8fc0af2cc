"""The failures that no retry mends, by what providers say in them."""

import re

from audit.llm.failures import Refused
from audit.llm.spec import WriterSpec

_NO_CREDIT = "{name} has no credit left ({cause}). Top up the account."
_OVER_LIMIT = "{name} has reached the limit set on its key ({cause}). Raise that limit."
_DAILY_QUOTA = "{name} has used up its daily quota ({cause}). Go on tomorrow, or raise the quota."
_BAD_KEY = "{name} refused the key ({cause}). Check {key}."
_NO_MODEL = "{name}: the provider has no model named {model} ({cause})."
_NOT_FOUND = "{name} was not found ({cause}). Check the address, and the model's name ({model})."

_BY_WORDS = {
    r'insufficient.(balance|quota|credit)|credit balance|credits are depleted|"code": "?1113\b': (
        _NO_CREDIT
    ),
    r"key.{0,20}limit (exceeded|reached)|specified API usage limits|spend(ing)? (cap|limit)": (
        _OVER_LIMIT
    ),
    r"per.?day|daily (quota|limit)": _DAILY_QUOTA,
    r"api.key.(not.valid|invalid|expired)|valid api key": _BAD_KEY,
    r"model_not_found|supported API model names|(unknown|invalid|no such|not a valid) model"
    r"|model\b.{0,80}\b(not found|not exist)": _NO_MODEL,
}
_BY_STATUS = {401: _BAD_KEY, 402: _NO_CREDIT, 404: _NOT_FOUND}


def refusal_in(status: int, text: str, cause: str, writer: WriterSpec) -> Refused | None:
    """`text` is the whole body, since the telling part is often a code beside the message."""
    if status >= 500:
        return None
    said = (
        message
        for words, message in _BY_WORDS.items()
        # A complaint about one request may quote a user who does something once per day.
        if (message != _DAILY_QUOTA or status in (403, 429)) and re.search(words, text, re.I)
    )
    if message := next(said, _BY_STATUS.get(status)):
        key = writer.provider.key_variable or f"the login in {writer.provider.address_variable}"
        return Refused(message.format(name=writer.name, cause=cause, model=writer.model, key=key))
    return None
