"""Runs `audit` as a user does, and watches the processes that it starts."""

import signal
import subprocess
import sys
import time

import psutil
from click.testing import CliRunner

from audit.cli.main import main

AUDIT = (sys.executable, "-m", "audit")


def invoke(*arguments):
    """In this process, which is quicker."""
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def start(*arguments, program=AUDIT, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return psutil.Popen(
        [*program, *map(str, arguments)], preexec_fn=_hear_ctrl_c, **pipes | options
    )


def _hear_ctrl_c():
    """A shell's background job ignores it, and so would its children."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)


def wait_for(running, condition, seconds=120):
    """Fails at once, with its errors, if the command ends first."""

    def reached():
        assert running.poll() is None, running.communicate()[1]
        return condition()

    wait_until(reached, seconds)


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def assert_all_end(processes):
    wait_until(lambda: not any(map(is_alive, processes)), seconds=30)
