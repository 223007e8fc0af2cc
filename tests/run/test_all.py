"""`--system all`."""

import pytest

import audit
from audit.frameworks import environment
from audit.frameworks.adapter import built_in_adapters
from audit.frameworks.backends import postgres
from audit.inputs.suites import select
from audit.run import everything, plan
from audit.run.options import parse_request
from tests.support.processes import invoke
from tests.support.stand_in import StandIn
from tests.support.writers import echoing

FRAMEWORKS = {name for name, adapter in built_in_adapters().items() if not adapter.baseline}


def systems(*names, writer="ollama:any"):
    return list(map(str, parse_request({"system": names, "writer": writer}).systems))


@pytest.fixture
def any_platform(monkeypatch):
    monkeypatch.setattr(everything, "require_platform", lambda *_: None)


def test_it_is_every_framework_once(any_platform):
    chosen = systems("ALL", "mem0@1.0.11")
    assert sorted(each.partition("@")[0] for each in chosen) == sorted(FRAMEWORKS)
    assert "mem0@1.0.11" in chosen


def test_what_cannot_run_here_is_left_out_with_the_reason(monkeypatch, caplog):
    monkeypatch.setattr(postgres, "PLATFORMS", set())
    with caplog.at_level("INFO", "audit"):
        assert not [each for each in systems("all") if each.startswith(("hindsight@", "letta@"))]
    assert "Leaving out hindsight: audit cannot install PostgreSQL" in caplog.text


def test_a_replay_takes_what_was_recorded():
    assert {each.partition("@")[0] for each in systems("all", writer="recorded")} >= {"mem0"}
    assert not [each for each in systems("all", writer="recorded") if "cognee" in each]


def test_a_dry_run_says_what_it_would_download_and_cost(any_platform, monkeypatch, tmp_path):
    monkeypatch.setenv("AUDIT_CACHE", str(tmp_path))
    told = " ".join(invoke("run", "--system=all", "--writer=deepseek", "--dry-run").output.split())
    assert "cognee@1.6.6 (1,250 MB)" in told and "MB in all" in told and "$" in told
    assert all(built_in_adapters()[name].disk_mb for name in FRAMEWORKS)
    assert not list(tmp_path.iterdir())


def test_a_model_without_tools_is_not_given_a_framework_that_needs_them(tmp_path):
    with pytest.raises(audit.AuditError, match="needs a writer with tools, such as local:smollm3"):
        audit.run(system="agno", writer="local", suite="quick", out=tmp_path)


@pytest.mark.e2e
def test_one_that_fails_to_install_does_not_stop_the_rest(monkeypatch, tmp_path):
    def install(spec):
        if spec.adapter.name not in ("agno", "llamaindex"):
            raise audit.AuditError(f"Could not install {spec}")
        return environment.prepare_environment(spec)

    monkeypatch.setattr(plan, "prepare_environment", install)
    with StandIn(echoing(select(suite="quick", limit=2).scenarios)) as writer:
        flags = ("--system=all", "--suite=quick", "--limit=2", *writer.flags)
        done = invoke("run", *flags, "--out", tmp_path)
    told = " ".join(done.output.split())
    assert done.exit_code == 3
    assert told.index("download") < told.index("Could not install cognee")
    assert set(audit.table(tmp_path, of="systems").query("rank == 1").system) == {
        "agno",
        "llamaindex",
    }
