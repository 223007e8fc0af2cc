"""The manual's links, commands and promises match the code."""

import re
import runpy
from collections import defaultdict
from pathlib import Path

import pytest

import audit
from audit.cli.main import main

PROJECT = Path(__file__).parents[1]
README = PROJECT / "README.md"
DOCS = PROJECT / "docs"
PAGES = [README, *DOCS.rglob("*.md"), *PROJECT.glob("reports/*.md")]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: str(page.relative_to(PROJECT)))
def test_links_and_options_exist(page):
    text = page.read_text().replace("\\\n", "")
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)
    for name, rest in re.findall(r"^(?:\S*bin/)?audit ([a-z-]+) ([^#|\n]*--[^#|\n]*)", text, re.M):
        known = {flag for param in main.commands[name].params for flag in param.opts}
        assert set(re.findall(r"--[\w-]+", rest)) <= known


def test_the_index_links_every_page():
    linked = re.findall(r"\]\(([^)#]+)", (DOCS / "README.md").read_text())
    assert {DOCS / path for path in [*linked, "README.md"]} == set(DOCS.rglob("*.md"))


def test_the_reference_is_what_the_code_gives():
    saved = {page: page.read_text("utf-8") for page in DOCS.glob("reference/*")}
    assert saved == runpy.run_path(DOCS / "generate.py")["pages"](), "run: python docs/generate.py"


def test_the_tutorial_and_the_guides_are_short():
    pages = [DOCS / "tutorial.md", *DOCS.glob("guides/*.md")]
    assert sum(len(page.read_text().split()) for page in pages) < 7000


def test_no_page_of_the_manual_repeats_a_count_from_another_or_from_a_report():
    """Counts of under 20 are left out, since unrelated ones are often the same."""
    places = defaultdict(set)
    for page in set(PAGES) - {README}:
        for count, total in re.findall(r"(?<![\d/])([1-9]\d*)/(\d+)(?![\d/])", page.read_text()):
            if int(total) >= 20:
                places[count, total].add(page if DOCS in page.parents else "reports")
    assert {count: pages for count, pages in places.items() if len(pages) > 1} == {}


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
