"""What a draft claims, and what it must never hold."""

import os
import re

import pytest
from markdown_it import MarkdownIt

import audit
from audit.llm import local
from audit.llm.settings import REFUSED
from audit.run_folder.records import Build
from tests.support.drafts import DIRECT, GRAPHITI, HOSTILE, MEM0, constant, pair, recorded_run
from tests.support.results import FLAT, KEPT

LOST = pair("a", FLAT, cell=MEM0)


@pytest.fixture
def issue_for(tmp_path, out):
    def issue(trials, **details):
        run = recorded_run(tmp_path / "run", trials, **details)
        return audit.bug_report(run, out=out).issue.read_text(encoding="utf-8")

    return issue


def test_mem0s_form_leaves_the_declaration_blank(issue_for):
    issue = issue_for(LOST)
    for heading in ("Component", "Steps to reproduce", "Environment", "What I ruled out"):
        assert f"# {heading}\n" in issue
    assert re.search(r"## AI assistance\s+<!--.*-->\s+##", issue)
    assert "--live" in re.search(r"uv run.*", issue)[0]


def test_graphitis_form(issue_for):
    issue = issue_for(pair("a", FLAT, cell=GRAPHITI))
    assert issue.startswith("# [BUG] Graphiti stores")
    assert "graphiti-core 0.31.2" in issue
    assert "Database: Kuzu" in issue


def test_graphitis_form_names_the_component_and_reproduces_in_python_alone(issue_for, out):
    issue = issue_for(pair("a", FLAT, cell=GRAPHITI))
    assert "\n## Affected component\n\ngraphiti-core\n" in issue
    script = (out / "repro.py").read_text(encoding="utf-8")
    assert issue.partition("\n## Minimal reproduction\n\n")[2] == f"```python\n{script}```\n"


@pytest.mark.parametrize(
    ("direct", "claim"),
    [
        ([], "not ruled out. The run has no result"),
        (pair("a", FLAT, cell=DIRECT), "not ruled out.*this loss too, in 1/1"),
        (pair("a", KEPT, cell=DIRECT), "showed this loss in 0/1"),
        (pair("a", "User likes soup.", cell=DIRECT), "not ruled out. The run has no result"),
        (pair("a", KEPT, cell=DIRECT.model_copy(update={"writer": "other"})), "not ruled out"),
    ],
    ids=["not run", "lost too", "kept", "not stored", "another writer"],
)
def test_what_direct_rules_out(issue_for, direct, claim):
    assert re.search(rf"The model alone:.*{claim}", issue_for(LOST + direct))


@pytest.mark.parametrize(
    ("trials", "claim"),
    [
        (LOST, "ruled out by the control"),
        (LOST[:1], "not ruled out. The run has no stored control"),
        (pair("a", FLAT, "User is working at Brivanta.", cell=MEM0), "not ruled out, since"),
    ],
)
def test_what_the_control_rules_out(issue_for, trials, claim):
    assert f"however it is put:** {claim}" in issue_for(trials)


def test_a_replay_of_the_small_model_says_both(issue_for):
    cell = MEM0.model_copy(update={"writer": "recorded", "replay_of": local.SMOLLM2.repository})
    record = {
        "provider": "replay",
        "model": local.SMOLLM2.repository,
        "writer_settings": local.SMOLLM2.settings,
    }
    issue = issue_for(pair("a", FLAT, cell=cell), record=record, call={"prompt_changed": True})
    for words in ("a small one", "itself a replay", "a different prompt", local.SMOLLM2.repository):
        assert words in issue


@pytest.mark.parametrize(
    ("record", "why", "sampling"),
    [
        ({"provider": "deepseek", "model": "deepseek-flash"}, "ignores it while it thinks", True),
        ({"provider": "custom", "unapplied": {"temperature": REFUSED}}, "refuses it", False),
    ],
)
def test_a_temperature_that_did_not_apply_is_not_claimed(issue_for, out, record, why, sampling):
    issue = issue_for(LOST, record=record | {"writer_settings": {"temperature": 0.0}})
    assert f"with no temperature in effect, since the model {why}" in issue
    assert "at temperature" not in issue
    (script,) = out.rglob("*.py")
    assert bool(re.search(r"SAMPLING = .*temperature.: 0", script.read_text())) == sampling


def test_a_checkout_is_not_passed_off_as_a_release(issue_for):
    build = Build(package="mem0ai", version="2.9.0+abc1234", commit="abc1234def", python="3.12.1")
    issue = issue_for(LOST, record={"build": build})
    assert "at commit abc1234def" in issue
    assert "uv run --with '.' --script" in issue
    assert "mem0ai==" not in issue


@pytest.mark.parametrize(
    ("provider", "model", "changes"),
    [
        ("deepseek", "deepseek-flash", {"max_tokens": 16384, "temperature": 0.5}),
        ("anthropic", "claude-haiku-4-5", {"top_p": None, "temperature": 0.5}),
        (
            "openai",
            "o3",
            {"max_tokens": None, "max_completion_tokens": 2000, "temperature": None, "top_p": None},
        ),
    ],
)
def test_the_script_fits_its_requests_to_the_provider(issue_for, out, provider, model, changes):
    issue = issue_for(
        LOST,
        record={"provider": provider, "model": model},
        call={"settings": {"temperature": 0.1, "top_p": 0.1, "max_tokens": 2000}},
        temperature=0.5,
    )
    assert constant(out / "repro.py", "SAMPLING") == changes
    assert f"{provider.upper()}_API_KEY=... uv run" in issue
    assert os.environ[f"AUDIT_{provider.upper()}_URL"] not in issue


@pytest.mark.parametrize("cell", [MEM0, GRAPHITI], ids=["mem0", "graphiti"])
def test_text_from_users_and_models_stays_text(issue_for, out, cell):
    cell = cell.model_copy(update={"writer": HOSTILE, "remedy": "mine"})
    direct = DIRECT.model_copy(update={"writer": HOSTILE, "remedy": "mine"})
    trials = [
        each.model_copy(update={"scenario": each.scenario.model_copy(update={"said": said})})
        for one in (cell, direct)
        for each in pair("a", f"{FLAT} {HOSTILE}", cell=one, frame=HOSTILE)
        + pair("b", KEPT, cell=one)
        for said in [f"{each.scenario.said} {HOSTILE}"]
    ]
    issue = issue_for(
        trials, config={"version": HOSTILE}, remedies={"mine": {"instruction": HOSTILE}}
    )

    tokens = MarkdownIt("commonmark").enable("table").parse(issue)
    inline = [child for token in tokens for child in token.children or ()]
    html = [token.content for token in tokens + inline if token.type.startswith("html")]
    ours = {"details", "summary"} if cell.system == "mem0" else set()
    assert set(re.findall(r"</?(\w+)", "".join(html))) == ours
    assert not any("@octocat" in token.content for token in inline if token.type == "text")
    script = (out / "repro.py").read_text(encoding="utf-8")
    assert [token.content for token in tokens if token.info == "python"] == [script]
    assert constant(out / "repro.py", "SAID") == trials[0].scenario.said
    assert re.findall(r"(?m)^# ///.*", script) == ["# /// script", "# ///"]
    assert "\x1b" not in issue + script


def test_no_key_user_name_or_path_is_published(issue_for, tmp_path, monkeypatch):
    monkeypatch.setenv("AUDIT_WRITER_KEY", "a-private-key")
    model = "/data/pat/models/scribe.gguf"
    note = f"{FLAT} Key a-private-key or sk-{'x' * 20}, in /home/pat/notes and\n/Users/pat/x."
    issue = issue_for(
        pair("a", note, cell=MEM0.model_copy(update={"writer": model})),
        call={"model": model},
        config={"custom_instructions": "See ~/pat/rules.txt, and/or 1/2 of it."},
    )
    for private in ("/pat/", "a-private-key", "sk-x", str(tmp_path)):
        assert private not in issue  # which holds the script too
    assert "scribe.gguf" in issue
    assert "and/or 1/2" in issue
