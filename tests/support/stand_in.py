"""A loopback OpenAI-compatible server that stands in for a model."""

import asyncio
import inspect
import threading
from dataclasses import dataclass

from aiohttp import web


@dataclass
class Seen:
    """A request, as the provider received it."""

    body: dict
    headers: dict
    http: web.Request

    @property
    def text(self):
        return "\n".join(str(message.get("content")) for message in self.body["messages"])


def completion(message, finish_reason="stop", usage=None, **extra):
    message = {"content": message} if isinstance(message, str) else message
    choice = {"message": {"role": "assistant"} | message, "finish_reason": finish_reason}
    usage = {"prompt_tokens": 100, "completion_tokens": 10} | (usage or {})
    return web.json_response({"model": "stand-in", "choices": [choice], "usage": usage} | extra)


def failure(status, message="failed", **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return web.json_response({"error": {"message": message}}, status=status, headers=headers)


class StandIn:
    """`respond(seen)`, which may be async, gives a reply's text, its message, or a response."""

    def __init__(self, respond, latency=0.0, keep_requests=True):
        self.respond = respond
        self.latency = latency
        self.requests = []
        self.count = self.in_flight = self.most_in_flight = 0
        self._keep_requests = keep_requests
        self._loop = asyncio.new_event_loop()

    def __enter__(self):
        app = web.Application(client_max_size=2**26)
        app.router.add_post("/v1/chat/completions", self._handle)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, handler_cancellation=True)
        self._loop.run_until_complete(self._runner.setup())
        site = web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024)
        self._loop.run_until_complete(site.start())
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/v1"
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @property
    def options(self):
        """Keywords for `audit.run`."""
        return {"writer": "stand-in", "writer_url": self.url}

    @property
    def flags(self):
        return ["--writer", "stand-in", "--writer-url", self.url]

    async def _handle(self, request):
        seen = Seen(await request.json(), dict(request.headers), request)
        self.count += 1
        if self._keep_requests:
            self.requests.append(seen)
        self.in_flight += 1
        self.most_in_flight = max(self.most_in_flight, self.in_flight)
        try:
            reply = self.respond(seen)
            reply = await reply if inspect.isawaitable(reply) else reply
            reply = reply if isinstance(reply, web.StreamResponse) else completion(reply)
            await asyncio.sleep(self.latency if reply.status == 200 else 0)
            return reply
        finally:
            self.in_flight -= 1
