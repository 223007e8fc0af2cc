"""A probe's results as flat records that all have the same fields."""

from collections.abc import Iterator, Sequence

from audit.model import Cell
from audit.output.records import Row, cell_fields, interval_fields
from audit.probe.controls_view import named_checks
from audit.probe.effects import Effect
from audit.probe.reader_effect import ReaderEffect
from audit.probe.records import Condition
from audit.probe.results import CellResult, ReaderResult

_FIELDS = (
    *cell_fields(Cell()),
    *("measure", "outcome", "flattened", "task", "gap", "scenarios", "first", "second", "points"),
    *("low", "high", "frames_low", "frames_high", "higher", "lower", "p"),
)


def probe_records(results: Sequence[ReaderResult]) -> list[Row]:
    return [
        {
            "reader": result.reader,
            "judge": result.judge,
            "diagnosis": result.controls.diagnosis,
            **dict.fromkeys(_FIELDS),
            **row,
            "questions": result.replies.total(),
            "unreadable": result.replies["unreadable"],
            "disputed": result.replies["disputed"],
            "errors": result.replies["error"],
            "undone": result.replies["undone"],
        }
        for result in results
        for row in _rows(result)
    ]


def reader_effect_record(effect: ReaderEffect) -> Row:
    """A reader with a problem gets no figures."""
    return {
        "reader": effect.reader,
        "problem": effect.problem,
        "fails_storm": effect.fails_storm,
        "scenarios": effect.scenarios,
        "change": effect.change if effect.counts else None,
        **interval_fields("", effect.interval if effect.counts else None),
    }


def _rows(result: ReaderResult) -> Iterator[Row]:
    for name, _, check, outcome in named_checks(result.controls):
        sides = {"scenarios": check.facts, "first": check.first, "second": check.second}
        yield {"measure": f"control-{name}", "outcome": outcome, **sides}
    for cell in result.cells:
        yield from (cell_fields(cell.cell) | row for row in _cell_rows(cell))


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
