"""A folder that an earlier audit wrote opens whole, and scores the same. Never edit the folder."""

import shutil
from pathlib import Path

import pytest

import audit
from audit.inputs.suites import select
from audit.run_folder.folder import RunFolder
from tests.support.processes import invoke
from tests.support.stand_in import StandIn
from tests.support.writers import echoing

FORMAT_1 = Path(__file__).parents[1] / "runs" / "format-1"
NOTES = ["User is staying at Brenmarsh Court", "User is asking for a good soup recipe"]


@pytest.mark.parametrize("rules", ["audit", "paper"])
def test_format_1_scores_the_same(rules):
    (row,) = audit.score(FORMAT_1, rules=rules).itertuples()
    assert (row.id, row.label, row.memories) == (
        "lodging-01-update-progressive",
        "preserved",
        NOTES,
    )


def test_format_1_opens_whole():
    folder = RunFolder(FORMAT_1)
    (trial,), (call,) = folder.trials(), folder.calls()
    assert [memory.text for memory in trial.recalled.memories] == NOTES
    assert (trial.calls, trial.usage) == ((call.id,), call.usage)
    assert set(call.prompt) == folder.prompts().keys()
    assert folder.scenarios() == [trial.scenario]


@pytest.mark.e2e
def test_format_1_can_be_replayed_and_reported(tmp_path):
    old = shutil.copytree(FORMAT_1, tmp_path / "old")
    assert audit.run(system="direct", replay=old, out=tmp_path / "new").complete
    assert invoke("compare", old, tmp_path / "new").exit_code == 0
    assert invoke("report", old, "--out", tmp_path / "report.html").exit_code == 0


@pytest.mark.e2e
def test_an_unfinished_run_of_format_1_resumes_and_buys_only_what_it_lacks(tmp_path):
    old = shutil.copytree(FORMAT_1.with_name("format-1-unfinished"), tmp_path / "old")
    *done, failed = RunFolder(old).trials()
    with StandIn(echoing(select(suite="follow-up", limit=1).scenarios)) as writer:
        run = audit.run(system="direct", suite="follow-up", limit=1, out=old, **writer.options)
    *kept, retried = RunFolder(old).trials()
    assert run.complete and kept == done and failed.error and retried.error is None
    assert [failed.scenario.later[0].said in seen.text for seen in writer.requests] == [True]
