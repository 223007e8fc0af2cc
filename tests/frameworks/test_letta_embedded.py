"""The Letta server and PostgreSQL that audit installs, starts and ends by itself."""

import asyncio
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

import audit
from audit.frameworks.backends import postgres
from audit.frameworks.backends.own import own_server
from audit.frameworks.environment import Environment, prepare_environment
from audit.frameworks.spec import parse_system
from audit.inputs.suites import select
from audit.run_folder.folder import RunFolder
from tests.support.processes import assert_all_end, invoke, start, wait_for, wait_until
from tests.support.stand_in import StandIn
from tests.support.writers import echoing, scripted

pytestmark = pytest.mark.e2e

SCENARIOS = select(suite="quick", limit=4).scenarios
FOUR = ("run", "--system", "letta", "--suite", "quick", "--limit", "4")
PATIENCE = 600
POSTMASTER, SERVER, WATCHDOG = "bin/postgres -k", "launch.py server", "watchdog.py"


def named(text, parent):
    for process in parent.children(recursive=True):
        with suppress(psutil.Error):
            if text in " ".join(process.cmdline()):
                return process
    return None


def assert_each_stored_once(folder):
    stored = [[memory.text for memory in trial.memories] for trial in RunFolder(folder).trials()]
    assert sorted(stored) == sorted([scenario.said] for scenario in SCENARIOS)


@pytest.mark.slow
def test_the_papers_notes_give_the_papers_figure(lapse_data, tmp_path):
    traces = lapse_data / "letta-deepseek.jsonl"
    rows = [json.loads(line) for line in traces.read_text().splitlines()]
    with StandIn(scripted({row["said"]: row["memories"] for row in rows})) as writer:
        options = ("--system", "letta@0.16.8", "--scenarios", traces, "--out", tmp_path)
        assert invoke("run", *options, *writer.flags).exit_code == 0

    stored = {t.scenario.id: [m.text for m in t.memories] for t in RunFolder(tmp_path).trials()}
    assert stored == {row["id"]: row["memories"] for row in rows}
    table = invoke("table", tmp_path, "--rules", "paper", "--format", "md").stdout
    assert "26/29" in table
    assert "Letta V1 server (retired) 0.16.8" in table.replace("\\", "")


@pytest.mark.parametrize(
    ("ending", "moment"),
    [
        (signal.SIGKILL, "starting"),
        (signal.SIGINT, "starting"),
        pytest.param(signal.SIGKILL, "writing", marks=pytest.mark.slow),
        pytest.param(signal.SIGINT, "writing", marks=pytest.mark.slow),
        pytest.param(None, "writing", marks=pytest.mark.slow),
    ],
)
def test_nothing_outlives_audit(ending, moment, tmp_path):
    looked, sound = threading.Event(), echoing(SCENARIOS)

    async def respond(seen):
        while not looked.is_set():
            await asyncio.sleep(0.05)
        return sound(seen)

    with StandIn(respond) as writer:
        planted = os.environ | {"LETTA_PG_URI": "planted", "OPENROUTER_API_KEY": "planted"}
        running = start(*FOUR, *writer.flags, "--out", tmp_path, env=planted)
        wait_for(running, lambda: named(POSTMASTER, running), PATIENCE)
        wait_for(running, lambda: moment == "starting" or writer.count, PATIENCE)
        everyone, server = running.children(recursive=True), named(SERVER, running)
        scratch, inherited = Path(server.cwd()).parent, server.environ()
        sockets = [*server.net_connections(), *named(POSTMASTER, running).net_connections()]
        running.send_signal(ending) if ending else looked.set()
        running.communicate()

    wait_until(lambda: not scratch.exists(), PATIENCE)
    assert_all_end(everyone)
    assert "planted" not in inherited.values()
    assert {each.laddr.ip for each in sockets} <= {"127.0.0.1"}
    assert (running.returncode == 0) == (ending is None)


@pytest.mark.slow
@pytest.mark.parametrize("victim", [POSTMASTER, SERVER, WATCHDOG])
def test_a_killed_server_is_started_again_and_nothing_is_bought_twice(victim, tmp_path):
    sound, doomed = echoing(SCENARIOS), []

    def respond(seen):
        if seen.body["messages"][-1]["role"] == "tool" and not doomed:
            watchdog = named(WATCHDOG, named("audit run", psutil.Process()))
            doomed.extend([watchdog, *watchdog.children(recursive=True)])
            named(victim, watchdog.parent()).kill()
        return sound(seen)

    with StandIn(respond, latency=1) as writer:
        running = start(*FOUR, *writer.flags, "--out", tmp_path)
        _, warnings = running.communicate()
    assert (running.returncode, writer.count) == (0, 2 * len(SCENARIOS))
    assert "Starting them again" in warnings
    assert_each_stored_once(tmp_path)
    assert_all_end(doomed)


OFFLINE = f"""
import subprocess, sys
from tests.support.stand_in import StandIn
from tests.support.writers import echoing
from audit.inputs.suites import select

subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
with StandIn(echoing(select(suite="quick", limit=4).scenarios)) as writer:
    command = [sys.executable, "-m", "audit", *{FOUR}, *writer.flags, "--out", sys.argv[1]]
    sys.exit(subprocess.call(command))
"""


@pytest.mark.slow
@pytest.mark.skipif(not (shutil.which("unshare") and shutil.which("ip")), reason="needs namespaces")
@pytest.mark.parametrize("user", [1000, 0])
def test_any_user_can_run_it_with_no_network(user, tmp_path):
    assert audit.doctor(system="mem0")  # fetches the embedder
    prepare_environment(parse_system("letta"))
    postgres.download()
    alone = ("unshare", "--net", f"--map-user={user}", f"--map-group={user}", "--keep-caps")
    subprocess.run([*alone, sys.executable, "-c", OFFLINE, tmp_path], check=True)
    assert_each_stored_once(tmp_path)


def test_a_server_that_cannot_start_is_refused_with_its_last_words():
    async def without_letta():
        async with own_server(parse_system("letta").adapter, Environment(Path(sys.executable), {})):
            pass

    with pytest.raises(audit.AuditError, match="No module named"):
        asyncio.run(without_letta())


class TestRefusedBeforeAnyDownload:
    @pytest.fixture(autouse=True)
    def empty_cache(self, tmp_path, monkeypatch):
        monkeypatch.setenv("AUDIT_CACHE", str(tmp_path / "cache"))
        yield
        assert not [path for path in tmp_path.glob("cache/*/*") if path.is_dir()]

    @pytest.mark.parametrize("version", ["latest", "0.32.13"])
    def test_letta_code(self, version, tmp_path):
        with pytest.raises(audit.AuditError, match=r"another product.*0\.16\.8"):
            audit.run(system=f"letta@{version}", writer="ollama:unused", out=tmp_path / "run")

    def test_a_platform_with_no_postgresql(self, tmp_path, monkeypatch):
        monkeypatch.setattr("platform.machine", lambda: "riscv64")
        with pytest.raises(audit.AuditError, match=r"riscv64.*--backend compose"):
            audit.run(system="letta", writer="ollama:unused", out=tmp_path / "run")

    def test_a_mirror_that_is_down(self, tmp_path, monkeypatch, caplog):
        from rattler import Channel

        caplog.set_level("INFO", "audit")
        monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
        (tmp_path / "rattler").mkdir()
        with socket.socket() as closed:
            closed.bind(("127.0.0.1", 0))
            mirror = f"http://127.0.0.1:{closed.getsockname()[1]}/"
            settings = f'mirrors."{Channel("conda-forge").base_url}" = ["{mirror}"]'
            (tmp_path / "rattler" / "config.toml").write_text(settings)
            with pytest.raises(audit.AuditError, match=r"(?s)install PostgreSQL.*compose"):
                postgres.download()
        assert "Downloading PostgreSQL and pgvector" in caplog.text
