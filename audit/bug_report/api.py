"""`audit bug-report`."""

import os
import shlex
from dataclasses import dataclass
from pathlib import Path

from audit.bug_report import vendors
from audit.bug_report.draft import Baseline, Case, draft
from audit.bug_report.exhibit import Exhibit, best_exhibit
from audit.bug_report.writer import calls_through, writer_of
from audit.errors import AuditError
from audit.frameworks.adapter import baseline_adapter, built_in_adapters
from audit.inputs import suites
from audit.inputs.sources import Source, SourceName, open_source
from audit.losses import DEFAULT_RULES, Loss, score_all
from audit.model import Cell, Scored
from audit.output.figures import tally_sentence
from audit.run_folder.folder import RunFolder
from audit.run_folder.records import CellRecord
from audit.saving import save_whole
from audit.stats.gates import counted_loss
from audit.stats.loss_table import CellTable, loss_table
from audit.stats.outcomes import CELL_COLUMNS, outcome_of, unjudged_later


@dataclass(frozen=True)
class BugReport:
    """What `bug_report` wrote. Both paths are None if the run shows no loss."""

    summary: str
    issue: Path | None = None
    repro: Path | None = None


def bug_report(
    run: SourceName, *, out: str | os.PathLike[str], force: bool = False, loss: str | None = None
) -> BugReport:
    """Draft `issue.md` and `repro.py` in the folder `out`, for mem0 or Graphiti. Sends nothing.

    `run` is a run folder, or a part of one (`RUN:version=2.2.1`) if it has several set-ups.
    Files that differ from the draft are replaced only with `force`. `loss` chooses the subject.
    """
    only = None if loss is None else _subject(loss)
    part = open_source(run)
    if part.run is None:
        systems = {trial.cell.system.lower() for trial in part.trials}
        if len(systems) == 1 and (refusal := vendors.refusal(*systems)):
            raise AuditError(refusal)
        raise AuditError(
            f"{part.name} is a file, and a report needs the exact versions and the writer's "
            "replies that only a run folder has. Make one with `audit run --scenarios FILE`."
        )
    # A part chooses the example. Rates and controls are the whole cell's, so none is hand-picked.
    whole = open_source(part.run.path)
    records = _vendor_cells(part)
    among = {trial.scenario.id for trial in part.trials}
    cases = [_case(part.run, whole, record, among, only) for record in records]
    if only and not any(cases):
        return BugReport(f"No trial shows {only.quoted}, so nothing was written.")
    if not any(cases):
        return BugReport(_no_loss(part, records))
    if len(cases) > 1 or cases[0] is None:
        raise AuditError(_how_to_choose(part.run, records, cases))

    files = {Path(out, name): text for name, text in draft(cases[0]).items()}
    _write(files, force)
    found = f"{_described(records[0].cell, cases[0])}. {cases[0].exhibit.loss.headline}."
    lines = [found, *cases[0].scope, *_refusals(part)]
    return BugReport("\n".join(lines), *files)


def _subject(name: str) -> Loss:
    loss = counted_loss(name, DEFAULT_RULES)
    if loss.complaint is None:
        raise AuditError(f"A report cannot be drafted about {loss.quoted}. Choose another --loss.")
    return loss


def _vendor_cells(part: Source) -> list[CellRecord]:
    records = [each for each in part.cells if vendors.has_form(each) and not each.skipped]
    if not records:
        others = (each for each in part.cells if not vendors.has_form(each))
        reasons = dict.fromkeys(map(vendors.why_no_form, others))
        raise AuditError("\n".join([*reasons, *part.notes, "Nothing was written."]))
    return records


def _counted(
    source: Source, cell: Cell, only: Loss | None = None
) -> tuple[list[Scored], CellTable]:
    scored = score_all(trial for trial in source.trials if trial.cell == cell)
    undone = [trial for trial in source.undone if trial.cell == cell]
    return scored, loss_table(scored, undone=undone, only=only, with_recall=True).cells[0]


def _case(
    run: RunFolder, whole: Source, record: CellRecord, among: set[str], only: Loss | None
) -> Case | None:
    scored, table = _counted(whole, record.cell)
    exhibit = best_exhibit(scored, among, table, only)
    if exhibit is None:
        return None
    recorded = {call.id: call for call in run.calls()}
    calls = [
        calls_through(exhibit.turn, one, recorded)
        for one in (exhibit.whole, exhibit.control)
        if one
    ]
    settings = run.manifest.settings
    return Case(
        manifest=run.manifest,
        record=record,
        adapter=built_in_adapters()[record.cell.system],
        table=table,
        classifier=next(one.verdict.classifier for one in scored if one.verdict),
        exhibit=exhibit,
        calls=calls,
        writer=writer_of(record, settings, calls[0]),
        baseline=_baseline(whole, record, exhibit),
        suite=settings.suite if settings.suite in suites.suites() else None,
        scope=unjudged_later(map(outcome_of, scored)),
    )


def _baseline(whole: Source, record: CellRecord, exhibit: Exhibit) -> Baseline | None:
    wanted = (baseline_adapter().name, record.cell.writer, record.model, record.cell.remedy)
    for other in whole.cells:
        cell = other.cell
        if not other.skipped and (cell.system, cell.writer, other.model, cell.remedy) == wanted:
            scored, table = _counted(whole, cell, exhibit.loss)
            measure = table.total.measures.get(exhibit.loss.name)
            if measure is None or not measure.rate.of:
                return None
            stored = (one for one in scored if outcome_of(one).stored)
            same = (one for one in stored if one.trial.scenario.id == exhibit.trial.scenario.id)
            return Baseline(
                cell.system,
                measure,
                None if exhibit.turn or exhibit.is_of_the_search else next(same, None),
            )
    return None


def _no_loss(part: Source, records: list[CellRecord]) -> str:
    tallies = {record.cell: _counted(part, record.cell)[1].total.tally for record in records}
    lines = [f"{cell.title}: {tally_sentence(tally)}" for cell, tally in tallies.items()]
    if all(t.trials == t.errors + t.undone + t.not_stored + t.unclear for t in tallies.values()):
        problem = "No trial stored a readable note, so there is neither a loss nor its absence."
        raise AuditError("\n".join([problem, *lines, "`audit show` says what happened to each."]))
    cells = (_counted(part, record.cell)[0] for record in records)
    lines += unjudged_later(outcome_of(one) for scored in cells for one in scored)
    return "\n".join(["No loss to report, so nothing was written.", *lines, *_refusals(part)])


def _refusals(part: Source) -> list[str]:
    return list(dict.fromkeys(filter(None, (vendors.refusal(e.cell.system) for e in part.cells))))


def _described(cell: Cell, case: Case | None) -> str:
    if case is None:
        return f"{cell.title}: no loss"
    loss = case.exhibit.loss
    return f"{cell.title}: {loss.title} {case.table.total.measures[loss.name].rate}"


def _how_to_choose(run: RunFolder, records: list[CellRecord], cases: list[Case | None]) -> str:
    every = [each.cell for each in run.manifest.cells if each.cell.system in vendors.with_forms()]
    telling = [name for name in CELL_COLUMNS if len({getattr(c, name) for c in every}) > 1]
    lines = ["A report is about one set-up. Give one of these in place of the run:"]
    for record, case in zip(records, cases, strict=True):
        conditions = ",".join(f"{name}={getattr(record.cell, name)}" for name in telling)
        choice = shlex.quote(f"{run.path}:{conditions}")
        lines.append(f"  {choice}  ({_described(record.cell, case)})")
    return "\n".join(lines)


def _write(files: dict[Path, str], force: bool) -> None:
    encoded = {file: text.encode() for file, text in files.items()}
    for file, content in encoded.items():
        if not force and file.exists() and file.read_bytes() != content:
            raise AuditError(
                f"{file} exists and differs from this draft, so it may hold your edits. "
                "Nothing was written. Choose another --out, or replace it with --force."
            )
    save_whole(encoded)
