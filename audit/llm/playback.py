"""Answers one job from a recording instead of a model."""

from audit.llm.calls import Answer, Call, Json, Wasted
from audit.llm.failures import CallFailed


class Playback:
    def __init__(self, calls: list[Call]) -> None:
        self._calls = calls

    async def answer(self, request: Json, number: int, fingerprint: str, wasted: Wasted) -> Answer:
        # Calls that a framework makes at the same time can arrive in either order.
        same_prompt = [call for call in self._calls if call.fingerprint == fingerprint]
        same_place = [call for call in same_prompt or self._calls if call.number == number]
        call = next(iter(same_place or same_prompt), None)
        if call is None:
            raise CallFailed(f"the recording has no reply to call {number} of this trial")
        return Answer(
            reply=call.reply,
            finish_reason=call.finish_reason,
            provider="replay",
            model=call.model,
            usage=call.usage.model_copy(update={"cost": 0.0, "unpriced_calls": 0}),
            unapplied=call.unapplied,
            prompt_changed=call.prompt_changed or not same_prompt,
        )
