"""What a Letta server that someone else started must show before it is trusted with a run."""

import ipaddress
import os
import socket
from collections.abc import Awaitable, Callable, Iterator

import aiohttp
import psutil

from audit.errors import AuditError
from audit.frameworks.backends.services import SERVICES
from audit.frameworks.backends.shared import at_host

Listen = Callable[[str], Awaitable[None]]
"""Opens the gateway's port on one more address of this machine."""

HOST_VARIABLE = "AUDIT_GATEWAY_HOST"
FORWARDED = "host.docker.internal"  # to loopback, by Docker Desktop
ANSWER_SECONDS = 20


async def vet(address: dict[str, str], version: str, gateway_url: str, listen: Listen) -> str:
    """Gives the host name by which the server reaches the gateway."""
    password = {"Authorization": f"Bearer {address['password']}"} if address["password"] else {}
    timeout = aiohttp.ClientTimeout(ANSWER_SECONDS)
    async with aiohttp.ClientSession(headers=password, timeout=timeout) as session:
        await _require_version(session, address["url"], version)
        tried = []
        for host, is_ours in _routes():
            if is_ours:
                await listen(host)
            if await _can_call(session, address["url"], at_host(gateway_url, host)):
                return host
            tried.append(host)
    raise AuditError(
        f"The Letta server cannot reach audit's gateway at {' or '.join(tried)}. Set "
        f"{HOST_VARIABLE} to this machine's address as the server sees it, and check the firewall."
    )


async def _require_version(session: aiohttp.ClientSession, url: str, wanted: str) -> None:
    """A run is labelled with the version that was asked for, so no other may answer."""
    try:
        async with session.get(f"{url}/v1/health/", raise_for_status=True) as response:
            running = (await response.json())["version"]
    except (aiohttp.ClientError, TimeoutError, ValueError, KeyError, TypeError):
        raise SERVICES["letta"].is_down(url) from None
    if running != wanted:
        raise AuditError(
            f"The Letta server at {url} is version {running}, not {wanted}. "
            f"Use --system letta@{running}, or leave out --backend compose."
        )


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


async def _can_call(session: aiohttp.ClientSession, url: str, gateway_url: str) -> bool:
    """To check a provider, the server lists its models. That stores nothing and costs nothing."""
    provider = {"provider_type": "openai", "api_key": "unused", "base_url": gateway_url}
    try:
        async with session.post(f"{url}/v1/providers/check", json=provider) as response:
            if response.status == 401:
                variable = SERVICES["letta"].variable("password")
                raise AuditError(f"The Letta server at {url} wants its password in {variable}.")
            return response.ok
    except (aiohttp.ClientError, TimeoutError):
        return False
