"""Where a framework keeps its data: in its own process, on a server of ours, or on a shared one."""

from contextlib import AbstractAsyncContextManager, nullcontext

from audit.systems.adapter import Adapter
from audit.systems.backends.base import Backend
from audit.systems.backends.services import SERVICES
from audit.systems.backends.shared import shared_server
from audit.systems.environment import Environment

__all__ = ["Backend", "open_backend"]


def open_backend(
    name: str, adapter: Adapter, environment: Environment, gateway_url: str
) -> AbstractAsyncContextManager[Backend]:
    if adapter.server and name == "compose":
        return shared_server(SERVICES[adapter.server], adapter.name)
    return nullcontext(Backend())
