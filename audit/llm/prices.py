"""What a call cost."""

from audit.llm.calls import Json
from audit.llm.spec import WriterSpec
from audit.model import Usage


def usage_of(reported: Json, writer: WriterSpec) -> Usage:
    """The provider's own charge where it states one, else the list price."""
    details = reported.get("prompt_tokens_details") or {}
    input_tokens = reported.get("prompt_tokens") or 0
    # Gemini counts thinking in the total alone.
    beyond_input = (reported.get("total_tokens") or 0) - input_tokens
    usage = Usage(
        calls=1,
        input_tokens=input_tokens,
        cached_tokens=details.get("cached_tokens") or reported.get("prompt_cache_hit_tokens") or 0,
        output_tokens=max(reported.get("completion_tokens") or 0, beyond_input),
    )
    if isinstance(reported.get("cost"), int | float):
        return usage + Usage(cost=reported["cost"])
    return priced(usage, writer)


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
