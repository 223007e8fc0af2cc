"""`audit run`."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from audit.errors import AuditError
from audit.llm.failures import Refused
from audit.llm.jobs import run_to_completion
from audit.run.options import File, What, parse_request
from audit.run.plan import plan, require_a_cell
from audit.run.recorder import Recorder, earlier_run, exclusively
from audit.run.runner import Runner, Tally

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class RunResult:
    """A run's folder and totals. It can be given wherever a source is expected."""

    path: Path
    ok: int
    errors: int
    undone: int
    cost: float
    """In US dollars, with what earlier commands spent on this folder."""
    problems: tuple[str, ...]
    """Why cells could not start, why the run stopped early, or why a replay may mislead."""

    @property
    def complete(self) -> bool:
        return not (self.errors or self.undone)

    def __fspath__(self) -> str:
        return str(self.path)


def run(
    *,
    out: File | None = None,
    concurrency: int | None = None,
    budget: float | None = None,
    **what: Unpack[What],
) -> RunResult:
    """Feed scenarios through frameworks, and save what they stored. Call it again to resume."""
    return run_watched(what, out, concurrency, budget, lambda tally: None)


def run_watched(
    what: What,
    out: File | None,
    concurrency: int | None,
    budget: float | None,
    on_progress: Callable[[Tally], None],
) -> RunResult:
    check_pace(concurrency, budget)
    request = parse_request(what)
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
    tally = runner.tally
    return RunResult(
        path=path,
        ok=tally.done - tally.errors,
        errors=tally.errors,
        undone=tally.total - tally.done,
        cost=tally.spent.cost,
        problems=tuple(dict.fromkeys([*problems, *map(str, runner.halts)])),
    )


def estimate(**what: Unpack[What]) -> "pd.DataFrame":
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
        for cell, trials, usage in estimate_cells(parse_request(what))
    )


def check_pace(concurrency: int | None, budget: float | None) -> None:
    if concurrency is not None and not 1 <= concurrency <= 512:
        raise AuditError(f"--concurrency must be from 1 to 512, not {concurrency}.")
    if budget is not None and not budget >= 0:
        raise AuditError(f"--budget must be 0 or more US dollars, not {budget}.")
