"""The OpenAI-compatible endpoint that frameworks call, with a secret path for each trial."""

import asyncio
import base64
import os
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager

from aiohttp import web

from audit.errors import AuditError
from audit.llm.calls import Json
from audit.llm.channel import Channel
from audit.llm.embedder import Embedder
from audit.llm.failures import CallFailed
from audit.llm.streams import as_events

LOOPBACK = "127.0.0.1"
BACKLOG = 1024
MAX_REQUEST_BYTES = 64 * 2**20
_MODELS = {"object": "list", "data": [{"id": "writer", "object": "model", "owned_by": "audit"}]}


class Gateway:
    def __init__(self, embedder: Embedder | None) -> None:
        self._embedder = embedder
        self._embedding = ThreadPoolExecutor(min(os.cpu_count() or 1, 4))
        self._channels: dict[str, Channel | None] = {}
        self._runner: web.AppRunner
        self._hosts = {LOOPBACK}
        self._port = 0

    @classmethod
    @asynccontextmanager
    async def start(cls, embedder: Embedder | None) -> AsyncIterator["Gateway"]:
        gateway = cls(embedder)
        app = web.Application(client_max_size=MAX_REQUEST_BYTES, middlewares=[_one_use_connection])
        app.router.add_route("*", "/{token}/v1/{operation:.+}", gateway._handle)
        runner = gateway._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await web.TCPSite(runner, LOOPBACK, 0, backlog=BACKLOG).start()
            gateway._port = runner.addresses[0][1]
            yield gateway
        finally:
            await runner.cleanup()
            gateway._embedding.shutdown(cancel_futures=True)

    async def also_listen_on(self, host: str) -> None:
        """One more address of this machine, for a container that cannot reach loopback."""
        if host not in self._hosts:
            self._hosts.add(host)
            try:
                await web.TCPSite(self._runner, host, self._port, backlog=BACKLOG).start()
            except OSError as error:
                raise AuditError(f"The gateway cannot listen on {host}: {error}") from None

    @contextmanager
    def url(self, channel: Channel | None = None) -> Iterator[str]:
        """A base URL that works inside the block. With no channel, it cannot reach the writer."""
        token = secrets.token_hex(16)
        self._channels[token] = channel
        try:
            yield f"http://{LOOPBACK}:{self._port}/{token}/v1"
        finally:
            del self._channels[token]

    async def _handle(self, request: web.Request) -> web.Response:
        if request.match_info["token"] not in self._channels:
            raise web.HTTPNotFound
        channel, operation = (
            self._channels[request.match_info["token"]],
            request.match_info["operation"],
        )
        try:
            if operation == "models":
                return web.json_response(_MODELS)
            if operation == "embeddings":
                return web.json_response(await self._embed(await request.json()))
            if operation != "chat/completions":
                raise CallFailed(f"the framework called /{operation}, which the gateway lacks")
            return await _chat(channel, await request.json())
        except Exception as error:
            if channel:
                failed = CallFailed(f"its call to /{operation} failed: {error}")
                channel.fail(error if isinstance(error, CallFailed) else failed)
            # No client retries a 400, and the retrying has been done.
            return web.json_response({"error": {"message": str(error)}}, status=400)

    async def _embed(self, request: Json) -> Json:
        if self._embedder is None:
            raise CallFailed("the framework asked for embeddings, and its adapter says it does not")
        texts = [request["input"]] if isinstance(request["input"], str) else request["input"]
        loop, data = asyncio.get_running_loop(), []
        for index, text in enumerate(texts):
            vector = await loop.run_in_executor(self._embedding, self._embedder.embed, text)
            packed = request.get("encoding_format") == "base64"
            embedding = base64.b64encode(vector.tobytes()).decode() if packed else vector.tolist()
            data.append({"object": "embedding", "index": index, "embedding": embedding})
        usage = {"prompt_tokens": 0, "total_tokens": 0}
        return {"object": "list", "model": "embedder", "data": data, "usage": usage}


async def _chat(channel: Channel | None, request: Json) -> web.Response:
    if channel is None:
        raise CallFailed("the writer is not available outside a trial")
    completion = await channel.ask(request)
    if request.get("stream"):
        return web.Response(text=as_events(completion, request), content_type="text/event-stream")
    return web.json_response(completion)


@web.middleware
async def _one_use_connection(
    request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
) -> web.StreamResponse:
    """Letta stalls for a minute on a connection that is kept alive."""
    response = await handler(request)
    response.force_close()
    return response
