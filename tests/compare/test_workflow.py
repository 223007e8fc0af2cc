import re
import shutil
import subprocess
from pathlib import Path

import pytest

from audit.cli.main import main

PAGE = Path(__file__).parents[2] / "docs" / "compare.md"
(WORKFLOW,) = re.findall(r"```yaml\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("name", ["run", "compare"])
def test_the_documented_job_uses_real_options(name):
    (line,) = re.findall(rf"audit {name} .*", WORKFLOW)
    known = {flag for param in main.commands[name].params for flag in param.opts}
    assert set(re.findall(r"--[\w-]+", line)) < known


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on the PATH")
def test_the_documented_job_passes_actionlint():
    result = subprocess.run(["actionlint", "-"], input=WORKFLOW, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")
