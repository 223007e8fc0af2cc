"""What a call cost."""

from typing import Any

from audit.llm.calls import Json
from audit.llm.spec import WriterSpec
from audit.model import Usage

ABSURD = 1e12
"""No count of tokens or dollars is this large, and sums of such numbers could overflow."""


def usage_of(reported: Any, writer: WriterSpec) -> Usage:
    """The provider's own charge where it states one, else the list price, else unknown."""
    reported = _fields(reported)

    def tokens(name: str, fields: Json = reported) -> int:
        return int(_amount(fields.get(name)) or 0)

    details = _fields(reported.get("prompt_tokens_details"))
    usage = Usage(
        calls=1,
        input_tokens=tokens("prompt_tokens"),
        cached_tokens=tokens("cached_tokens", details) or tokens("prompt_cache_hit_tokens"),
        # Gemini counts thinking in the total alone.
        output_tokens=max(
            tokens("completion_tokens"), tokens("total_tokens") - tokens("prompt_tokens")
        ),
    )
    charge = _charge(reported)
    return priced(usage, writer) if charge is None else usage + Usage(cost=charge)


def _charge(reported: Json) -> float | None:
    """With the user's own key behind OpenRouter, `cost` is only its fee on top of the host's."""
    cost = _amount(reported.get("cost"))
    upstream = _amount(_fields(reported.get("cost_details")).get("upstream_inference_cost"))
    if not upstream:
        return cost
    own_key = reported.get("is_byok", upstream > (cost or 0))
    return (cost or 0) + upstream if own_key else cost or upstream


def _fields(value: Any) -> Json:
    return value if isinstance(value, dict) else {}


def _amount(value: Any) -> float | None:
    try:
        amount = float(str(value))
    except ValueError:
        return None
    return amount if 0 <= amount < ABSURD else None


def priced(usage: Usage, writer: WriterSpec) -> Usage:
    """Add the list price of `usage.calls` calls of equal size."""
    if writer.provider.free or not usage.calls:
        return usage
    unpriced = usage + Usage(unpriced_calls=usage.calls)
    if not usage.input_tokens:
        return unpriced

    import genai_prices

    # Long prompts have a price of their own, so the total must not pass for one call.
    one_call = genai_prices.Usage(
        input_tokens=usage.input_tokens // usage.calls,
        cache_read_tokens=min(usage.cached_tokens, usage.input_tokens) // usage.calls,
        output_tokens=usage.output_tokens // usage.calls,
    )
    try:
        price = genai_prices.calc_price(
            one_call, writer.model, provider_id=writer.provider.price_list
        )
    except LookupError:
        return unpriced
    return usage + Usage(cost=float(price.total_price) * usage.calls)
