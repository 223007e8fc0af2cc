"""Nothing waits for a library that it does not use."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.e2e

COMMANDS_THAT_READ_NO_NOTE = """
from click.testing import CliRunner
from audit.cli.main import main

lines = [["--help"], ["list"], ["clean", "--dry-run"]]
lines += [[name, "--help"] for name in main.commands]
lines.append("run --system direct --writer deepseek --suite quick --dry-run".split())
for line in lines:
    result = CliRunner().invoke(main, line)
    assert result.exit_code == 0, (line, result.output)
"""


def modules_after(script):
    script += "\nimport sys; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], text=True).split())


def test_commands_that_read_no_note_do_not_load_the_parser():
    assert modules_after(COMMANDS_THAT_READ_NO_NOTE).isdisjoint({"spacy", "thinc"})


def test_check_loads_neither_pandas_nor_scipy():
    loaded = modules_after("import audit; audit.check('I keep bees.', 'User keeps bees.')")
    assert loaded.isdisjoint({"pandas", "scipy"})
