"""`audit run`."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from audit.errors import AuditError
from audit.llm.failures import Refused
from audit.llm.jobs import check_limits, run_to_completion
from audit.model import Progress, Trial
from audit.options import File, RunOptions
from audit.run.options import parse_request
from audit.run.plan import plan, require_a_cell
from audit.run.recorder import Recorder, earlier_run
from audit.run.runner import Runner
from audit.run_folder.lock import exclusively
from audit.run_folder.result import RunResult

if TYPE_CHECKING:
    import pandas as pd


def run(
    *,
    out: File | None = None,
    concurrency: int | None = None,
    budget: float | None = None,
    on_progress: Callable[[Progress], None] = lambda progress: None,
    on_trial: Callable[[Trial], None] = lambda trial: None,
    **options: Unpack[RunOptions],
) -> RunResult:
    """Feed scenarios through frameworks, and save what they stored. Call it again to resume."""
    check_limits(concurrency, budget)
    request = parse_request(options)
    if out is not None:
        earlier_run(Path(out), request)  # refused before anything is built
    systems = plan(request)
    require_a_cell(systems)
    cells = [cell for system in systems for cell in system.cells]
    versions = [system.cells[0].record.cell.version for system in systems]
    path = request.default_folder(versions) if out is None else Path(out)
    path.mkdir(parents=True, exist_ok=True)
    with exclusively(path):
        recorder = Recorder(path, request, [cell.record for cell in cells])
        runner = Runner(
            request,
            systems,
            recorder,
            concurrency=concurrency,
            budget=budget,
            on_progress=on_progress,
            on_trial=on_trial,
        )
        run_to_completion(runner.run())
        if any(cell.record.skipped for cell in cells):
            recorder.describe([cell.record for cell in cells])

    require_a_cell(systems)
    refusals = [halt for halt in runner.halts if isinstance(halt, Refused)]
    if len(refusals) == sum(len(system.ready) for system in systems):
        raise AuditError("\n".join(dict.fromkeys(map(str, refusals))))
    problems = [
        f"{cell.record.cell.title} could not start: {cell.record.skipped}"
        for cell in cells
        if cell.record.skipped and not cell.record.not_tested
    ]
    if changed := recorder.calls.replayed_to_other_prompts:
        problems.append(
            f"The prompt has changed since the recording, in {changed} calls. The replies are "
            "those to the old prompt, so this replay says nothing about the new one."
        )
    progress = runner.progress
    return RunResult(
        path=path,
        ok=progress.done - progress.errors,
        errors=progress.errors,
        undone=progress.total - progress.done,
        cost=progress.spent.cost,
        unpriced_calls=progress.spent.unpriced_calls,
        problems=tuple(dict.fromkeys([*problems, *map(str, runner.halts)])),
    )


def estimate(**options: Unpack[RunOptions]) -> "pd.DataFrame":
    """The trials, calls, tokens and list price of each cell of a run. Needs no key."""
    import pandas as pd

    from audit.run.estimate import estimate_cells

    return pd.DataFrame(
        cell.model_dump(include={"system", "version", "writer", "remedy"})
        | {
            "trials": trials,
            "calls": usage and usage.calls,
            "input_tokens": usage and usage.input_tokens,
            "output_tokens": usage and usage.output_tokens,
            "cost": usage.cost if usage and not usage.unpriced_calls else math.nan,
        }
        for cell, trials, usage in estimate_cells(parse_request(options))
    )
