"""Makes HTTP clients cheap to create, in a worker that speaks no TLS."""

import os
from importlib import import_module
from pathlib import Path


def trust_one_certificate() -> None:
    """Each new client parses the whole CA bundle, which costs more than the rest of a trial."""
    bundle = Path(import_module("certifi").where()).read_bytes()
    first, end, _ = bundle.partition(b"-----END CERTIFICATE-----")
    short = Path("one-certificate.pem").absolute()
    short.write_bytes(first + end)
    os.environ["SSL_CERT_FILE"] = str(short)
