"""The servers of docker-compose.yml, and the variables that name a user's own instead."""

import os
from dataclasses import dataclass
from urllib.parse import urlsplit

from audit.errors import AuditError

_WEB_PORTS = {"http": 80, "https": 443}
_BOLT_PORTS = {f"{name}{tls}": 7687 for name in ("bolt", "neo4j") for tls in ("", "+s", "+ssc")}


@dataclass(frozen=True)
class Service:
    name: str
    """In docker-compose.yml, and in an adapter's header."""
    defaults: dict[str, str]
    """The keys of `setup.backend`, as docker-compose.yml sets the server up."""
    secret: str
    ports: dict[str, int]
    """The URL schemes that its client takes, each with the port that it then assumes."""

    def variable(self, key: str) -> str:
        return f"AUDIT_{self.name}_{key}".upper()

    def address(self) -> dict[str, str]:
        address = {key: os.environ.get(self.variable(key)) or v for key, v in self.defaults.items()}
        self.host_and_port(address["url"])
        return address | {"url": address["url"].rstrip("/")}

    def host_and_port(self, url: str) -> tuple[str, int]:
        # Neither message repeats the URL, which may hold a password.
        if "@" in url:
            raise AuditError(
                f"{self.variable('url')} must not hold a user or a password. "
                f"Put the {self.secret} in {self.variable(self.secret)}."
            )
        try:
            parts = urlsplit(url)
            if parts.hostname and parts.scheme in self.ports and not parts.query:
                return parts.hostname, parts.port or self.ports[parts.scheme]
        except ValueError:
            pass
        raise AuditError(f"{self.variable('url')} must be a URL like {self.defaults['url']}.")

    def is_down(self, url: str) -> AuditError:
        start = f"`docker compose up -d --wait {self.name}`, beside audit's docker-compose.yml"
        variable = self.variable("url")
        fix = f"Start it with {start}, or set {variable} to a server of your own."
        if os.environ.get(variable):
            fix = f"Start your server, or unset {variable} and run {start}."
        return AuditError(f"No {self.name.capitalize()} server answers at {url}. {fix}")


SERVICES = {
    service.name: service
    for service in (
        Service(
            "neo4j",
            {"url": "bolt://127.0.0.1:7687", "user": "neo4j", "password": "lapse-audit-local"},
            secret="password",
            ports=_BOLT_PORTS,
        ),
        Service(
            "qdrant",
            {"url": "http://127.0.0.1:6333", "key": ""},
            secret="key",
            ports={"http": 6333, "https": 6333},
        ),
        Service(
            "letta",
            {"url": "http://127.0.0.1:8283", "password": ""},
            secret="password",
            ports=_WEB_PORTS,
        ),
    )
}
