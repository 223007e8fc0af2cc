"""Opens clients, so that the models of one provider share its rate and all share one budget."""

from contextlib import AsyncExitStack

import aiohttp

from audit.llm import local
from audit.llm.budget import Budget
from audit.llm.client import Client
from audit.llm.endpoint import Endpoint
from audit.llm.local.process import local_server
from audit.llm.spec import LOCAL, WriterSpec
from audit.llm.throttle import Throttle

DEADLINE_SECONDS = 180


class Clients(AsyncExitStack):
    def __init__(self, *, budget: Budget, concurrency: int | None) -> None:
        super().__init__()
        self._budget = budget
        self._concurrency = concurrency
        self._throttles: dict[str, Throttle] = {}

    async def open(self, spec: WriterSpec, temperature: float | None) -> Client:
        url, concurrency, deadline = spec.provider.address, self._concurrency, DEADLINE_SECONDS
        if spec.provider is LOCAL:
            url = await self.enter_async_context(local_server(local.MODELS[spec.model]))
            concurrency, deadline = 1, local.DEADLINE_SECONDS
        endpoint = Endpoint(url, spec.provider)
        session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            # A proxy from the environment would capture calls to this machine too.
            trust_env=not endpoint.is_loopback,
        )
        return Client(
            spec,
            endpoint=endpoint,
            session=await self.enter_async_context(session),
            throttle=self._throttles.setdefault(url, Throttle(concurrency)),
            budget=self._budget,
            temperature=temperature,
            deadline=deadline,
        )
