"""An adapter states its Pythons, and so does audit."""

import platform
import tomllib
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet

import audit
from audit.frameworks.adapter import built_in_adapters
from audit.frameworks.installer import InstallError, find_python
from audit.run_folder.folder import RunFolder
from tests.support.stand_in import StandIn

ANOTHER = f"!={platform.python_version()}"
TELLS_ITS_PYTHON = """
import platform

class Store:
    def __init__(self, setup):
        self.notes = []

    def write(self, said, when):
        self.notes.append(platform.python_version())

    def memories(self):
        return self.notes
"""


@pytest.fixture(autouse=True)
def nothing_is_downloaded(tmp_path, monkeypatch):
    monkeypatch.setenv("UV_PYTHON_DOWNLOADS", "never")
    monkeypatch.setenv("AUDIT_CACHE", str(tmp_path / "cache"))


def run_on(python, folder):
    header = f'# /// adapter\n# python = "{python}"\n# embeds = false\n# ///\n'
    (folder / "own.py").write_text(header + TELLS_ITS_PYTHON)
    one = {"suite": "quick", "frames": "lodging", "forms": "simple"}
    with StandIn(None) as writer:
        return audit.run(system=folder / "own.py", **one, **writer.options, out=folder / "run")


@pytest.mark.e2e
def test_another_python_is_found_used_and_recorded(tmp_path):
    try:
        find_python(ANOTHER)
    except InstallError:
        pytest.skip("needs a second Python, of 3.11 or later")
    folder = RunFolder(run_on(ANOTHER, tmp_path).path)
    (used,) = folder.trials()[0].memories
    assert folder.manifest.cells[0].build.python == used.text != platform.python_version()


@pytest.mark.e2e
def test_a_python_that_is_missing_is_named(tmp_path):
    with pytest.raises(audit.AuditError, match=r"needs Python ==3\.99\.\*.*uv python install"):
        run_on("==3.99.*", tmp_path)
    assert not (tmp_path / "run").exists()


def test_a_range_that_is_none_is_refused(tmp_path):
    with pytest.raises(audit.AuditError, match="adapter header, python"):
        run_on("3.12 or later", tmp_path)


@pytest.mark.parametrize("name", ["graphiti", "letta"])
def test_frameworks_without_wheels_for_3_14_say_so(name):
    pythons = SpecifierSet(built_in_adapters()[name].python)
    assert list(pythons.filter(["3.11.0", "3.13.9", "3.14.0"])) == ["3.11.0", "3.13.9"]


def test_the_readme_states_the_range_that_the_package_declares():
    root = Path(__file__).parents[2]
    declared = tomllib.loads((root / "pyproject.toml").read_text())["project"]["requires-python"]
    first, *_, last = SpecifierSet(declared).filter(f"3.{minor}" for minor in range(100))
    assert f"Python {first} to {last}" in (root / "README.md").read_text(encoding="utf-8")
