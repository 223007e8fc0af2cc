import pytest

from audit.inputs.files import read_trials
from tests.support.user_files import ROW, as_jsonl


@pytest.fixture
def saved(tmp_path):
    """Save text or bytes under a name, and give the path."""

    def save(name, content):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def trials(saved):
    """Read a file that has one valid row for each set of changes."""

    def read(*changes):
        return read_trials(saved("rows.jsonl", as_jsonl(ROW | each for each in changes)))

    return read
