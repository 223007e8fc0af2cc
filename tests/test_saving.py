import resource
from contextlib import contextmanager

import pytest

from audit.saving import save_whole
from tests.support.drafts import MEM0, pair, recorded_run
from tests.support.results import FLAT, command


@contextmanager
def no_file_above(size):
    """The system's own refusal, partway through a write, as on a full disk."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize(
    ("name", "files", "options"),
    [
        ("report", ["r.html"], ["r.html"]),
        ("bug-report", ["issue.md", "repro.py"], [".", "--force"]),
    ],
)
def test_a_full_disk_leaves_the_earlier_files(tmp_path, monkeypatch, name, files, options):
    run = recorded_run(tmp_path / "run", pair("a", FLAT, cell=MEM0))
    (out := tmp_path / "out").mkdir()
    monkeypatch.chdir(out)
    command(name, run, "--out", *options)
    for file in files:
        (out / file).write_text("good")
    with no_file_above(2000):
        result = command(name, run, "--out", *options, code=2)
    assert f"nothing was replaced: '{files[0]}'" in result.stderr
    assert {file.name: file.read_text() for file in out.iterdir()} == dict.fromkeys(files, "good")


def test_a_file_that_fits_waits_for_one_that_does_not(tmp_path):
    with no_file_above(10), pytest.raises(OSError, match="large"):
        save_whole({tmp_path / "small": b"x", tmp_path / "large": b"x" * 20})
    assert list(tmp_path.iterdir()) == []


def test_a_link_and_its_permissions_are_kept(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    save_whole({link: b"new"})
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o600,
    )
