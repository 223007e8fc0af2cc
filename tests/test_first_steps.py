"""The README and the tutorial, run as a reader would type them."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import audit
from audit.inputs.suites import select
from tests.support.stand_in import StandIn
from tests.support.writers import echoing

pytestmark = pytest.mark.e2e

PROJECT = Path(__file__).parents[1]
README = (PROJECT / "README.md").read_text("utf-8")
TUTORIAL = (PROJECT / "docs/tutorial.md").read_text("utf-8")
INSTALL = "python3 -m venv .venv && .venv/bin/pip install -qe . && "


def steps(page):
    """Each block of commands, with the lines of output that the page shows under it.

    The test command is left out: it is what runs this, in .ci/run.
    """
    found = re.findall(r"```sh\n(.*?)```((?:(?!```sh).)*)", page, re.DOTALL)
    return [
        (script, "".join(re.findall(r"```text\n(.*?)```", rest, re.DOTALL)).splitlines())
        for script, rest in found
        if "bin/pytest" not in script
    ]


def follow(page, folder, activated=False):
    with StandIn(echoing(select(suite="quick").scenarios)) as writer:
        env = os.environ | {"AUDIT_DEEPSEEK_URL": writer.url}
        for script, shown in steps(page):
            command = ["bash", "-ec", "source .venv/bin/activate\n" * activated + script]
            done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
            assert done.returncode == 0, script + done.stderr
            printed = " ".join(done.stdout.split())
            assert [line for line in shown if line not in printed] == [], printed
    assert writer.count


@pytest.fixture
def installed(tmp_path):
    """A folder with this environment as its .venv, in place of a minute's installation."""
    (tmp_path / ".venv").symlink_to(sys.prefix)
    return tmp_path


def test_the_readmes_commands_work_and_find_the_loss_that_it_shows(installed):
    follow(README.replace(INSTALL, ""), installed)
    assert (installed / "report.html").exists()

    quoted = " ".join(re.findall(r"^> (.*)", README, re.MULTILINE))
    said, stored = re.findall(r'"(.*?)"', quoted)
    (keyless,) = set(installed.glob("runs/*")) - {installed / "runs/mine"}
    trials = audit.score(keyless)
    stored = stored.removesuffix(" …")
    (trial,) = [each for each in trials.itertuples() if stored in " ".join(each.memories)]
    assert said in trial.said
    assert audit.check(trial.said, stored).label in set(trial.findings) - {"preserved", "unclear"}


def test_the_tutorials_commands_print_what_it_shows(installed):
    follow(TUTORIAL, installed, activated=True)
    assert (installed / "review/apply.py").exists()


@pytest.mark.slow
def test_the_readme_works_in_a_fresh_clone(tmp_path):
    subprocess.run(["git", "clone", "--quiet", PROJECT, tmp_path], check=True)
    follow(README, tmp_path)
