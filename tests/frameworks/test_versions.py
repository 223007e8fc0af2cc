"""Releases, checkouts and repositories. The checkout is the real mem0's code, with an edit."""

import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from packaging.version import Version

import audit
from audit.cache import cached
from audit.frameworks.environment import prepare_environment
from audit.frameworks.spec import parse_system
from audit.inputs.suites import select
from audit.run_folder.folder import RunFolder
from tests.support.processes import invoke
from tests.support.stand_in import StandIn
from tests.support.writers import echoing

ONE = {"suite": "quick", "frames": "lodging", "forms": "progressive"}


def git(folder, *arguments):
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    return subprocess.check_output(["git", "-C", folder, *identity, *arguments], text=True).strip()


@pytest.fixture
def checkout(tmp_path):
    release = prepare_environment(parse_system("mem0"))
    folder = tmp_path / "checkout"
    source = next(release.python.parents[1].glob("lib/*/site-packages/mem0"))
    shutil.copytree(source, folder / "mem0", ignore=shutil.ignore_patterns("__pycache__"))
    pins = [f"{name}=={v}" for name, v in release.dependencies.items() if name != "mem0ai"]
    (folder / "pyproject.toml").write_text(
        f'[project]\nname = "mem0ai"\nversion = "2.9.0"\ndependencies = {pins}\n'
    )
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Start"]):
        git(folder, *command)
    return folder


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("AUDIT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def writer():
    with StandIn(echoing(select(suite="quick").scenarios)) as stand_in:
        yield stand_in


def append(file, text):
    file.write_text(file.read_text() + text)


@pytest.mark.e2e
def test_an_edited_checkout_is_never_stale(checkout, own_cache, writer, tmp_path):
    def audited(name):
        audit.run(system=f"mem0@{checkout}", **ONE, **writer.options, out=tmp_path / name)
        return RunFolder(tmp_path / name).manifest.cells[0].build

    commit = git(checkout, "rev-parse", "HEAD")
    clean = audited("clean")
    assert (clean.version, clean.commit) == (f"2.9.0+{commit[:7]}", commit)
    assert not git(checkout, "status", "--porcelain")

    append(checkout / "mem0/configs/prompts.py", '\nADDITIVE_EXTRACTION_PROMPT += "Edited."\n')
    assert audited("edited").version.startswith(f"2.9.0+{commit[:7]}.edited.")
    assert ["Edited." in seen.text for seen in writer.requests] == [False, True]
    with pytest.raises(audit.AuditError, match="no longer gives"):
        audited("clean")


@pytest.mark.e2e
def test_a_repository_is_recorded_by_its_commit(checkout, own_cache, writer, tmp_path):
    git(checkout, "tag", "v1")
    commit = git(checkout, "rev-parse", "HEAD")
    git(checkout, "commit", "--allow-empty", "-qm", "Later")
    system = f"mem0@git+{checkout.as_uri()}@v1"
    run = audit.run(system=system, **ONE, **writer.options, out=tmp_path / "run")
    assert run.complete
    assert RunFolder(run.path).manifest.cells[0].build.commit == commit
    assert str(checkout) not in (run.path / "manifest.json").read_text()


@pytest.mark.e2e
def test_a_version_that_cannot_be_driven_is_refused_unasked(checkout, own_cache, writer, tmp_path):
    append(checkout / "mem0/__init__.py", "\nimport no_such_module\n")
    result = invoke("run", "--system", f"mem0@{checkout}", *writer.flags, "--out", tmp_path / "run")
    assert (result.exit_code, writer.count) == (2, 0)
    assert "no_such_module" in result.stderr


@pytest.mark.e2e
def test_latest_is_recorded_as_a_number():
    assert Version(prepare_environment(parse_system("mem0@latest")).version) >= Version("2.2.1")


@pytest.mark.parametrize("version", ["99.0.0", "newest"])
@pytest.mark.e2e
def test_an_unknown_version_names_the_choices(version, writer, tmp_path):
    result = invoke("run", "--system", f"mem0@{version}", *writer.flags, "--out", tmp_path / "run")
    assert result.exit_code == 2
    assert version in result.stderr and "2.2.1" in result.stderr
    assert not (tmp_path / "run").exists()


def test_concurrent_builders_build_once(own_cache):
    builds = []

    def build(folder):
        builds.append(folder)
        subprocess.run(["sleep", "0.2"], check=True)
        (folder / "done").touch()

    with ThreadPoolExecutor(4) as threads:
        folders = set(threads.map(lambda _: cached("environments", "one", build), range(4)))
    assert len(builds) == 1
    assert [(folder / "done").exists() for folder in folders] == [True]


def test_a_killed_build_is_not_used(own_cache):
    program = (
        "import os; from audit.cache import cached\n"
        "cached('environments', 'one', lambda f: [(f / 'half').touch(), os.kill(os.getpid(), 9)])"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == -signal.SIGKILL
    cached("environments", "one", lambda folder: (folder / "whole").touch())
    assert [file.name for file in own_cache.glob("environments/*/[!.]*")] == ["whole"]


def test_clean_removes_only_what_can_be_rebuilt(own_cache):
    built = cached("environments", "one", lambda folder: (folder / "file").write_text("12345"))
    (own_cache / "models/the-users-own").mkdir(parents=True)
    assert audit.clean(dry_run=True) == {built: 5}
    assert invoke("clean").exit_code == 0
    assert not built.exists() and (own_cache / "models/the-users-own").exists()
