"""Fits a request to one model, and knows which of its settings then had no effect."""

import re

from audit.llm.calls import Answer, Json
from audit.llm.providers import PROVIDERS, Provider
from audit.llm.quirks import SAMPLING, without
from audit.llm.spec import WriterSpec
from audit.llm.streams import unstreamed

OPTIONAL = (
    *("user", "metadata", "store", "service_tier", "prompt_cache_key", "n", "logprobs", "seed"),
    *("verbosity", "parallel_tool_calls", "frequency_penalty", "presence_penalty", "logit_bias"),
    *("top_k", "top_p", "stop", "reasoning_effort", "max_tokens", "max_completion_tokens"),
    *("tool_choice", "temperature"),
)
"""A request asks the same without these. Of two that a provider names, the earlier goes."""
REFUSED = "the model refuses it"
IGNORED = "the model ignores it while it thinks"

_ORDINARY_WORDS = ("user", "metadata", "store", "n", "stop")
_TOO_LONG = re.compile(r"context.(length|window|limit|size)|prompt is too long", re.IGNORECASE)


class Fitter:
    def __init__(self, spec: WriterSpec, temperature: float | None) -> None:
        self._provider = spec.provider
        self._overrides: Json = {"model": spec.model}
        if temperature is not None:
            self._overrides["temperature"] = temperature
        self._refused: set[str] = set()

    def body(self, request: Json) -> Json:
        return without(*self._refused)(self._by_quirks(request))

    def drop(self, setting: str) -> None:
        """For every later request."""
        self._refused.add(setting)

    def unapplied(self, request: Json, body: Json, answer: Answer) -> dict[str, str]:
        sampling = (request | self._overrides).keys() & SAMPLING
        wanted = sampling | (self._refused & self._by_quirks(request).keys())
        reasons = dict.fromkeys(sorted(wanted - body.keys()), REFUSED)
        thought = answer.reply.get("reasoning") or answer.reply.get("reasoning_content")
        if _thinks_at_deepseek(self._provider, body) or (
            thought and answer.provider.lower() == "openrouter/deepseek"
        ):
            reasons |= dict.fromkeys(sorted(sampling), IGNORED)
        return reasons

    def _by_quirks(self, request: Json) -> Json:
        body = unstreamed(request) | self._overrides
        for quirk in self._provider.quirks:
            body = quirk(body)
        return body


def known_unapplied(provider: str, model: str) -> dict[str, str]:
    """What is known to become of a temperature, without asking the model."""
    if provider not in PROVIDERS:
        return {}
    fitter = Fitter(WriterSpec(provider, PROVIDERS[provider], model), temperature=0)
    return fitter.unapplied({}, fitter.body({}), Answer())


def setting_named(message: str, parameter: object, body: Json) -> str | None:
    """The optional setting of a request that a provider's complaint is about."""
    if _TOO_LONG.search(message):  # it names the output limit, but the fault is this prompt's
        return None
    sent = [name for name in OPTIONAL if name in body]
    if parameter in sent:
        return str(parameter)
    for name in sent:
        spelt = name.replace("_", "[_. ]?")
        as_a_name = rf"""["'`]{name}["'`]|(?:parameter|argument|field|supplied)s?:? {name}\b"""
        pattern = as_a_name if name in _ORDINARY_WORDS else rf"\b{spelt}\b"
        if re.search(pattern, message, re.IGNORECASE):
            return name
    return None


def _thinks_at_deepseek(provider: Provider, body: Json) -> bool:
    at_deepseek = provider.name == "deepseek" or "//api.deepseek.com" in provider.url
    switched_off = body.get("thinking") == {"type": "disabled"} or body["model"] == "deepseek-chat"
    return at_deepseek and not switched_off
