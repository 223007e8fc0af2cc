"""Where a framework keeps its data: in its own process, on a server of ours, or on a shared one."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from audit.frameworks.adapter import Adapter
from audit.frameworks.backends import postgres
from audit.frameworks.backends.base import Backend
from audit.frameworks.backends.own_letta import own_letta
from audit.frameworks.backends.services import SERVICES
from audit.frameworks.backends.shared import shared_server
from audit.frameworks.backends.shared_letta import Listen, vet
from audit.frameworks.environment import Environment

__all__ = ["Backend", "Listen", "open_backend", "require_platform"]


def require_platform(name: str, adapter: Adapter) -> None:
    if adapter.server == "letta" and name == "embedded":
        postgres.require_platform()


@asynccontextmanager
async def open_backend(
    name: str, adapter: Adapter, environment: Environment, gateway_url: str, listen: Listen
) -> AsyncIterator[Backend]:
    if adapter.server and name == "compose":
        async with shared_server(SERVICES[adapter.server], adapter.name) as shared:
            if adapter.server == "letta":
                address = await shared.address()
                shared.gateway_host = await vet(address, environment.version, gateway_url, listen)
            yield shared
    elif adapter.server == "letta":
        async with own_letta(environment) as own:
            yield own
    else:
        yield Backend()
