"""A server that someone else started, and that may hold their data."""

import asyncio
import hashlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

from audit.cache import cache_root
from audit.frameworks.backends.base import Backend
from audit.frameworks.backends.leases import Leases
from audit.frameworks.backends.users import Users
from audit.frameworks.services import Service

CONNECT_SECONDS = 5


def at_host(url: str, host: str) -> str:
    parts = urlsplit(url)
    return parts._replace(netloc=f"{host}:{parts.port}").geturl()


class SharedServer(Backend):
    def __init__(
        self, service: Service, address: dict[str, str], leases: Leases, users: Users
    ) -> None:
        self._users = users
        self._service, self._address, self._leases = service, address, leases
        self.gateway_host: str | None = None
        """Set if the server itself calls the gateway."""

    def as_seen_by_server(self, gateway_url: str) -> str:
        return at_host(gateway_url, self.gateway_host) if self.gateway_host else gateway_url

    def worker_environment(self) -> dict[str, str]:
        scheme = self._address["url"].partition(":")[0].lower()
        return {"AUDIT_BACKEND_USES_TLS": "1"} if scheme == "https" or "+s" in scheme else {}

    async def address(self) -> dict[str, str]:
        return self._address

    async def failed_since(self, address: dict[str, str]) -> bool:
        return not await self.is_up()

    async def is_up(self) -> bool:
        host, port = self._service.host_and_port(self._address["url"])
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                _, connection = await asyncio.open_connection(host, port)
        except OSError:
            return False
        connection.close()
        return True

    def without_secrets(self, text: str) -> str:
        secret = self._address[self._service.secret]
        return text.replace(secret, "[hidden]") if secret else text

    def lease(self, store_name: str) -> None:
        self._leases.take(store_name)

    def release(self, store_name: str) -> None:
        self._leases.release(store_name)

    async def leftovers(self) -> list[str]:
        names = self._leases.names()
        return names if names and await self.is_up() else []

    def leave(self) -> bool:
        return self._users.leave()


@asynccontextmanager
async def shared_server(service: Service, adapter_name: str) -> AsyncIterator[SharedServer]:
    address = service.address()
    # Only the adapter that made a store knows how to remove it.
    place = hashlib.sha256(address["url"].encode()).hexdigest()[:12]
    root = cache_root() / "leases" / f"{adapter_name}-{place}"
    with Leases.hold(root) as leases:
        async with Users.join(Path(f"{root}.users")) as users:
            server = SharedServer(service, address, leases, users)
            if not await server.is_up():
                raise service.is_down(address["url"])
            yield server
