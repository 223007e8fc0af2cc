"""Every published table is what its evidence gives. To mend one: python reports/rebuild.py"""

import json

import pytest
from click.testing import CliRunner

from audit.frameworks.adapter import built_in_adapters
from reports import capture, frameworks, prompts, rebuild
from tests.support.systems import param

BLOCKS = [
    pytest.param(
        block,
        id=f"{page.relative_to(rebuild.ROOT)}-{number}",
        marks=[pytest.mark.e2e, *[pytest.mark.slow] * ("slow" in block.options)],
    )
    for page in rebuild.published_pages()
    for number, block in enumerate(rebuild.blocks_of(page), start=1)
]


@pytest.mark.parametrize("block", BLOCKS)
def test_a_table_is_what_its_evidence_gives(block, request):
    lapse = request.getfixturevalue("lapse_data") if rebuild.LAPSE in block.command else None
    stores = request.getfixturevalue("stores_data") if rebuild.STORES in block.command else None
    assert block.body == block.rebuilt(lapse, stores)


@pytest.mark.parametrize("name", ["mem0", "graphiti"])
@pytest.mark.e2e
def test_the_prompt_table_has_every_version_and_is_right_about_the_default(name, tmp_path):
    page = (rebuild.ROOT / "reports" / "prompts.md").read_text(encoding="utf-8")
    versions = [each for each in prompts.listed_versions() if each.startswith(name)]
    assert all(f"| {each.replace('@', ' ')} |" in page for each in versions)
    row, _ = prompts.capture(versions[-1], tmp_path / "run")
    assert f"| {' | '.join(row)} |" in page


def test_every_framework_was_observed_at_its_default_version():
    observed = json.loads(frameworks.CAPTURED.read_bytes())
    assert {name: seen["version"] for name, seen in observed.items()} == {
        name: built_in_adapters()[name].versions[-1] for name in frameworks.FRAMEWORKS
    }


@pytest.mark.parametrize("name", [param(name, slow=True) for name in frameworks.FRAMEWORKS])
@pytest.mark.e2e
def test_a_framework_still_does_what_was_observed(name):
    assert capture.capture(name) == json.loads(frameworks.CAPTURED.read_bytes())[name]


def test_the_index_lists_every_page():
    index, *pages = sorted((rebuild.ROOT / "reports").glob("*.md"))
    assert index.name == "README.md"
    assert [page.name for page in pages if f"({page.name})" not in index.read_text()] == []


def rebuild_page(page, *options):
    return CliRunner().invoke(rebuild.main, [str(page), *options], env={"LAPSE_DATA": None})


def test_a_stale_table_fails_the_check_until_it_is_rebuilt(tmp_path):
    page = tmp_path / "page.md"
    stale = "Before.\n<!-- rebuild: python -c 'print(6 * 7)' -->\n41\n<!-- end -->\nAfter.\n"
    page.write_text(stale)
    assert rebuild_page(page, "--check").exit_code == 1
    assert page.read_text() == stale
    assert rebuild_page(page).exit_code == 0
    assert page.read_text() == stale.replace("41\n", "\n42\n\n")
    assert rebuild_page(page, "--check").exit_code == 0


@pytest.mark.parametrize(
    ("text", "code", "message"),
    [
        ("<!-- rebuild: audit table $LAPSE_DATA/a -->\n1\n<!-- end -->\n", 0, "Skipped"),
        ("<!-- rebuild: python -c 'exit(3)' -->\n1\n<!-- end -->\n", 2, "failed (3)"),
        ("<!-- rebuild: audit list -->\n1\n", 2, "lacks its"),
        ("<!-- rebuild fensed: audit list -->\n1\n<!-- end -->\n", 2, "mistyped"),
    ],
)
def test_a_table_that_cannot_be_rebuilt_is_left_as_it_is(tmp_path, text, code, message):
    page = tmp_path / "page.md"
    page.write_text(text)
    result = rebuild_page(page)
    assert (result.exit_code, page.read_text()) == (code, text)
    assert message in result.stderr
