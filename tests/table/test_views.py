"""`audit table --of`, and what the default table and the end of a run add."""

import csv
import io
import json

import pytest

import audit
from audit.cli.table import command as table_command
from audit.errors import AuditError
from audit.inputs.suites import select
from audit.run_folder.records import CellRecord
from audit.table.views import LOSSES, VIEWS
from tests.support.conversations import FOLLOWED, ONGOING, STANDING, conversation
from tests.support.results import CELL, command, row, write_rows, write_run
from tests.support.stand_in import StandIn
from tests.support.writers import echoing


def cell(remedy):
    return CELL.model_copy(update={"remedy": remedy})


def unrelated(remedy, note):
    return conversation(FOLLOWED["unrelated"], [note], [STANDING], cell=cell(remedy))


@pytest.fixture
def run(tmp_path):
    no_hook = CellRecord(cell=cell("decay"), skipped="it has no hook", not_tested=True)
    trials = [unrelated("none", STANDING), unrelated("mine", ONGOING)]
    remedies = {"mine": {"name": "mine", "instruction": "Keep it.", "stamp": True}}
    return write_run(tmp_path / "run", trials, records=[no_hook], remedies=remedies)


def test_the_option_offers_every_view():
    (option,) = (each for each in table_command.params if each.name == "of")
    assert list(option.type.choices) == [LOSSES, *VIEWS]


@pytest.mark.parametrize(
    ("of", "figure"), [("recall", "1/1"), ("follow-up", "1/1"), ("remedies", "1/1 → 0/1")]
)
def test_every_format_gives_the_same_table(run, of, figure):
    def printed(*options):
        return command("table", run, "--of", of, *options)

    records = json.loads(printed("--format", "json").stdout)
    rows = list(csv.DictReader(io.StringIO(printed("--format", "csv").stdout)))
    assert len(records) == len(rows) == len(audit.table(run, of=of)) > 0
    assert list(records[0]) == list(rows[0])
    assert figure in printed().stdout
    assert f"| {figure} |" in printed("--format", "md").stdout
    assert r"\begin{tabular}" in printed("--format", "latex").stdout
    assert "decay: not tested: it has no hook" in printed().stdout
    assert "not tested" in printed("--format", "csv").stderr


def test_a_users_remedy_is_rebuilt_from_the_run_folder(run):
    dated = audit.table(run, of="recall").query("measure == 'date-in-text'")
    assert dict(zip(dated.remedy, dated["count"], strict=True)) == {"none": 0, "mine": 1}


def test_only_the_default_terminal_table_adds_the_others(run):
    text = command("table", run).stdout
    assert all(part in text for part in ("Follow-up: mem0", "Remedies: mem0", "--of recall"))
    for options in (["--of", "losses"], ["--format", "md"], ["--rules", "paper"]):
        assert "Follow-up" not in command("table", run, *options).stdout


@pytest.mark.parametrize("of", VIEWS)
def test_a_file_of_notes_is_not_tested(of, tmp_path):
    file = write_rows(tmp_path / "notes.jsonl", [row("a", STANDING)])
    absent = "not ranked" if of == "systems" else "not tested"
    assert absent in command("table", file, "--of", of).stdout
    assert "--of" not in command("table", file).stdout


def test_a_remedy_that_a_file_only_names_is_ranked_by_its_notes(tmp_path):
    rows = [row("a", STANDING), row("a", ONGOING, remedy="our prompt")]
    (found,) = audit.table(write_rows(tmp_path / "a.jsonl", rows), of="remedies").itertuples()
    assert (found.remedy, found.rank, found.any_damage_change) == ("our prompt", 1, -1)


def test_a_run_with_other_settings_is_no_baseline(tmp_path):
    cold = write_run(tmp_path / "cold", [unrelated("none", STANDING)], temperature=0)
    warm = write_run(tmp_path / "warm", [unrelated("validity", ONGOING)], temperature=1)
    assert "Remedies" not in command("table", cold, warm).stdout
    assert "differ in" in command("table", cold, warm, "--of", "remedies", code=2).stderr


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ({"of": "recal"}, "Choose from losses, recall"),
        ({"of": "recall", "rules": "paper"}, "only count losses"),
        ({"of": "remedies", "by": "frame"}, "RUN:frame="),
    ],
)
def test_a_table_that_cannot_be_made_is_refused(run, options, problem):
    with pytest.raises(AuditError, match=problem):
        audit.table(run, **options)


def test_a_run_names_its_remedy_and_leaves_the_other_tables_to_audit_table(tmp_path):
    scenarios = select(suite="follow-up", limit=2).scenarios
    options = ["--system", "direct", "--suite", "follow-up", "--limit", 2, "--out", tmp_path]
    with StandIn(echoing(scenarios)) as writer:
        remedies = ["--remedy", "none", "--remedy", "keep-tense"]
        text = command("run", *options, *remedies, *writer.flags).stdout
    assert "remedy keep-tense" in text and "`audit table` has the rest" in text
    text = command("table", tmp_path).stdout
    assert all(part in text for part in ("Follow-up: direct", "Remedies: direct", "--of recall"))
