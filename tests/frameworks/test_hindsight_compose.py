"""Hindsight on a PostgreSQL that someone else started, reached over TCP with a password."""

import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import quote

import pytest

import audit
from audit.frameworks.backends import postgres
from audit.inputs.suites import select
from audit.run_folder.folder import RunFolder
from tests.support.processes import invoke, wait_for
from tests.support.stand_in import StandIn
from tests.support.writers import echoing

pytestmark = [pytest.mark.e2e, pytest.mark.slow, pytest.mark.xdist_group("hindsight")]

SCENARIOS = select(suite="quick", limit=2).scenarios
TWO = {"system": "hindsight", "backend": "compose", "suite": "quick", "limit": 2}
PASSWORD = "p@ss/word:100%"
OVER_TCP = """
import sys
from pathlib import Path
from audit.frameworks.backends import postgres_server as server

downloaded, port, password = sys.argv[1:]
Path("password").write_text(password)
server.INITDB += ("--auth-host=scram-sha-256", "--pwfile=password")
server.SETTINGS += ("--listen_addresses=127.0.0.1", f"--port={port}")
server.main(Path(downloaded))
"""


@pytest.fixture(scope="module")
def server():
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = str(free.getsockname()[1])
    with (
        tempfile.TemporaryDirectory(dir=postgres.scratch_parent()) as scratch,
        pytest.MonkeyPatch.context() as patch,
    ):
        home, downloaded = Path(scratch, "server"), postgres.download()
        arguments = [sys.executable, "-c", OVER_TCP, downloaded, port, PASSWORD]
        process = subprocess.Popen(**postgres.command(downloaded, home) | {"args": arguments})
        try:
            wait_for(process, lambda: postgres.is_ready(home), seconds=300)
            patch.setenv("AUDIT_HINDSIGHT_URL", f"postgresql://127.0.0.1:{port}/postgres")
            patch.setenv("AUDIT_HINDSIGHT_USER", postgres.USER)
            yield [home / "programs/bin/pg_dump", "-h", home, "-p", port, "-U", postgres.USER]
        finally:
            process.send_signal(signal.SIGQUIT)
            process.wait()


def test_it_runs_and_leaves_no_bank_behind(server, tmp_path, monkeypatch):
    monkeypatch.setenv("AUDIT_HINDSIGHT_PASSWORD", PASSWORD)
    with StandIn(echoing(SCENARIOS)) as writer:
        audit.run(**TWO, **writer.options, out=tmp_path)
    stored = {memory.text for each in RunFolder(tmp_path).trials() for memory in each.memories}
    assert stored == {each.said for each in SCENARIOS}
    left = subprocess.check_output([*server, "--data-only", "postgres"], text=True)
    assert "memory_units" in left
    assert "lapse_audit_" not in left and SCENARIOS[0].witness not in left


def test_a_wrong_password_is_named_and_never_shown(server, tmp_path, monkeypatch):
    wrong = f"not {PASSWORD}"
    monkeypatch.setenv("AUDIT_HINDSIGHT_PASSWORD", wrong)
    with StandIn(None) as writer:
        flags = [f"--{name}={value}" for name, value in TWO.items()]
        done = invoke("run", *flags, *writer.flags, "--out", tmp_path)
    assert (done.exit_code, writer.count) == (2, 0)
    told = done.output + "".join(file.read_text() for file in tmp_path.iterdir())
    assert "password" in told
    assert wrong not in told and quote(wrong, safe="") not in told
