"""Finds what differs between two sides, other than their results."""

from collections.abc import Iterable
from difflib import unified_diff
from functools import cached_property
from typing import Any

from audit.compare.comparison import CellComparison
from audit.compare.context import Context, Difference, Requests
from audit.inputs.sources import Source
from audit.llm.calls import Call, Json
from audit.llm.prompts import text_of
from audit.model import Cell, Trial
from audit.options import SETTINGS
from audit.run_folder.records import Settings
from audit.stats.loss_table import cell_value
from audit.stats.outcomes import CELL_COLUMNS

# If one of these differs, equal requests went to different writers.
_WRITER_SETTINGS = [name for name, setting in SETTINGS.items() if setting.of_writer]
_ABOUT_THE_WRITER = ("writer", "provider", "model", *_WRITER_SETTINGS)


class Records:
    """One side's manifest, calls and prompts. A file has none."""

    def __init__(self, source: Source) -> None:
        self._run, self._records = (
            source.run,
            {record.cell: record for record in source.cells},
        )
        self._calls = {call.id: call for call in source.run.calls()} if source.run else {}

    @cached_property
    def _prompts(self) -> dict[str, Json]:
        return self._run.prompts() if self._run else {}

    def calls(self, trial: Trial) -> list[Call]:
        return [self._calls[name] for name in trial.calls if name in self._calls]

    def prompt_lines(self, trial: Trial) -> list[str] | None:
        hashes = [digest for call in self.calls(trial) for digest in call.prompt]
        if not hashes or not all(digest in self._prompts for digest in hashes):
            return None
        lines = (line for digest in hashes for line in text_of(self._prompts[digest]).splitlines())
        return [line.strip() for line in lines if line.strip()]

    def settings(self, cell: Cell, trials: list[Trial]) -> dict[str, Any] | None:
        if self._run is None:
            return None
        record, run = self._records[cell], self._run.manifest.settings_of(cell)
        calls = [call for trial in trials for call in self.calls(trial) if call.fault is None]
        asked = {name for call in calls for name in call.settings}
        return {
            "provider": record.provider,
            "model": record.model,
            "model that answered": _distinct(call.model for call in calls),
            **_compared(run, of_writer=True),
            **{f"writer's {name}": value for name, value in record.writer_settings.items()},
            **{f"writer's {name}": "not applied" for name in record.without_effect},
            **{
                f"request's {name}": _distinct(call.settings.get(name) for call in calls)
                for name in sorted(asked)
            },
            "suite": f"{run.suite} ({run.suite_hash[:8]})",
            **_compared(run, of_writer=False),
            "remedy's definition": run.remedies.get(cell.remedy),
            "audit": self._run.manifest.audit_version,
            "commit": record.build.commit,
            "python": record.build.python,
            **{f"package {name}": version for name, version in record.build.dependencies.items()},
        }


def context_of(comparison: CellComparison, before: Records, after: Records) -> Context:
    pairs = [
        (first.trial, second.trial)
        for match in comparison.matches
        for first, second in match.pairs(lambda outcome: outcome.status == "ok")
    ]
    cells = comparison.before.cell, comparison.after.cell
    differences = _differing(
        *({name: cell_value(cell, name) for name in CELL_COLUMNS} for cell in cells)
    )
    first = before.settings(cells[0], [trial for trial, _ in pairs])
    second = after.settings(cells[1], [trial for _, trial in pairs])
    if first is not None and second is not None:
        differences += _differing(first, second)
    same_writer = not any(one.what.startswith(_ABOUT_THE_WRITER) for one in differences)
    return Context(tuple(differences), _requests(pairs, before, after, same_writer))


def _compared(settings: Settings, *, of_writer: bool) -> dict[str, Any]:
    chosen = {name: each for name, each in SETTINGS.items() if each.of_writer == of_writer}
    return {name: each.compared(getattr(settings, name)) for name, each in chosen.items()}


def _differing(before: dict[str, Any], after: dict[str, Any]) -> list[Difference]:
    def shown(value: Any) -> str:
        return "none" if value is None or value == "" else str(value)

    return [
        Difference(name, shown(before.get(name)), shown(after.get(name)))
        for name in before | after
        if before.get(name) != after.get(name)
    ]


def _distinct(values: Iterable[Any]) -> str:
    return ", ".join(sorted({str(value) for value in values if value is not None}))


def _requests(
    pairs: list[tuple[Trial, Trial]], before: Records, after: Records, same_writer: bool
) -> Requests | None:
    recorded = [pair for pair in pairs if before.calls(pair[0]) and after.calls(pair[1])]
    if not recorded:
        return None
    unlike, partly_compared, stored_differently = [], 0, 0
    for first, second in recorded:
        calls = before.calls(first), after.calls(second)
        comparable = _comparable(*calls)
        if _asked(calls[0][:comparable]) != _asked(calls[1][:comparable]):
            unlike.append((first, second))
        elif comparable < max(map(len, calls)):
            partly_compared += 1
        elif [_answer(call) for call in calls[0]] == [_answer(call) for call in calls[1]]:
            stored_differently += _texts(first) != _texts(second)
    diff = (
        _diff(before.prompt_lines(unlike[0][0]), after.prompt_lines(unlike[0][1])) if unlike else ()
    )
    return Requests(
        pairs=len(recorded),
        identical=len(recorded) - len(unlike),
        partly_compared=partly_compared,
        stored_differently=stored_differently,
        same_writer=same_writer,
        diff=diff,
    )


def _comparable(before: list[Call], after: list[Call]) -> int:
    """How many calls can be compared. Those after a differing reply may quote it."""
    for count, (first, second) in enumerate(zip(before, after, strict=False), start=1):
        if _answer(first) != _answer(second):
            return count
    return max(len(before), len(after))


def _asked(calls: list[Call]) -> list[object]:
    return [(call.fingerprint, call.settings) for call in calls]


def _answer(call: Call) -> object:
    """A reply without the ids of its tool calls, which are new each time."""
    reply = call.reply or {}
    return reply.get("content"), [tool.get("function") for tool in reply.get("tool_calls") or []]


def _texts(trial: Trial) -> list[str]:
    return sorted(memory.text for memory in trial.memories)


def _diff(before: list[str] | None, after: list[str] | None) -> tuple[str, ...] | None:
    if before is None or after is None:
        return None
    lines = list(unified_diff(before, after, n=0))[2:]  # the first two name the files
    return tuple(f"{line[0]} {line[1:]}" for line in lines if line[0] != "@")
