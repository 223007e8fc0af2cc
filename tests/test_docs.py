"""The manual's links, commands and promises match the code."""

import re
from pathlib import Path

import pytest

import audit
from audit.cli.main import main

PROJECT = Path(__file__).parents[1]
README = PROJECT / "README.md"
PAGES = [README, *PROJECT.glob("docs/*.md"), *PROJECT.glob("reports/*.md")]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)
def test_links_and_options_exist(page):
    text = page.read_text()
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)
    for name, rest in re.findall(r"^(?:\S*bin/)?audit ([a-z-]+) ([^#|\n]*--[^#|\n]*)", text, re.M):
        known = {flag for param in main.commands[name].params for flag in param.opts}
        assert set(re.findall(r"--[\w-]+", rest)) <= known


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r".*bin/pytest.*", README.read_text())
    assert command in (PROJECT / ".ci/run").read_text()


def test_every_public_name_loads_and_is_documented():
    page = (PROJECT / "docs/api.md").read_text()
    for name in audit.__all__:
        assert getattr(audit, name).__doc__
        assert f"`{name}" in page


@pytest.mark.e2e
def test_the_api_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", (PROJECT / "docs/api.md").read_text(), re.DOTALL)[1], {})
    assert "label" in capsys.readouterr().out
