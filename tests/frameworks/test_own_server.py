"""An adapter that declares a server in its own file."""

import pytest

import audit

pytestmark = pytest.mark.e2e

STORE = """
class Store:
    def __init__(self, setup):
        reach(setup.backend)

    def write(self, said, when):
        pass

    def memories(self):
        return []
"""
SERVES = """
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.request import urlopen

def serve(backend, announce):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if self.path == "/" + backend["password"] else 401)
            self.end_headers()

    server = HTTPServer(("127.0.0.1", 0), Handler)
    announce(f"http://127.0.0.1:{server.server_port}")
    server.serve_forever()

def reach(backend):
    urlopen("{url}/{password}".format(**backend)).close()
"""
ON_POSTGRES = """
import socket, struct

def reach(backend):
    hello = b"\\0\\3\\0\\0user\\0%s\\0database\\0postgres\\0\\0" % backend["postgres_user"].encode()
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(backend["postgres_host"] + "/.s.PGSQL.5432")
        connection.sendall(struct.pack("!i", len(hello) + 4) + hello)
        assert connection.recv(9) == b"R" + struct.pack("!ii", 8, 0), "it was not let in"
"""


@pytest.mark.parametrize(
    ("embedded", "code"),
    [("serve", SERVES), pytest.param("postgres", ON_POSTGRES, marks=pytest.mark.slow)],
    ids=["serve", "postgres"],
)
def test_what_it_declares_is_running_when_a_store_opens(embedded, code, tmp_path):
    header = (
        "/// adapter",
        "embeds = false",
        'server.name = "own"',
        'server.defaults = { url = "http://127.0.0.1:1", password = "" }',
        f'server.embedded = ["{embedded}"]',
        "///",
    )
    (tmp_path / "own.py").write_text("".join(f"# {line}\n" for line in header) + code + STORE)
    checks = {check.name: check[1:] for check in audit.doctor(system=tmp_path / "own.py")}
    assert checks["opens an empty store"] == ("ok", "")
