"""Where a framework keeps its data: in its own process, on a server of ours, or on a shared one."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module

from audit.errors import AuditError
from audit.frameworks.adapter import Adapter
from audit.frameworks.backends import postgres
from audit.frameworks.backends.base import Backend
from audit.frameworks.backends.own import own_server
from audit.frameworks.backends.shared import shared_server
from audit.frameworks.backends.vetting import Listen, vet
from audit.frameworks.environment import Environment

__all__ = ["Backend", "Listen", "open_backend", "require_platform"]


def require_platform(name: str, adapter: Adapter) -> None:
    if name == "embedded" and adapter.service and "postgres" in adapter.service.embedded:
        postgres.require_platform()
    if adapter.sandbox is not None:
        _require_sandbox(adapter.name, adapter.sandbox)


def _require_sandbox(system: str, programs: tuple[str, ...]) -> None:
    if cause := import_module("audit.adapters.sandbox").why_unavailable(programs):
        raise AuditError(
            f"{system} runs its model's shell commands unasked, so it needs a sandbox: {cause}."
        )


@asynccontextmanager
async def open_backend(
    name: str, adapter: Adapter, environment: Environment, gateway_url: str, listen: Listen
) -> AsyncIterator[Backend]:
    service = adapter.service
    if service and name == "compose":
        async with shared_server(service, adapter.name) as shared:
            shared.gateway_host = await vet(adapter, environment.version, gateway_url, listen)
            yield shared
    elif service and service.embedded:
        async with own_server(adapter, environment) as own:
            yield own
    else:
        yield Backend()
