"""Where a model is asked, and the secrets that go there and nowhere else."""

from base64 import b64encode
from urllib.parse import parse_qsl, unquote, urlsplit

from audit.errors import AuditError
from audit.llm.providers import Provider


class Endpoint:
    def __init__(self, address: str, provider: Provider) -> None:
        """No message quotes the address, which may hold a password."""
        variable = provider.address_variable
        if not is_base_url(address):
            raise AuditError(
                f"{variable} must be a base URL such as http://localhost:8000/v1. "
                "Percent-encode any /, ?, # or @ in its password."
            )
        parts, key = urlsplit(address), provider.key
        login, _, self.host = parts.netloc.rpartition("@")
        path = f"{parts.path.rstrip('/').removesuffix('/chat/completions')}/chat/completions"
        self.url = parts._replace(netloc=self.host, path=path).geturl()
        self.is_loopback = parts.hostname in ("localhost", "127.0.0.1", "::1")
        self.headers: dict[str, str] = {}
        self.keys = [value for name, value in parse_qsl(parts.query) if "version" not in name]
        self.passwords: list[str] = []
        """Unlike a key, a short one is real, but it may also be an ordinary word of a note."""
        if key and login:
            raise AuditError(
                f"{variable} holds a login and {provider.key_variable} is set, but a request can "
                "carry only one of them."
            )
        if key:
            if not key.isprintable():
                raise AuditError(f"{provider.key_variable} holds a line break or hidden character.")
            self.headers["Authorization"] = f"Bearer {key}"
            self.keys.append(key)
        if login:
            user, _, password = map(unquote, login.partition(":"))
            token = b64encode(f"{user}:{password}".encode(errors="replace")).decode()
            self.headers["Authorization"] = f"Basic {token}"
            self.keys.append(token)
            self.passwords.append(password or user)


def is_base_url(address: str) -> bool:
    try:
        parts = urlsplit(address)
        has_host = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        return False
    # A stray @ means that part of a password was taken for the host.
    return bool(has_host) and address.count("@") == parts.netloc.count("@") + address.count("/@")
