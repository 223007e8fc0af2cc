import pytest

from audit.inputs.suites import select
from tests.support.stand_in import StandIn
from tests.support.writers import echoing


@pytest.fixture
def writer():
    with StandIn(echoing(select(suite="quick").scenarios)) as stand_in:
        yield stand_in


@pytest.fixture
def command(writer, tmp_path):
    """A run of 32 trials, into `tmp_path / "run"`."""
    return ["run", "--system=direct", "--suite=quick", *writer.flags, "--out", tmp_path / "run"]
