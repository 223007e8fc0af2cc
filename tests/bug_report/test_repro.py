"""Runs drafted scripts on the real frameworks. Only the model is a stand-in."""

import json
import subprocess
import sys

import pytest
from uv import find_uv_bin

import audit
from audit.frameworks.installer import installer_environment
from tests.support.drafts import HOSTILE, Drafted
from tests.support.graphiti_dialect import step_of
from tests.support.stand_in import StandIn, completion, failure
from tests.support.writers import scripted

pytestmark = [pytest.mark.e2e, pytest.mark.xdist_group("repro")]
SAID, CONTROL = "I'm working at Brivanta.", "I work at Brivanta."
FLAT = f"User works at Brivanta. {HOSTILE.splitlines()[0]}".replace("```", "`")
FLATTENING = scripted({SAID: [FLAT], CONTROL: ["User works at Brivanta."]})
FAITHFUL = scripted({SAID: ["User is working at Brivanta."], CONTROL: ["User works at Brivanta."]})
OLDER = ["mem0@0.1.118", "mem0@1.0.11", "mem0@2.0.19", "graphiti@0.24.3", "graphiti@0.30.1"]
CONFIGS = {
    "mem0": {"llm": {"config": {"top_p": 0.7}}},
    "graphiti": {"entity_types": {"Company": "An employer"}, "max_tokens": 999},
}


def draft(system, folder, *, config=None, **options):
    rows = [
        {"id": form, "pair": "a", "form": form, "said": said, "witness": "Brivanta"}
        | {"said_on": "2025-05-06"}
        for form, said in (("progressive", SAID), ("simple", CONTROL))
    ]
    (folder / "pair.json").write_text(json.dumps(rows))
    if config:
        options["config"] = folder / "config.json"
        options["config"].write_text(json.dumps(config))
    with StandIn(FLATTENING) as writer:
        options |= writer.options | {"scenarios": folder / "pair.json", "temperature": 0.3}
        run = audit.run(system=system, out=folder / "run", **options)
    report = audit.bug_report(run, out=folder / "draft")
    assert writer.url not in report.issue.read_text()
    assert str(folder) not in report.issue.read_text()
    return Drafted(system, report.repro, writer.requests)


@pytest.fixture(
    scope="module",
    params=["mem0", "graphiti", *(pytest.param(each, marks=pytest.mark.slow) for each in OLDER)],
)
def drafted(request, tmp_path_factory):
    system = request.param
    remedy = "none" if system == "graphiti@0.24.3" else "keep-tense"  # it has no hook
    config = CONFIGS[system.partition("@")[0]]
    return draft(system, tmp_path_factory.mktemp("repro"), config=config, remedy=remedy)


def test_uv_runs_it_in_a_clean_environment_and_it_shows_the_loss(drafted):
    done = subprocess.run(
        [find_uv_bin(), "run", "--python", sys.executable, "--script", drafted.script],
        env=installer_environment(),
        cwd=drafted.script.parent,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1, done.stderr
    for words in ("REPLAY", SAID, CONTROL, FLAT.replace("\x1b", "\\x1b"), "LOSS SHOWS"):
        assert words in done.stdout


def test_live_it_asks_what_the_run_asked_and_sees_a_fix(drafted):
    done, requests = drafted.live(FAITHFUL, WRITER_KEY="a-key", OPENROUTER_API_KEY="another")
    assert done.returncode == 0, done.stderr
    assert "REPLAY" not in done.stdout
    assert {seen.headers["Authorization"] for seen in requests} == {"Bearer a-key"}
    # Date, temperature, settings and remedy are all in the request. Later ones quote the replies.
    for said in (SAID, CONTROL):
        first, again = (
            next(seen.body for seen in each if said in seen.text)
            for each in (drafted.requests, requests)
        )
        assert again == first


def wrong_shape(seen):
    """Graphiti would store an edge with no dates, and mem0 nothing, without a word."""
    if step_of(seen) == "ExtractedEdges":
        reply = json.loads(FLATTENING(seen))
        return json.dumps({"edges": [edge | {"valid_at": None} for edge in reply["edges"]]})
    return FLATTENING(seen) if step_of(seen) == "ExtractedEntities" else '{"other": []}'


@pytest.mark.parametrize(
    "respond",
    [
        wrong_shape,
        pytest.param(lambda seen: failure(500), id="error", marks=pytest.mark.slow),
        pytest.param(
            lambda seen: completion(FLATTENING(seen), "length"), id="cut", marks=pytest.mark.slow
        ),
        pytest.param(scripted({SAID: [], CONTROL: []}), id="nothing", marks=pytest.mark.slow),
    ],
)
def test_a_failure_is_neither_a_loss_nor_a_fix(drafted, respond):
    done, _ = drafted.live(respond)
    assert done.returncode == 2, done.stdout
    assert "COULD NOT RUN" in done.stderr


def test_without_the_package_or_a_server_it_could_not_run(drafted):
    missing = drafted.run(python=sys.executable)
    assert (missing.returncode, "PackageNotFoundError" in missing.stderr) == (2, True)
    nowhere = drafted.run("--live")
    assert (nowhere.returncode, "give --base-url" in nowhere.stderr) == (2, True)


@pytest.mark.slow
def test_a_presets_quirks_are_kept_and_its_key_goes_to_no_other_server(tmp_path, monkeypatch):
    monkeypatch.setenv("DEEPSEEK_API_KEY", "the-providers-key")
    what = {"suite": "quick", "frames": "workplace", "forms": "progressive"}
    respond = scripted({"working at Brivanta": ["User works at Brivanta."]})
    with StandIn(respond) as provider:
        monkeypatch.setenv("AUDIT_DEEPSEEK_URL", provider.url)
        run = audit.run(system="graphiti", writer="deepseek", out=tmp_path / "run", **what)
    drafted = Drafted("graphiti", audit.bug_report(run, out=tmp_path).repro, provider.requests)
    done, requests = drafted.live(respond, DEEPSEEK_API_KEY="the-providers-key")
    assert done.returncode == 1, done.stderr
    assert [seen.body for seen in requests] == [seen.body for seen in provider.requests]
    assert "the-providers-key" not in str([seen.headers for seen in requests])
    assert provider.url not in drafted.script.read_text()


@pytest.mark.parametrize("system", ["mem0", "graphiti"])
def test_a_loss_at_a_later_turn_is_reproduced_with_every_turn(system, tmp_path):
    news = "Some news: I'm working at Quorlane."
    later = [{"said": news, "form": "progressive", "witness": "Quorlane", "said_on": "2025-05-20"}]
    scenario = {"said": SAID, "witness": "Brivanta", "said_on": "2025-05-06", "later": later}
    scenario["form"] = "progressive"
    (tmp_path / "one.json").write_text(json.dumps([scenario]))

    def storing(note):
        return scripted({SAID: ["User is working at Brivanta."], news: [note]})

    with StandIn(storing("User works at Quorlane.")) as writer:
        options = writer.options | {"scenarios": tmp_path / "one.json"}
        run = audit.run(system=system, out=tmp_path / "run", **options)
    report = audit.bug_report(run, out=tmp_path / "draft")
    assert "made permanent later 1/1" in report.summary
    drafted = Drafted(system, report.repro, writer.requests)
    replayed = drafted.run()
    assert (replayed.returncode, news in replayed.stdout) == (1, True), replayed.stderr
    fixed, _ = drafted.live(storing("User is working at Quorlane."))
    assert fixed.returncode == 0, fixed.stderr
