import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from audit.cli.main import main

PAGE = Path(__file__).parents[2] / "docs/guides/gate-ci.md"
FRAMEWORK, APPLICATION = re.findall(
    r"```yaml\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL
)


each_job = pytest.mark.parametrize("job", [FRAMEWORK, APPLICATION], ids=["framework", "app"])


@each_job
@pytest.mark.parametrize("name", ["run", "compare"])
def test_the_documented_job_uses_real_options(job, name):
    (line,) = re.findall(rf"audit {name} .*", job)
    known = {flag for param in main.commands[name].params for flag in param.opts}
    assert set(re.findall(r"--[\w-]+", line)) < known


@each_job
@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on the PATH")
def test_the_documented_job_passes_actionlint(job):
    result = subprocess.run(["actionlint", "-"], input=job, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")


@each_job
def test_the_documented_job_uses_current_actions(job):
    used = set(re.findall(r"uses: actions/(\S+)", job))
    assert used == {"checkout@v6", "setup-python@v6", "upload-artifact@v7"}


@pytest.mark.skipif(sys.platform != "linux", reason="the job runs on Linux")
def test_an_applications_job_audits_each_sides_version_and_settings(tmp_path):
    pins = {"before": "httpx==1.0\nmem0ai==1.0.11  # old\n", "after": "mem0ai[nlp]==2.2.1\r\n"}
    for side, text in pins.items():
        (tmp_path / side).mkdir()
        (tmp_path / side / "requirements.txt").write_text(text)
    steps = yaml.safe_load(APPLICATION)["jobs"]["audit"]["steps"]
    (script,) = [step["run"] for step in steps if "audit run" in step.get("run", "")]
    command = ["bash", "-ec", f'audit() {{ echo "${{@:2:4}}"; }}\n{script}']
    assert subprocess.check_output(command, cwd=tmp_path, text=True).splitlines() == [
        "--system mem0@1.0.11 --config before/memory.yaml",
        "--system mem0@2.2.1 --config after/memory.yaml",
    ]
