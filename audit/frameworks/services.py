"""A server that an adapter needs, and the variables that name a user's own in its place."""

import os
from typing import Literal
from urllib.parse import urlsplit

from pydantic import ConfigDict, Field, model_validator

from audit.errors import AuditError
from audit.model import Record

_BOLT_PORTS = {f"{name}{tls}": 7687 for name in ("bolt", "neo4j") for tls in ("", "+s", "+ssc")}


class GatewayCheck(Record):
    """A POST that makes a server call the gateway, and that stores and costs nothing."""

    path: str
    body: dict[str, str]
    """`{gateway}` stands for the gateway's URL."""


class Service(Record):
    """The `server` table of an adapter's header. docs/adapters.md describes each key."""

    model_config = ConfigDict(extra="forbid")

    name: str = Field(pattern=r"^\w+$")
    """In docker-compose.yml, and in the names of its variables."""
    defaults: dict[str, str]
    """The keys of `setup.backend`, as docker-compose.yml sets the server up."""
    secret: str = "password"
    ports: dict[str, int] = {"http": 80, "https": 443}
    """The URL schemes that its client takes, each with the port that it then assumes."""
    embedded: tuple[Literal["postgres", "serve"], ...] = ()
    """What `--backend embedded` starts: a PostgreSQL, and the adapter's own `serve`."""
    version_path: str | None = None
    """Where a server that is the framework itself gives its `version`."""
    gateway_check: GatewayCheck | None = None
    """For a server that itself calls the writer."""

    @model_validator(mode="after")
    def _has_a_url_and_its_secret(self) -> "Service":
        if missing := {"url", self.secret} - self.defaults.keys():
            raise ValueError(f"its defaults need the key {min(missing)}")
        return self

    @property
    def title(self) -> str:
        return self.name.capitalize()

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
        return AuditError(f"No {self.title} server answers at {url}. {fix}")


# These belong to no one framework. A framework's own server is declared in its adapter.
DATABASES = {
    service.name: service
    for service in (
        Service(
            name="neo4j",
            defaults={
                "url": "bolt://127.0.0.1:7687",
                "user": "neo4j",
                "password": "lapse-audit-local",
            },
            ports=_BOLT_PORTS,
        ),
        Service(
            name="qdrant",
            defaults={"url": "http://127.0.0.1:6333", "key": ""},
            secret="key",
            ports={"http": 6333, "https": 6333},
        ),
    )
}
