"""Machines and users unlike ours: few open files, and an impatient Ctrl-C."""

import asyncio
import signal
import sys
import time

import pytest

from audit.inputs.suites import select
from audit.run_folder.folder import RunFolder
from tests.support.processes import AUDIT, assert_all_end, invoke, start, wait_for
from tests.support.stand_in import StandIn
from tests.support.writers import echoing

pytestmark = pytest.mark.e2e

SLOW_TO_CLOSE = """
# /// adapter
# embeds = false
# ///
import pathlib, time

class Store:
    written = False

    def __init__(self, setup):
        self.folder = pathlib.Path(setup.config["folder"])

    def write(self, said, when):
        self.written = True
        (self.folder / "writing").touch()
        time.sleep(600)

    def memories(self):
        return []

    def close(self):
        if self.written:
            (self.folder / "closing").touch()
            time.sleep(600)
"""


@pytest.mark.parametrize(("flag", "all_at_once"), [("-Sn", True), ("-n", False)])
def test_a_run_fits_in_256_open_files(flag, all_at_once, tmp_path):
    """A soft limit can be raised. A hard one has to be kept within."""
    limited = ("sh", "-c", f'ulimit {flag} 256 && exec "$@"', "sh", *AUDIT)
    scenarios = select(suite="cues", limit=200).scenarios
    with StandIn(echoing(scenarios), latency=3 if all_at_once else 0.5) as writer:
        options = ("--system=direct", "--suite=cues", "--limit=200", "--concurrency=200")
        running = start("run", *options, *writer.flags, "--out", tmp_path, program=limited)
        _, errors = running.communicate()
    assert running.returncode == 0 and "Traceback" not in errors, errors[-1000:]
    assert writer.count == len(RunFolder(tmp_path).trials()) == len(scenarios)
    assert (writer.most_in_flight > 48) == all_at_once


def test_a_second_ctrl_c_does_not_wait_for_a_slow_tidying_up(writer, tmp_path):
    (tmp_path / "slow.py").write_text(SLOW_TO_CLOSE)
    (tmp_path / "config.yaml").write_text(f"folder: {tmp_path}")
    options = ("--system", tmp_path / "slow.py", "--config", tmp_path / "config.yaml")
    running = start("run", *options, "--suite=quick", *writer.flags, "--out", tmp_path / "run")
    for step in ("writing", "closing"):
        wait_for(running, (tmp_path / step).exists)
        children = running.children(recursive=True)
        running.send_signal(signal.SIGINT)
    _, errors = running.communicate(timeout=30)
    assert running.returncode == 3
    assert "same command resumes" in errors and "Traceback" not in errors
    assert children
    assert_all_end(children)


def test_a_run_resumes_after_two_ctrl_cs(command, writer, tmp_path):
    sound = writer.respond

    async def ten_then_silence(seen):
        await asyncio.sleep(0 if writer.count <= 10 else 600)
        return sound(seen)

    writer.respond = ten_then_silence
    running = start(*command, "--concurrency", 1)
    wait_for(running, lambda: writer.count == 11)
    for _ in range(2):
        running.send_signal(signal.SIGINT)
        time.sleep(0.005)  # or the system would deliver the two as one
    _, errors = running.communicate(timeout=30)
    assert running.returncode == 3 and "Traceback" not in errors

    writer.respond = sound
    assert (invoke(*command).exit_code, writer.count) == (0, 33)


def test_ctrl_c_in_a_reading_command_is_no_failed_gate():
    program = (
        "import signal, audit.cli.main as cli\n"
        "cli.main.command('wait')(lambda: signal.raise_signal(signal.SIGINT))\n"
        "cli.main()"
    )
    running = start("wait", program=(sys.executable, "-c", program))
    assert (running.communicate()[1], running.returncode) == ("Interrupted.\n", 3)
