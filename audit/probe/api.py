"""`audit probe`, and what other features may read of a probe."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from audit.application import Remedy
from audit.errors import AuditError
from audit.inputs.sources import ScoredSources, Source, SourceName, open_source, path_and_part
from audit.llm.failures import Refused
from audit.llm.jobs import check_limits, run_to_completion
from audit.llm.spec import WriterSpec, parse_judge, parse_writer
from audit.model import Progress
from audit.output.document import Document
from audit.probe.changes import LONG_GAP, late_estimates, reader_effects, remedy_effects
from audit.probe.folder import ProbeFolder, describe, folder_for, probes_of
from audit.probe.plan import Plan, plan_probe
from audit.probe.reader_effect import ReaderEffect, storm_warnings
from audit.probe.records import Model, Task
from audit.probe.results import ReaderResult, read_probe
from audit.probe.view import probe_document
from audit.run_folder.lock import exclusively
from audit.run_folder.result import RunResult
from audit.stats.outcomes import grouped

__all__ = [
    "LONG_GAP",
    "ReaderEffect",
    "is_probed",
    "late_estimates",
    "probe",
    "probe_findings",
    "read_probes",
    "reader_effects",
    "remedy_effects",
    "storm_warnings",
]

GAPS = (2, 14, 45, 120, 240, 450)
LONGEST_GAP = 36_500
LIMIT = 16


@dataclass(frozen=True)
class Probe:
    """What to ask, and whom."""

    source: Source
    run: Path
    reader: WriterSpec
    judge: WriterSpec | None
    plan: Plan


def probe(
    run: SourceName,
    *,
    reader: str,
    reader_url: str | None = None,
    judge: str | None = None,
    judge_url: str | None = None,
    limit: int | None = None,
    gaps: Sequence[int] | None = None,
    tasks: Sequence[str] | None = None,
    concurrency: int | None = None,
    budget: float | None = None,
    on_progress: Callable[[Progress], None] = lambda progress: None,
) -> RunResult:
    """Ask a reader model about what a run's frameworks recalled. Call it again to resume.

    The result counts questions. `table(run, of="probe")` gives the findings.
    """
    from audit.probe.prober import Prober  # loads an HTTP client, which reading does without

    prepared = prepare(run, reader, reader_url, judge, judge_url, limit, gaps, tasks)
    check_limits(concurrency, budget)
    prepared.reader.require_key("reader")
    if prepared.judge:
        prepared.judge.require_key("judge")
    path = folder_for(prepared.run, prepared.reader.name)
    path.mkdir(parents=True, exist_ok=True)
    with exclusively(path):
        cells = {trial.cell for trial in prepared.source.trials}
        folder = describe(
            path,
            _model(prepared.reader),
            _model(prepared.judge) if prepared.judge else None,
            prepared.plan,
            cells,
        )
        prober = Prober(folder, prepared.plan.distinct, on_progress)
        halt = run_to_completion(
            prober.run(prepared.reader, prepared.judge, concurrency=concurrency, budget=budget)
        )
    if isinstance(halt, Refused):
        raise AuditError(str(halt))
    progress = prober.progress
    return RunResult(
        path=prepared.run,
        ok=progress.done - progress.errors,
        errors=progress.errors,
        undone=progress.total - progress.done,
        cost=progress.spent.cost,
        unpriced_calls=progress.spent.unpriced_calls,
        problems=(str(halt),) if halt else (),
    )


def prepare(
    run: SourceName,
    reader: str,
    reader_url: str | None,
    judge: str | None,
    judge_url: str | None,
    limit: int | None,
    gaps: Sequence[int | str] | None,
    tasks: Sequence[str] | None,
) -> Probe:
    """Needs no key, and changes nothing."""
    reading = parse_writer(reader, reader_url, "reader")
    judging = None if judge is None and judge_url is None else parse_judge(judge, judge_url)
    if limit is not None and limit < 0:
        raise AuditError(f"--limit must be 0 (the controls alone) or more, not {limit}.")
    source = open_source(run)
    if source.run is None:
        raise AuditError(
            f"{source.name} is a file, and holds nothing that a framework recalled. "
            "Give a folder that `audit run` made."
        )
    remedies = source.run.manifest.settings.remedies
    plan = plan_probe(
        source.trials,
        {name: Remedy.model_validate(each) for name, each in remedies.items()},
        limit=LIMIT if limit is None else limit,
        gaps=_gaps(gaps) if gaps else GAPS,
        tasks=_tasks(tasks) if tasks else list(Task),
    )
    if limit != 0 and not plan.questions:
        reasons = "; ".join(dict.fromkeys(each.reason for each in plan.untested))
        raise AuditError(
            f"No scenario of {source.name} can be probed "
            f"({reasons or 'none states a temporary fact'}), so nothing was asked. "
            "For the controls alone, give --limit 0."
        )
    return Probe(source, source.run.path, reading, judging, plan)


def result_of(run: SourceName, reader: str, reader_url: str | None) -> ReaderResult:
    """What one reader has made of a run so far."""
    folder = folder_for(path_and_part(run)[0], parse_writer(reader, reader_url, "reader").name)
    return read_probe(ProbeFolder(folder), open_source(run).trials)


def read_probes(sources: Sequence[Source]) -> list[ReaderResult]:
    """One for each run and reader. Parts of one run are read together."""
    runs = grouped(sources, lambda source: source.run and source.run.path.resolve())
    return [
        read_probe(folder, [trial for part in parts for trial in part.trials])
        for path, parts in runs.items()
        if path
        for folder in probes_of(path)
    ]


def is_probed(found: ScoredSources) -> bool:
    return any(probes_of(source.run.path) for source in found.sources if source.run)


def probe_findings(found: ScoredSources) -> Document:
    """`audit table --of probe`."""
    return probe_document(read_probes(found.sources))


def _model(spec: WriterSpec) -> Model:
    return Model(name=spec.name, provider=spec.provider.name, model=spec.model)


def _items(given: Sequence[int | str]) -> list[str]:
    values = [given] if isinstance(given, str | int) else given
    return [item.strip() for value in values for item in str(value).split(",")]


def _gaps(given: Sequence[int | str]) -> list[int]:
    items = _items(given)
    for item in items:
        if not (item.isdecimal() and len(item) < 9 and 1 <= int(item) <= LONGEST_GAP):
            raise AuditError(
                f"--gaps takes whole days from 1 to {LONGEST_GAP}, such as 2,240; not {item!r}."
            )
    return sorted(set(map(int, items)))


def _tasks(given: Sequence[str]) -> list[Task]:
    items = _items(given)
    if unknown := [item for item in items if item not in list(Task)]:
        raise AuditError(f"Unknown task {unknown[0]!r}. Choose from: {', '.join(Task)}.")
    return [task for task in Task if task in items]
