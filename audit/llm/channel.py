"""One job's channel to a model. Every call is checked and saved before anyone sees its reply."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from datetime import date
from typing import Protocol
from uuid import uuid4

from audit.llm.calls import Answer, Call, Json, Wasted
from audit.llm.failures import CallFailed
from audit.llm.prompts import digest, fingerprint, settings_of, text_of
from audit.llm.replies import fault_in
from audit.llm.tool_calls import ToolCalls
from audit.model import Usage

MAX_CALLS = 200
"""For one write. It stops an agent that loops."""


class Model(Protocol):
    async def answer(
        self, request: Json, number: int, fingerprint: str, wasted: Wasted
    ) -> Answer: ...


class Ledger(Protocol):
    def reusable(self, job: str) -> list[Call]: ...

    def save(self, call: Call, messages: list[Json] | None = None) -> None: ...


class Channel:
    def __init__(
        self,
        job: str,
        model: Model,
        ledger: Ledger,
        volatile: tuple[re.Pattern[str], ...] = (),
        day: date | None = None,
    ) -> None:
        self.calls: list[Call] = []
        self.texts_sent: list[str] = []
        """What the model was told before it had used a tool, so in time to shape its notes."""
        self.failure: Exception | None = None
        """The first thing that went wrong, however the framework then hid it."""
        self.failed = asyncio.Event()
        self.check: Callable[[Json, Json], Awaitable[str | None]] | None = None
        """Says why a reply to a request has the wrong shape."""
        self._job, self._model, self._ledger, self._volatile = job, model, ledger, volatile
        self._day = day
        self._paid_for = [call for call in ledger.reusable(job) if call.day == day]
        self._tool_calls = ToolCalls()
        self._pending: dict[str, asyncio.Task[Json]] = {}
        self._asked = self._asked_before_write = 0
        self._before_failure: int | None = None

    @property
    def usage(self) -> Usage:
        return sum((call.usage for call in self.calls), Usage())

    @property
    def is_waiting(self) -> bool:
        return bool(self._pending)

    async def ask(self, request: Json) -> Json:
        """The chat completion for a request. After one failure, nothing more is bought."""
        if self.failure:
            raise self.failure
        # A framework that loses patience and asks again joins the call that is under way.
        key = digest(request)
        if key not in self._pending:
            self._pending[key] = asyncio.create_task(self._exchange(request))
            self._pending[key].add_done_callback(lambda task: self._settle(key, task))
        return await asyncio.shield(self._pending[key])

    async def text_for(self, messages: list[Json]) -> str:
        """The reply to a question in plain text. The call ends if its caller is cancelled."""
        completion = await self._exchange({"messages": messages})
        return str(completion["choices"][0]["message"].get("content") or "")

    def start_write(self) -> None:
        self._asked_before_write = self._asked

    def fail(self, failure: Exception) -> None:
        if self.failure is None:
            self.failure, self._before_failure = failure, len(self.calls)
        self.failed.set()

    async def drain(self) -> None:
        """Wait for the calls in flight, so that their replies are saved."""
        await asyncio.gather(*self._pending.values(), return_exceptions=True)

    def abandon(self) -> None:
        for task in self._pending.values():
            task.cancel()

    def reject_replies(self, reason: str) -> None:
        """The framework choked on one of those that it had by then, so none may be reused."""
        for call in self.calls[: self._before_failure]:
            self._ledger.save(call.model_copy(update={"fault": reason}))

    def _settle(self, key: str, task: asyncio.Task[Json]) -> None:
        del self._pending[key]
        if not task.cancelled() and isinstance(failure := task.exception(), Exception):
            self.fail(failure)

    async def _exchange(self, request: Json) -> Json:
        self._asked += 1
        if self._asked - self._asked_before_write > MAX_CALLS:
            raise CallFailed(f"the framework made over {MAX_CALLS} calls in one write")
        if not any(message.get("role") == "tool" for message in request["messages"]):
            self.texts_sent.extend(map(text_of, request["messages"]))
        number, asked = self._asked, fingerprint(request["messages"], self._volatile)
        # A crash can come between saving a bad reply and marking it, so each is checked again.
        while call := self._take_paid_for(asked):
            if not await self._mark_if_unusable(request, call):
                self.calls.append(call)
                return self._completion(call)
        call = await self._buy(request, number, asked)
        self.calls.append(call)
        if fault := await self._mark_if_unusable(request, call):
            raise CallFailed(f"unusable reply: {fault}")
        return self._completion(call)

    async def _mark_if_unusable(self, request: Json, call: Call) -> str | None:
        fault = call.fault or fault_in(request, call)
        if self.check and not fault:
            fault = await self.check(request, call.reply)
        if fault:
            self._ledger.save(call.model_copy(update={"fault": fault}))
        return fault

    def _take_paid_for(self, asked: str) -> Call | None:
        for call in self._paid_for:
            if call.fingerprint == asked:
                self._paid_for.remove(call)
                return call
        return None

    async def _buy(self, request: Json, number: int, asked: str) -> Call:
        messages = request["messages"]

        def saved(answer: Answer) -> Call:
            call = Call(
                **dict(answer),
                id=uuid4().hex[:16],
                job=self._job,
                number=number,
                fingerprint=asked,
                day=self._day,
                prompt=tuple(map(digest, messages)),
                settings=settings_of(request),
            )
            self._ledger.save(call, messages)
            return call

        restored = self._tool_calls.for_provider(request)
        return saved(await self._model.answer(restored, number, asked, wasted=saved))

    def _completion(self, call: Call) -> Json:
        message = self._tool_calls.for_framework(call)
        finish_reason = "tool_calls" if "tool_calls" in message else "stop"
        return {
            "id": f"chatcmpl-{call.id}",
            "object": "chat.completion",
            "created": 0,
            "model": "writer",
            "choices": [{"index": 0, "message": message, "finish_reason": finish_reason}],
            "usage": {
                "prompt_tokens": call.usage.input_tokens,
                "completion_tokens": call.usage.output_tokens,
                "total_tokens": call.usage.input_tokens + call.usage.output_tokens,
            },
        }
