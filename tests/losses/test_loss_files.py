"""A loss is one file, from which everything else takes what it says about it."""

import json
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from audit.llm.judge_prompt import messages_for
from audit.losses import KINDS, LABELS, LOSSES
from tests.support.drafts import MEM0, pair, recorded_run
from tests.support.results import trial

PROJECT = Path(__file__).parents[2]
each_loss = pytest.mark.parametrize("loss", KINDS, ids=lambda loss: loss.name)

SHOUTED = """
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.model import Form


def detect(match):
    shouts = [each.words for each in match.tellings if each.claim.text.isupper()]
    return match.finding("shouted", "It is all in capitals.", *shouts) if shouts else None


LOSS = Loss(
    name="shouted",
    title="put in capitals",
    label="shouted",
    forms=tuple(Form),
    headline="A calm statement was shouted",
    meaning="The note is all in capitals.",
    example=Example("I work at Alder", "WORKS AT ALDER"),
    criterion="the note shouts.",
    complaint=Complaint("shouts its notes", "is calm", "It is tiring to read."),
    detect=detect,
)
"""
COMMANDS = """
import json, sys
from click.testing import CliRunner
from audit.cli.main import main

results = [CliRunner().invoke(main, line.split()) for line in sys.argv[1:]]
print(json.dumps([(result.exit_code, result.output) for result in results]))
"""


@each_loss
def test_a_loss_file_declares_everything(loss):
    assert (PROJECT / "audit/losses" / f"{loss.name.replace('-', '_')}.py").is_file()
    assert all((loss.title, loss.headline, loss.meaning, *loss.example, *loss.complaint))
    instructions = " ".join(messages_for(trial("a", "A note"))[0]["content"].split())
    assert loss.criterion
    assert f"{loss.label}: {loss.criterion}" in instructions


def test_no_two_losses_share_a_name_or_a_place():
    for values in (
        LABELS,
        [loss.name for loss in LOSSES],
        [loss.precedence for loss in KINDS],
        [loss.column for loss in KINDS],
    ):
        assert len(set(values)) == len(values)


def test_the_manuals_table_is_up_to_date():
    script = runpy.run_path(PROJECT / "docs/label_table.py")
    page = script["PAGE"].read_text("utf-8")
    assert page == script["current_page"](), "run: python docs/label_table.py"


@pytest.mark.e2e
def test_one_new_file_reaches_the_table_a_gate_the_report_and_the_bug_report(tmp_path):
    for source in ("audit", "adapters", "scenarios"):
        shutil.copytree(PROJECT / source, tmp_path / "audit" / source.removeprefix("audit"))
    (tmp_path / "audit/losses/shouted.py").write_text(SHOUTED)
    recorded_run(tmp_path / "run", pair("a", "USER IS WORKING AT BRIVANTA.", cell=MEM0))
    commands = (
        "table run --format md",
        "table run --fail-above shouted=0",
        "report run --out report.html",
        "bug-report run --out bug",
    )
    printed = subprocess.check_output([sys.executable, "-c", COMMANDS, *commands], cwd=tmp_path)
    table, gate, report, bug_report = json.loads(printed)
    assert [code for code, _ in (table, gate, report, bug_report)] == [0, 1, 0, 0]
    assert "| put in capitals | 1/2 |" in table[1]
    assert '"put in capitals" is 1/2' in gate[1]
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "A calm statement was shouted" in page
    assert "The note is all in capitals." in page
    assert "# mem0 shouts its notes" in (tmp_path / "bug/issue.md").read_text("utf-8")
