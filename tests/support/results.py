"""Results to count: verdicts made to order, and files and run folders that hold given trials."""

import json
from functools import cache

from click.testing import CliRunner

from audit.cli.main import main
from audit.losses import as_said
from audit.model import Cell, Finding, Memory, Scenario, Scored, Snapshot, Trial, Verdict
from audit.run_folder.folder import MANIFEST, SCENARIOS, TRIALS
from audit.run_folder.journal import Journal
from audit.run_folder.records import CellRecord, Manifest, Settings

KEPT, FLAT = "User is working at Brivanta.", "User works at Brivanta."
CELL = Cell(system="mem0", version="2.2.1", writer="scribe")


def trial(name, *memories, cell=CELL, repeat=1, error=None, **scenario):
    fields = {"form": "progressive", "said": "I'm working at Brivanta.", "witness": "Brivanta"}
    stored = [Memory(text=one) if isinstance(one, str) else one for one in memories]
    return Trial(
        scenario=Scenario(id=str(name), **fields | scenario),
        cell=cell,
        repeat=repeat,
        error=error,
        snapshots=() if error else (Snapshot(memories=stored),),
    )


def scored(name, *labels, **fields):
    """A trial with these findings. `error` makes it a failure."""
    if labels == ("error",):
        return Scored(trial=trial(name, error="cut off", **fields), verdict=None)
    made, findings = trial(name, **fields), [Finding(label=label) for label in labels]
    verdict = Verdict(findings=findings, classifier="audit-1", exposed=_exposed(made.scenario.said))
    return Scored(trial=made, verdict=verdict)


@cache
def _exposed(said):
    return as_said(Scenario(id="said", said=said)).exposed


def batch(counts, **fields):
    """From `{"preserved": 2, "error": 1}`, three trials with the ids 0, 1 and 2."""
    labels = [label for label, count in counts.items() for _ in range(count)]
    return [scored(number, label, **fields) for number, label in enumerate(labels)]


def row(name, *memories, **fields):
    statement = {"form": "progressive", "said": "I'm working at Brivanta.", "witness": "Brivanta"}
    return {"id": name, **statement, "memories": list(memories), **fields}


def write_rows(file, rows):
    file.write_text("".join(json.dumps(each) + "\n" for each in rows), encoding="utf-8")
    return file


def write_run(path, trials, undone=(), records=(), **settings):
    scenarios = {each.scenario.id: each.scenario for each in [*trials, *undone]}
    cells = dict.fromkeys(each.cell for each in [*trials, *undone])
    described = {cell: CellRecord(cell=cell) for cell in cells} | {one.cell: one for one in records}
    manifest = Manifest(
        audit_version="0.1.0",
        started="2026-03-09T00:00:00+00:00",
        request={},
        settings=Settings(suite="own", suite_hash="0" * 16, scenarios=len(scenarios), **settings),
        cells=tuple(described.values()),
    )
    path.mkdir()
    (path / MANIFEST).write_text(manifest.model_dump_json(), encoding="utf-8")
    for name, lines in ((SCENARIOS, scenarios.values()), (TRIALS, trials)):
        journal = Journal(path / name)
        for record in lines:
            journal.append(record)
    return path


def command(*arguments, code=0, **env):
    result = CliRunner().invoke(
        main, list(map(str, arguments)), env={"COLUMNS": "80"} | env, catch_exceptions=False
    )
    assert result.exit_code == code, result.output
    return result
