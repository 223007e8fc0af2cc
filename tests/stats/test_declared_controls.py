"""The loss table of `everyday`, whose controls have no form."""

import pytest

import audit
from audit.inputs.suites import select
from tests.support.conversations import conversation
from tests.support.everyday import faithful_notes, mistakes_in
from tests.support.results import command, write_run

SCENARIOS = [
    each
    for each in select(suite="everyday", frames=["health"]).scenarios
    if each.kind in ("doubt", "someone-else") and each.wording == "tidy"
]


def notes(scenario):
    if scenario.kind == "doubt" and not scenario.is_control:
        return mistakes_in(scenario)["hedge-lost"]
    if scenario.id == "health-doubt-01-tidy-control":
        return [*faithful_notes(scenario), "User owns a yacht in Oslo"]
    return faithful_notes(scenario)


@pytest.fixture
def run(tmp_path):
    return write_run(tmp_path / "run", [conversation(each, notes(each)) for each in SCENARIOS])


def test_a_loss_is_counted_by_kind_against_the_controls_of_its_own_cases(run):
    rows = audit.table(run, by="kind,writer").set_index(["kind", "loss"])
    columns = ["lost", "judged", "control_changed", "control_judged", "pairs", "only_lost"]
    assert list(rows.loc[("doubt", "hedge-lost"), columns]) == [2, 2, 1, 2, 2, 1]
    assert list(rows.loc[("total", "hedge-lost"), columns]) == [2, 2, 1, 2, 2, 1]
    assert rows.lost["someone-else", "wrong-person"] == 0


def test_a_case_in_the_simple_present_is_no_control(run):
    printed = " ".join(command("table", run, "--format=md").stdout.split())
    assert "| 1/4 |" in printed and "simple present" not in printed


def test_kind_and_control_survive_an_export(run, tmp_path):
    (file := tmp_path / "scored.csv").write_text(command("score", run, "--format=csv").stdout)
    assert audit.table(file, by="kind").equals(audit.table(run, by="kind"))
