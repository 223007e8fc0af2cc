"""A probe's figures are of many kinds, and share one shape of record."""

from collections.abc import Iterator
from typing import Any

from audit.model import Cell
from audit.output.entries import cell_fields, interval_fields
from audit.output.table import Entry, Row, Table, data
from audit.probe.effects import Effect
from audit.probe.records import Condition
from audit.probe.results import CellResult, ReaderResult

_FIELDS = (
    *cell_fields(Cell()),
    *("measure", "outcome", "flattened", "task", "gap", "scenarios", "first", "second", "points"),
    *("low", "high", "frames_low", "frames_high", "higher", "lower", "p"),
)


def figure(result: ReaderResult, **fields: Any) -> Entry:
    """One figure as a record."""
    return data(
        reader=result.reader,
        judge=result.judge,
        diagnosis=result.controls.diagnosis,
        **dict.fromkeys(_FIELDS) | fields,
        questions=result.replies.total(),
        unreadable=result.replies["unreadable"],
        disputed=result.replies["disputed"],
        errors=result.replies["error"],
        undone=result.replies["undone"],
    )


def cell_figures(cell: CellResult, result: ReaderResult) -> Table:
    """Every task at every gap, of which people are shown a selection."""
    return Table.of([figure(result, **cell_fields(cell.cell), **row)] for row in _cell_rows(cell))


def _cell_rows(cell: CellResult) -> Iterator[Row]:
    for each in cell.contrasts:
        where = {"flattened": each.flattened, "task": each.task.value, "gap": each.gap}
        means = {"first": each.means[Condition.NOTE], "second": each.means[Condition.WORDS]}
        figures = _effect(each.note_effect) if each.note_effect else {}
        yield {"measure": "note-words", **where, "scenarios": each.scenarios, **means, **figures}
        if each.control_effect:
            yield {"measure": "control-words", **where, **_effect(each.control_effect)}
    if cell.say_do:
        yield {"measure": "say-do", **_effect(cell.say_do.effect)}
    for reason, count in cell.untested.items():
        yield {"measure": "not-tested", "outcome": reason, "scenarios": count}


def _effect(effect: Effect) -> Row:
    names = ("scenarios", "first", "second", "points", "higher", "lower", "p")
    return {
        **{name: getattr(effect, name) for name in names},
        "outcome": "shown" if effect.is_shown else "inconclusive",
        **interval_fields("", effect.interval),
        **interval_fields("frames_", effect.over_frames),
    }
