import shutil

import pytest

from audit.inputs.suites import select
from tests.support.processes import invoke
from tests.support.stand_in import StandIn
from tests.support.writers import echoing


def quick_writer():
    return StandIn(echoing(select(suite="quick").scenarios))


def quick_run(writer, out):
    return ["run", "--system=direct", "--suite=quick", *writer.flags, "--out", out]


@pytest.fixture
def writer():
    with quick_writer() as stand_in:
        yield stand_in


@pytest.fixture
def command(writer, tmp_path):
    """A run of 32 trials, into `tmp_path / "run"`."""
    return quick_run(writer, tmp_path / "run")


@pytest.fixture(scope="session")
def finished_run(tmp_path_factory):
    out = tmp_path_factory.mktemp("finished")
    with quick_writer() as writer:
        assert (invoke(*quick_run(writer, out)).exit_code, writer.count) == (0, 32)
    return out


@pytest.fixture
def folder(finished_run, tmp_path):
    """What `command` leaves behind, without running it again."""
    return shutil.copytree(finished_run, tmp_path / "run")
