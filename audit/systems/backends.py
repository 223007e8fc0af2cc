"""Where a framework keeps its data."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from audit.systems.adapter import Adapter
from audit.systems.environment import Environment


class Backend:
    """A store inside the worker's own process, with nothing to start."""

    def worker_environment(self) -> dict[str, str]:
        return {}

    async def address(self) -> dict[str, str]:
        """The adapter's `setup.backend`. A server of our own is restarted first, if it died."""
        return {}

    async def failed_since(self, address: dict[str, str]) -> bool:
        """Whether an error is the server's doing, given the address that the store opened with."""
        return False

    @asynccontextmanager
    async def lease(self, store_name: str) -> AsyncIterator[None]:
        """Spans a store's life, so that one left on a shared server can be removed later."""
        yield


@asynccontextmanager
async def open_backend(
    name: str, adapter: Adapter, environment: Environment, gateway_url: str
) -> AsyncIterator[Backend]:
    yield Backend()
