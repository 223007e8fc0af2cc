"""`--config SYSTEM=FILE`: settings that differ within one run."""

import json

import pytest

import audit
from audit.inputs.suites import select
from audit.run.options import parse_request
from tests.support.processes import invoke
from tests.support.stand_in import StandIn
from tests.support.writers import echoing

ONE = {"suite": "quick", "frames": "lodging", "forms": "progressive"}
SYSTEMS = ["mem0@1.0.11", "mem0", "direct"]
FILES = {
    "old.json": {"custom_update_memory_prompt": "Mind the old gap."},
    "new.json": {"custom_instructions": "Mind the new gap."},
    "a=b.json": {},
    "key.json": {"api_key": "sk-planted"},
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, settings in FILES.items():
        (tmp_path / name).write_text(json.dumps(settings))


def request(config):
    return parse_request({"system": SYSTEMS, "writer": "ollama:unused", "config": config} | ONE)


@pytest.mark.parametrize(
    "config",
    [
        ["mem0@1.0.11=old.json", "mem0@2.2.1=new.json"],
        ["mem0@1.0.11=old.json", "MEM0=new.json", "a=b.json"],
        {"mem0": "new.json", "mem0@1.0.11": "old.json"},
    ],
)
def test_each_system_takes_the_file_that_names_it_most_closely(config):
    assert [each.config for each in request(config).systems] == [
        FILES["old.json"],
        FILES["new.json"],
        None,
    ]


@pytest.mark.parametrize(
    ("config", "told"),
    [
        (["old.json", "new.json"], "given twice. Say which system"),
        (["mem0=old.json", "mem0=new.json"], "given twice for mem0"),
        (["mem0@2.0.19=new.json"], r"mem0@2\.0\.19, which is not a system of this run"),
        (["mem1=new.json"], "Unknown system 'mem1'"),
        (["direct=new.json"], "refused for direct"),
        (["mem0=key.json"], "no key may reach"),
        (["mem0=new.json", "direct=a=b.json", "key.json"], "for none of the systems"),
    ],
)
def test_a_file_that_would_be_ignored_or_misused_is_refused(config, told):
    with pytest.raises(audit.AuditError, match=told):
        request(config)


def test_other_settings_are_another_run():
    configs = (None, "mem0@2.2.1=new.json", "mem0@2.2.1=old.json", "mem0@1.0.11=old.json")
    assert len({request(each).default_folder([]) for each in configs}) == len(configs)


@pytest.mark.e2e
def test_each_version_of_mem0_gets_its_own_prompt_and_the_results_say_so(tmp_path):
    config = ("--config=mem0@1.0.11=old.json", "--config=mem0@2.2.1=new.json")
    with StandIn(echoing(select(suite="quick").scenarios)) as writer:
        options = [f"--{name}={value}" for name, value in ONE.items()] + writer.flags
        both = ("run", "--system=mem0@1.0.11", "--system=mem0@2.2.1", *options, "--out=both")
        assert invoke(*both, *config).exit_code == 0
        told = [[age for age in ("old", "new") if f"{age} gap" in s.text] for s in writer.requests]
        assert sorted(told) == [[], ["new"], ["old"]]
        assert (invoke(*both, *config).exit_code, writer.count) == (0, 3)
        assert "different run" in invoke(*both, config[0]).stderr
        invoke("run", "--system=mem0@2.2.1", *options, "--out=plain")

    differences = audit.compare("both:version=1.0.11", "both:version=2.2.1").differences
    assert all(f"Mind the {age} gap." in differences.to_csv() for age in ("old", "new"))
    page = audit.report("both", out="report.html").read_text(encoding="utf-8")
    assert "custom_instructions (values left out)" in page and "new gap" not in page
    with pytest.raises(audit.AuditError, match="differ in config"):
        audit.table("both", "plain")
