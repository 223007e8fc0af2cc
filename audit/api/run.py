"""`audit run`."""

import logging
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypedDict, Unpack

from audit.errors import AuditError
from audit.runs.estimate import estimate_cells
from audit.runs.jobs import run_to_completion
from audit.runs.plan import PlannedSystem, plan
from audit.runs.recorder import Recorder, earlier_run, exclusively
from audit.runs.request import Request, parse_writers
from audit.runs.runner import Runner, Tally
from audit.suites import select
from audit.suites.remedies import load_remedy
from audit.systems.config import check_config, dotted_keys, read_config
from audit.systems.spec import parse_system
from audit.writers.failures import Refused

if TYPE_CHECKING:
    import pandas as pd

log = logging.getLogger("audit")
Names = str | Sequence[str]
File = str | PathLike[str]


class What(TypedDict, total=False):
    """What to audit. Each key is the option of `audit run` with the same name."""

    system: Names
    writer: Names
    writer_url: str | None
    replay: File | None
    suite: str | None
    scenarios: File | None
    frames: Names
    forms: Names
    limit: int | None
    remedy: Names
    config: File | None
    backend: Literal["embedded", "compose"]
    temperature: float | Literal["default"] | None
    repeat: int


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
    """Why cells could not start, or why the run stopped early."""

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
    path = request.default_folder if out is None else Path(out)
    earlier_run(path, request)
    systems = plan(request)
    _require_a_cell(systems)
    cells = [cell for system in systems for cell in system.cells]
    path.mkdir(parents=True, exist_ok=True)
    with exclusively(path):
        recorder = Recorder(path, request, [cell.setup for cell in cells])
        runner = Runner(
            request,
            systems,
            recorder,
            concurrency=concurrency,
            budget=budget,
            on_progress=on_progress,
        )
        run_to_completion(runner.run())
        if any(cell.setup.skipped for cell in cells):
            recorder.describe([cell.setup for cell in cells])

    _require_a_cell(systems)
    refusals = [halt for halt in runner.halts if isinstance(halt, Refused)]
    if len(refusals) == sum(len(system.ready) for system in systems):
        raise AuditError(_distinct(map(str, refusals)))
    problems = [
        f"{setup.cell.title} {'is not tested' if setup.not_tested else 'could not start'}: "
        f"{setup.skipped}"
        for setup in (cell.setup for cell in cells)
        if setup.skipped
    ]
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


def parse_request(what: What) -> Request:
    if unknown := what.keys() - What.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    systems = tuple(map(parse_system, _listed(what.get("system", ()))))
    if not systems:
        raise AuditError("Give --system, such as mem0. `audit list` shows the choices.")
    config = read_config(Path(file)) if (file := what.get("config")) else {}
    for system in systems:
        check_config(config, system.adapter)
    remedies = tuple(dict.fromkeys(map(load_remedy, _listed(what.get("remedy") or "none"))))
    if len({remedy.name for remedy in remedies}) < len(remedies):
        raise AuditError("Two different remedies have the same name. Rename one.")
    if (repeat := what.get("repeat", 1)) < 1:
        raise AuditError(f"--repeat must be 1 or more, not {repeat}.")
    if (backend := what.get("backend", "embedded")) not in ("embedded", "compose"):
        raise AuditError(f"Unknown back end {backend!r}. Choose embedded or compose.")
    replay, scenarios = what.get("replay"), what.get("scenarios")
    return Request(
        systems=systems,
        writers=parse_writers(
            _listed(what.get("writer", ())),
            what.get("writer_url"),
            Path(replay) if replay else None,
        ),
        remedies=remedies,
        suite=select(
            suite=what.get("suite"),
            file=Path(scenarios) if scenarios else None,
            frames=_split(what.get("frames", ())),
            forms=_split(what.get("forms", ())),
            limit=what.get("limit"),
        ),
        backend=backend,
        config=config,
        temperature=_temperature(what.get("temperature"), dotted_keys(config)),
        repeat=repeat,
    )


def _temperature(given: float | str | None, config_keys: Iterable[str]) -> float | None:
    """0 for every framework alike, unless the user asks for their own."""
    if given is None:
        return None if any(key.endswith("temperature") for key in config_keys) else 0.0
    if given == "default":
        return None
    try:
        if 0 <= float(given) <= 2:
            return float(given)
    except ValueError:
        pass
    raise AuditError(f"--temperature must be from 0 to 2, or `default`, not {given!r}.")


def _require_a_cell(systems: list[PlannedSystem]) -> None:
    if not any(system.ready for system in systems):
        cells = [cell for system in systems for cell in system.cells]
        raise AuditError(_distinct(str(cell.setup.skipped) for cell in cells))


def _distinct(messages: Iterable[str]) -> str:
    return "\n".join(dict.fromkeys(messages))


def _listed(names: Names) -> list[str]:
    return [str(names)] if isinstance(names, str | PathLike) else list(map(str, names))


def _split(names: Names) -> list[str]:
    return [name.strip() for group in _listed(names) for name in group.split(",") if name.strip()]
