"""A user's file of statements with what was stored."""

from collections import Counter
from contextlib import suppress
from pathlib import Path

from audit.inputs.files.faults import Fault, shown
from audit.inputs.files.lapse_traces import traced_system
from audit.inputs.files.memories import memories_in
from audit.inputs.files.reading import read_rows
from audit.inputs.files.row import NO_VALUE, Row, checked_text
from audit.inputs.files.scenarios import later_turn
from audit.inputs.files.statements import Groups, statement_fields
from audit.model import Cell, Scenario, Snapshot, Trial

_VALID_ROW = '{"said": "I\'m working at Brivanta.", "memories": ["User works at Brivanta."]}'
_CELL_FIELDS = tuple(Cell.model_fields)
_OK = ("ok", "success", "succeeded", "completed", "done")
_FAILED = ("error", "failed", "failure")


def read_trials(path: Path) -> list[Trial]:
    """The trials in a JSONL, JSON or CSV file, in its order."""
    return read_rows(path, _TrialBuilder().build, _VALID_ROW)


class _TrialBuilder:
    def __init__(self) -> None:
        self._groups = Groups()
        self._cells: dict[tuple[str | None, ...], Cell] = {}
        self._places: dict[tuple[Cell, str, int], str] = {}
        self._last_repeat: Counter[tuple[Cell, str]] = Counter()

    def build(self, row: Row, place: str) -> Trial:
        scenario = Scenario(**statement_fields(row, self._groups))
        cell = self._cell(row)
        repeat = self._unique_repeat(scenario, cell, _repeat(row), place)
        if error := _error(row):
            return Trial(scenario=scenario, cell=cell, repeat=repeat, error=error)
        stored = Snapshot(memories=memories_in(row), seen_on=row.date("seen_on"))
        later = row.items("later_turns") or []
        if later:
            turns = tuple(later_turn(item, row) for item in later)
            scenario = scenario.model_copy(update={"later": turns})
        snapshots = (stored, *(_later_store(item, row) for item in later))
        return Trial(
            scenario=scenario,
            cell=cell,
            repeat=repeat,
            snapshots=snapshots,
            user_turns_only=row.flag("user_turns_only"),
        )

    def _cell(self, row: Row) -> Cell:
        key = (*map(row.word, _CELL_FIELDS), traced := traced_system(row))
        if key not in self._cells:
            names = {field: self._groups.name(row, field) for field in _CELL_FIELDS}
            names["system"] = names["system"] or traced
            self._cells[key] = Cell(**{field: name for field, name in names.items() if name})
        return self._cells[key]

    def _unique_repeat(self, scenario: Scenario, cell: Cell, repeat: int, place: str) -> int:
        if scenario.id_is_derived:
            # Two people may say the same thing, and with no id neither row is a mistake.
            if (cell, scenario.id, repeat) in self._places:
                repeat = self._last_repeat[cell, scenario.id] + 1
            self._last_repeat[cell, scenario.id] = max(repeat, self._last_repeat[cell, scenario.id])
        if (first := self._places.setdefault((cell, scenario.id, repeat), place)) != place:
            raise Fault(
                f"the id {shown(scenario.id)} is also in {first}, for the same system, version, "
                "writer, remedy and repeat. Remove one row, or number them in `repeat`."
            )
        return repeat


def _later_store(item: object, parent: Row) -> Snapshot:
    if not isinstance(item, dict) or "memories" not in (row := Row(item, parent.dates)).fields:
        raise Fault("each of later_turns needs `said`, and the `memories` held after it.")
    return Snapshot(memories=memories_in(row), seen_on=row.date("seen_on"))


def _repeat(row: Row) -> int:
    text = row.name("repeat") or "1"
    with suppress(ValueError):
        number = float(text)  # a spreadsheet may write 1.0
        if number.is_integer() and 0 <= number < 1e9:
            return int(number)
    raise Fault(f"repeat is {shown(text)}. Give a whole number, such as 1.")


def _error(row: Row) -> str | None:
    cause = row.fields.get("error")
    if isinstance(cause, str):
        if cause.strip().lower() not in NO_VALUE | {"false"}:
            return checked_text("error", cause)
    elif cause is not None and cause is not False:
        return shown(cause)
    status = (row.name("status") or "ok").lower()
    if status in _FAILED:
        return "the file marks this row as an error"
    if status not in _OK:
        raise Fault(f"unknown status {shown(status)}. Choose from: ok, error.")
    return None
