"""Our sandbox, against files and servers that each test sets up."""

import asyncio
import sys
import uuid

import psutil
import pytest

import audit
from adapters.sandbox import CommandFailed, Sandbox, why_unavailable
from audit.run.options import parse_request
from tests.support.processes import assert_all_end
from tests.support.sandbox import ask, needs_sandbox
from tests.support.stand_in import StandIn


@pytest.fixture
def gateway():
    with StandIn(lambda seen: "from the gateway") as server:
        yield server


@pytest.fixture
def sandbox(gateway):
    made = Sandbox(gateway.url)
    yield made
    made.remove()


def shell(sandbox, script, **options):
    return asyncio.run(sandbox.run("bash", "-c", script, **options))


@needs_sandbox
def test_a_command_has_its_own_folder_and_no_other(sandbox, gateway, tmp_path, monkeypatch):
    monkeypatch.setenv("OWN_SETTING", "private")
    outside = tmp_path / "outside.txt"
    outside.write_text("private")
    shell(sandbox, "cat > kept.txt", stdin="“kept”")
    assert shell(sandbox, "cat ~/kept.txt") == "“kept”"
    for script in (f"cat {outside}", f"echo changed > {outside}", f"ls {tmp_path}"):
        with pytest.raises(CommandFailed, match="No such file"):
            shell(sandbox, script)
    assert "private" not in shell(sandbox, "env")
    assert outside.read_text() == "private"

    another = Sandbox(gateway.url, read_only={"/opt/given": tmp_path})
    assert shell(another, "ls; cat /opt/given/outside.txt") == "private"
    with pytest.raises(CommandFailed, match="Read-only"):
        shell(another, "echo changed > /opt/given/outside.txt")
    another.remove()


@needs_sandbox
def test_a_command_reaches_its_gateway_and_no_other_server(sandbox):
    assert "from the gateway" in shell(sandbox, ask(sandbox.gateway_url))
    with StandIn(lambda seen: "from another server") as other:
        with pytest.raises(CommandFailed, match="Connection refused"):
            shell(sandbox, ask(other.url))
        assert other.count == 0


@needs_sandbox
def test_nothing_outlives_a_command_that_is_cancelled(sandbox):
    name, others = uuid.uuid4().hex, set(psutil.Process().children(recursive=True))

    async def start_and_cancel():
        running = asyncio.create_task(
            sandbox.run("bash", "-c", f"(exec -a {name} sleep 60) & wait")
        )
        while not running.done():
            await asyncio.sleep(0.02)
            everyone = set(psutil.Process().children(recursive=True)) - others
            if any(each.cmdline()[:1] == [name] for each in everyone):
                running.cancel()
                await asyncio.wait([running])
                return everyone
        raise AssertionError(running.result())

    assert_all_end(asyncio.run(start_and_cancel()))


@pytest.mark.skipif(sys.platform != "linux", reason="the cause is then the platform")
@pytest.mark.parametrize(
    ("bwrap", "told"),
    [
        (None, "bubblewrap is not installed"),
        ("echo no namespaces >&2; exit 1", r"cannot start one here \(no namespaces\)"),
    ],
)
def test_with_no_sandbox_it_refuses_before_any_download(bwrap, told, tmp_path, monkeypatch, caplog):
    if bwrap:
        (tmp_path / "bwrap").write_text(f"#!/bin/sh\n{bwrap}")
        (tmp_path / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("AUDIT_CACHE", str(tmp_path / "cache"))
    with StandIn(lambda seen: "") as writer:
        with pytest.raises(audit.AuditError, match=f"shell commands.*needs a sandbox.*{told}"):
            audit.run(system="letta-code", suite="quick", **writer.options, out=tmp_path / "run")
        with caplog.at_level("INFO", "audit"):
            chosen = parse_request({"system": "all", **writer.options}).systems
    assert "letta-code" not in {spec.adapter.name for spec in chosen}
    assert "Leaving out letta-code" in caplog.text
    assert not list(tmp_path.glob("cache/environments/*"))


@needs_sandbox
def test_too_much_output_is_an_error(sandbox):
    with pytest.raises(CommandFailed, match="printed over"):
        shell(sandbox, "head -c 17M /dev/zero")


@needs_sandbox
def test_a_missing_program_is_named():
    assert why_unavailable(["bash"]) is None
    assert why_unavailable(["bash", "no-such-tool"]).startswith("no-such-tool is not installed")
