"""What a server that someone else started must show before it is trusted with a run."""

import ipaddress
import os
import socket
from collections.abc import Awaitable, Callable, Iterator

import aiohttp
import psutil

from audit.errors import AuditError
from audit.frameworks.adapter import Adapter
from audit.frameworks.backends.shared import at_host
from audit.frameworks.services import Service

Listen = Callable[[str], Awaitable[None]]
"""Opens the gateway's port on one more address of this machine."""

HOST_VARIABLE = "AUDIT_GATEWAY_HOST"
FORWARDED = "host.docker.internal"  # to loopback, by Docker Desktop
ANSWER_SECONDS = 20


async def vet(adapter: Adapter, version: str, gateway_url: str, listen: Listen) -> str | None:
    """Gives the host name by which the server reaches the gateway, if it has to."""
    service = adapter.service
    assert service
    address = service.address()
    url, secret = address["url"], address[service.secret]
    login = {"Authorization": f"Bearer {secret}"} if secret else {}
    timeout = aiohttp.ClientTimeout(ANSWER_SECONDS)
    async with aiohttp.ClientSession(headers=login, timeout=timeout) as session:
        # A run is labelled with the version that was asked for, so no other may answer.
        if service.version_path and (running := await _version(session, service, url)) != version:
            raise AuditError(
                f"The {service.title} server at {url} is version {running}, not {version}. Use "
                f"--system {adapter.server_owner.name}@{running}, or leave out --backend compose."
            )
        if not service.gateway_check:
            return None
        tried = []
        for host, is_ours in _routes():
            if is_ours:
                await listen(host)
            if await _can_call(session, service, url, at_host(gateway_url, host)):
                return host
            tried.append(host)
    raise AuditError(
        f"The {service.title} server cannot reach audit's gateway at {' or '.join(tried)}. Set "
        f"{HOST_VARIABLE} to this machine's address as the server sees it, and check the firewall."
    )


async def _version(session: aiohttp.ClientSession, service: Service, url: str) -> str:
    try:
        async with session.get(f"{url}{service.version_path}", raise_for_status=True) as response:
            return str((await response.json())["version"])
    except (aiohttp.ClientError, TimeoutError, ValueError, KeyError, TypeError):
        raise service.is_down(url) from None


def _routes() -> Iterator[tuple[str, bool]]:
    """Hosts to try, narrowest first, and whether the gateway must listen there too."""
    if chosen := os.environ.get(HOST_VARIABLE):
        yield chosen, _is_address(chosen)
        return
    yield "127.0.0.1", False
    yield FORWARDED, False
    for bridge in psutil.net_if_addrs().get("docker0", []):
        if bridge.family == socket.AF_INET:
            yield bridge.address, True


def _is_address(host: str) -> bool:
    """A name is taken to be one that a container engine forwards to loopback."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return False
    if address.is_unspecified or address.version != 4:
        raise AuditError(f"{HOST_VARIABLE} must be one IPv4 address of this machine, not {host}.")
    return True


async def _can_call(
    session: aiohttp.ClientSession, service: Service, url: str, gateway_url: str
) -> bool:
    check = service.gateway_check
    assert check
    body = {key: value.replace("{gateway}", gateway_url) for key, value in check.body.items()}
    try:
        async with session.post(f"{url}{check.path}", json=body) as response:
            if response.status == 401:
                raise AuditError(
                    f"The {service.title} server at {url} wants its {service.secret} in "
                    f"{service.variable(service.secret)}."
                )
            return response.ok
    except (aiohttp.ClientError, TimeoutError):
        return False
