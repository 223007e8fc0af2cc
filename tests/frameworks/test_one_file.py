"""A framework is one file: the rest of the code does not know its name."""

import ast
import re
from pathlib import Path

import pytest

import audit
from audit.frameworks.adapter import built_in_adapters, read_adapter
from audit.headers import ADAPTERS, built_in_headers

NAMES = set(built_in_adapters())
# The baseline's name is an everyday word, so it counts only as a string.
DISTINCTIVE = {name for name, adapter in built_in_adapters().items() if not adapter.baseline}
SHARED = [file for file in ADAPTERS.glob("*.py") if file not in built_in_headers()]


def names_in(source):
    """Frameworks that are in an identifier, or are a whole string. Prose may mention them."""
    found, identifiers = set(), set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            found |= NAMES & {node.value.lower()}
        for field in ("id", "attr", "name", "arg", "module"):
            if isinstance(identifier := getattr(node, field, None), str):
                identifiers.add(identifier)
    for identifier in identifiers:
        words = re.findall(r"[A-Z]?[a-z0-9]+|[A-Z0-9]+", identifier)
        tails = tuple("".join(words[at:]).lower() for at in range(len(words)))
        found |= {name for name in DISTINCTIVE for tail in tails if tail.startswith(name)}
    return found


def test_the_search_finds_a_branch_and_passes_over_prose():
    assert names_in("if cell.system == 'Letta': own_mem0(); a = {'direct': 1}") == {
        "letta",
        "mem0",
        "direct",
    }
    assert not names_in("fail('Give --system, such as mem0.')  # Letta")
    assert names_in("diagnosis = OwnLangMemStore(IS_MEM0)") == {"langmem", "mem0"}


def test_no_code_outside_an_adapter_knows_a_framework():
    root = Path(audit.__file__).parent
    # A team's own export is a file format, which is read and mended with no adapter running.
    formats = {"inputs", "scan"}
    files = [each for each in root.rglob("*.py") if each.relative_to(root).parts[0] not in formats]
    found = {str(file): names_in(file.read_text()) for file in [*files, *SHARED]}
    assert {file: names for file, names in found.items() if names} == {}


def test_an_adapter_imports_only_what_all_of_them_share():
    shared = {file.stem for file in SHARED}
    assert not [stem for stem in shared for name in NAMES if name in stem]
    for file in built_in_headers():
        assert set(re.findall(r"from \.(\w+) import", file.read_text())) <= shared


def test_each_vendor_has_its_templates_beside_its_adapter():
    vendors = [adapter.file.stem for adapter in built_in_adapters().values() if adapter.vendor]
    wanted = {f"{stem}.{kind}.j2" for stem in vendors for kind in ("issue.md", "repro.py")}
    assert wanted <= {file.name for file in ADAPTERS.glob("*.j2")}


def with_header(folder, *lines):
    header = "".join(f"# {line}\n" for line in ("/// adapter", *lines, "///"))
    (folder / "own.py").write_text(header)
    return read_adapter(folder / "own.py")


def test_an_adapter_can_name_the_server_of_a_built_in_one(tmp_path):
    own, letta = with_header(tmp_path, 'server = "letta"'), built_in_adapters()["letta"]
    assert (own.service, own.server_owner) == (letta.server, letta)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ('server = "redis"', "server: .*neo4j, qdrant, .*letta"),
        ('server = { name = "own" }', "server.defaults: Field required"),
        ('server = { name = "own", defaults = { url = "http://127.0.0.1" } }', "key password"),
    ],
)
def test_a_bad_server_is_named(line, told, tmp_path):
    with pytest.raises(audit.AuditError, match=told):
        with_header(tmp_path, line)
