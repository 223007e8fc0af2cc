"""`--backend compose`: finding a server, and leaving it as it was."""

import asyncio
import json
import shutil
import socket
import subprocess
from pathlib import Path

import pytest
import yaml

import audit
from audit.frameworks.adapter import built_in_adapters, known_services
from audit.frameworks.backends.leases import Leases
from audit.frameworks.backends.users import Users
from audit.inputs.suites import select
from audit.run_folder.folder import RunFolder
from tests.support.processes import assert_all_end, invoke, start, wait_for
from tests.support.qdrant_stand_in import qdrant_stand_in
from tests.support.stand_in import StandIn
from tests.support.writers import echoing

SERVICES = known_services()
COMPOSE_FILE = Path(__file__).parents[2] / "docker-compose.yml"
SCENARIOS = select(suite="quick", limit=4).scenarios
FOUR = ("--suite", "quick", "--limit", 4, "--backend", "compose")
KEY = "planted-server-key"


@pytest.fixture
def qdrant(monkeypatch):
    with qdrant_stand_in(KEY) as server:
        monkeypatch.setenv("AUDIT_QDRANT_URL", server.url)
        monkeypatch.setenv("AUDIT_QDRANT_KEY", KEY)
        yield server


@pytest.fixture
def writer():
    with StandIn(echoing(SCENARIOS)) as stand_in:
        yield stand_in


def needing(server, folder):
    """A user's adapter that names a server, and needs nothing installed."""
    direct = built_in_adapters()["direct"].file.read_text()
    (folder / "own.py").write_text(direct.replace('name = "direct"', f'server = "{server}"'))
    return folder / "own.py"


def everything_in(folder):
    return "".join(file.read_text() for file in folder.iterdir())


class TestComposeFile:
    services = yaml.safe_load(COMPOSE_FILE.read_text())["services"]

    @pytest.mark.parametrize("service", SERVICES.values(), ids=SERVICES)
    def test_each_server_is_pinned_checked_and_where_audit_looks(self, service):
        described = self.services[service.name]
        host, port = service.host_and_port(service.defaults["url"])
        assert (host, described["ports"]) == ("127.0.0.1", [f"127.0.0.1:{port}:{port}"])
        assert described["image"].partition(":")[2].count(".") == 2
        assert described["healthcheck"]["test"]

    def test_qdrant_may_open_many_files(self):
        assert min(self.services["qdrant"]["ulimits"]["nofile"].values()) >= 10_000

    def test_it_agrees_with_audits_defaults(self):
        assert self.services["letta"]["image"].endswith(built_in_adapters()["letta"].versions[-1])
        login = "{user}/${{AUDIT_NEO4J_PASSWORD:-{password}}}".format(**SERVICES["neo4j"].defaults)
        assert self.services["neo4j"]["environment"]["NEO4J_AUTH"] == login

    @pytest.mark.skipif(not shutil.which("docker-compose"), reason="needs docker-compose")
    def test_docker_compose_accepts_it(self):
        read = subprocess.check_output(
            ["docker-compose", "--file", COMPOSE_FILE, "config", "--format", "json"]
        )
        assert json.loads(read)["services"].keys() == SERVICES.keys()


@pytest.mark.parametrize("server", SERVICES)
def test_a_server_that_is_down_is_named_with_its_command(server, writer, tmp_path, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"{SERVICES[server].defaults['url'].rpartition(':')[0]}:{closed.getsockname()[1]}"
        monkeypatch.setenv(f"AUDIT_{server.upper()}_URL", url)
        system = needing(server, tmp_path)
        done = invoke("run", "--system", system, *FOUR, *writer.flags, "--out", tmp_path / "run")
    assert (done.exit_code, writer.count) == (2, 0)
    assert f"docker compose up -d --wait {server}" in done.stderr


@pytest.mark.parametrize(
    "url",
    [f"bolt://neo4j:{KEY}@127.0.0.1:1", f"bolt://127.0.0.1:{KEY}", "127.0.0.1:1", "bolt://[", " "],
)
def test_a_bad_url_is_refused_and_not_repeated(url, monkeypatch):
    monkeypatch.setenv("AUDIT_NEO4J_URL", url)
    with pytest.raises(audit.AuditError, match="AUDIT_NEO4J_URL") as refusal:
        SERVICES["neo4j"].address()
    assert KEY not in str(refusal.value)


def test_an_adapter_that_names_no_server_just_runs(writer, tmp_path):
    assert (
        invoke("run", "--system", "direct", *FOUR, *writer.flags, "--out", tmp_path).exit_code == 0
    )


@pytest.mark.parametrize(
    "version",
    [
        "0.1.118",
        pytest.param("1.0.11", marks=pytest.mark.slow),
        pytest.param("2.0.19", marks=pytest.mark.slow),
        "2.2.1",
    ],
)
@pytest.mark.e2e
def test_mem0_makes_and_removes_only_its_own_collections(version, qdrant, writer, tmp_path):
    theirs = {"mem0": ["a point"], "lapse_audit_of_someone_else": []}
    qdrant.collections.update(theirs)
    done = invoke("run", "--system", f"mem0@{version}", *FOUR, *writer.flags, "--out", tmp_path)
    assert done.exit_code == 0
    for trial in RunFolder(tmp_path).trials():
        assert [memory.text for memory in trial.memories] == [trial.scenario.said]
    assert len(qdrant.created) > len(SCENARIOS)
    assert all(name.startswith("lapse_audit_") for name in qdrant.created)
    assert qdrant.collections == theirs
    assert KEY not in everything_in(tmp_path)


@pytest.mark.e2e
def test_a_key_that_the_server_echoes_is_hidden(qdrant, writer, tmp_path, monkeypatch):
    monkeypatch.setattr("audit.frameworks.backends.shared.cache_root", lambda: tmp_path)
    qdrant.key = "another"
    done = invoke("run", "--system", "mem0", *FOUR, *writer.flags, "--out", tmp_path / "run")
    assert (done.exit_code, writer.count) == (2, 0)
    assert "[hidden] is not the key" in done.stderr
    assert KEY not in done.output + everything_in(tmp_path / "run")


@pytest.mark.e2e
def test_the_next_run_removes_what_a_crash_left(qdrant, writer, tmp_path):
    command = ("run", "--system", "mem0", *FOUR, *writer.flags, "--out", tmp_path)
    sound, writer.respond = writer.respond, lambda seen: asyncio.sleep(600)
    crashing = start(*command)
    wait_for(crashing, lambda: writer.count)
    everyone = [crashing, *crashing.children(recursive=True)]
    crashing.suspend()
    for process in reversed(everyone):  # the workers first, so that they cannot tidy up
        process.kill()
    crashing.communicate()
    assert_all_end(everyone)
    qdrant.collections[f"{min(qdrant.collections)}_entities"] = []

    writer.respond = sound
    assert invoke(*command).exit_code == 0
    assert qdrant.collections == {}


def test_leases_pass_on_only_from_an_audit_that_has_ended(tmp_path):
    with Leases.hold(tmp_path) as first:
        first.take("left")
        first.take("removed")
        first.release("removed")
        with Leases.hold(tmp_path) as meanwhile:
            assert meanwhile.names() == []
    with Leases.hold(tmp_path) as later:
        assert later.names() == ["left"]
        later.release("left")
    assert list(tmp_path.iterdir()) == []


def test_only_the_last_audit_to_leave_a_server_tidies_it(tmp_path):
    async def leave_in_turn():
        async with Users.join(tmp_path / "users") as first, Users.join(tmp_path / "users") as last:
            return first.leave(), last.leave()

    assert asyncio.run(leave_in_turn()) == (False, True)
