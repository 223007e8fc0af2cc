"""The package as users get it: built, installed elsewhere, and then cut off from the network."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from audit.frameworks.installer import uv

pytestmark = pytest.mark.e2e

PROJECT = Path(__file__).parents[1]
KEYLESS = ["run", "--system", "mem0", "--writer", "recorded", "--suite", "quick"]
LOOPBACK_ONLY = ["unshare", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]


def can_leave_the_network():
    tools = shutil.which("unshare") and shutil.which("ip")
    return tools and subprocess.run([*LOOPBACK_ONLY, "true"], capture_output=True).returncode == 0


needs_namespaces = pytest.mark.skipif(not can_leave_the_network(), reason="needs unshare and ip")


def install(origin, folder):
    if origin == "wheel":
        uv("build", "--out-dir", folder, PROJECT)  # through the sdist, so no stale file gets in
        requirement = next(folder.glob("*.whl"))
    else:
        requirement = f"git+{PROJECT.as_uri()}"
    uv("venv", "--python", sys.executable, folder / "venv")
    uv("pip", "install", "--python", folder / "venv", requirement)
    return folder / "venv/bin/audit"


def output_of(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("origin", ["wheel", pytest.param("git", marks=pytest.mark.slow)])
def test_an_installed_package_audits_real_mem0_and_scans_a_store_with_no_key(origin, tmp_path):
    audit = install(origin, tmp_path)
    summary = output_of(audit, *KEYLESS, "--out", "run", cwd=tmp_path)
    assert "invented" in summary and "replay of HuggingFaceTB/SmolLM2" in summary
    assert "Lisbon" in output_of(audit, "scan", "example", "--out", "review", cwd=tmp_path)
    assert (tmp_path / "review/apply.py").exists()
    output_of(audit, "report", "run", "--out", "report.html", cwd=tmp_path)
    packages = {path.name for path in (tmp_path / "venv").glob("lib/*/site-packages/*")}
    assert "audit" in packages and not packages & {"adapters", "scenarios", "tests", "mem0"}


@needs_namespaces
@pytest.mark.slow
def test_a_second_run_needs_no_network(tmp_path):
    audit = (sys.executable, "-m", "audit", *KEYLESS)
    online = output_of(*audit, "--out", "first", cwd=tmp_path)
    assert output_of(*LOOPBACK_ONLY, *audit, "--out", "second", cwd=tmp_path) == online


@pytest.mark.slow
@needs_namespaces
def test_every_framework_finishes_with_only_loopback():
    program = """
import sys, tempfile, audit
from audit.inputs.suites import select
from tests.support.stand_in import StandIn
from tests.support.writers import echoing

with StandIn(echoing(select(suite="quick").scenarios)) as writer:
    with tempfile.TemporaryDirectory() as out:
        systems = ["mem0", "graphiti", "letta"]
        print(audit.run(system=systems, suite="quick", limit=4, out=out, **writer.options).ok)
"""
    for prefix in ([], LOOPBACK_ONLY):  # the first run builds what is not yet cached
        assert output_of(*prefix, sys.executable, "-c", program, cwd=PROJECT) == "12\n"
