"""Whatever judges the first turn alone says so, if there were others."""

import pytest

import audit
from audit.model import Turn
from tests.support.drafts import MEM0, recorded_run
from tests.support.results import FLAT, KEPT, command, trial


@pytest.mark.parametrize("note", [FLAT, KEPT])
@pytest.mark.parametrize("later", [(), (Turn(said="Any soup recipes?"),)])
def test_gates_and_reports_say_that_later_turns_are_not_judged(tmp_path, note, later):
    one = trial("a", note, cell=MEM0, later=later)
    one = one.model_copy(update={"snapshots": one.snapshots * len(one.scenario.turns)})
    run = recorded_run(tmp_path / "run", [one])
    draft = audit.bug_report(run, out=tmp_path / "draft")
    texts = [
        command("compare", run, run, "--fail-on-regression").stderr,
        command("table", run, "--fail-above", "flattened=0", code=int(note == FLAT)).stderr,
        audit.report(run, out=tmp_path / "report.html").read_text(encoding="utf-8"),
        draft.summary,
        *([draft.issue.read_text(encoding="utf-8")] if note == FLAT else []),
    ]
    assert ["first turn only; see" in text for text in texts] == [bool(later)] * len(texts)
