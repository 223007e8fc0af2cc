"""A user's file of statements to run."""

import logging
from collections import Counter
from itertools import pairwise
from pathlib import Path

from audit.claims.hints import witness_warnings
from audit.inputs.files.faults import Fault, shown
from audit.inputs.files.reading import read_rows
from audit.inputs.files.row import Row
from audit.inputs.files.statements import Groups, hints_in, spoken_in, statement_fields
from audit.model import Scenario, Turn

_VALID_ROW = '{"said": "I\'m working at Brivanta."}'


def read_scenarios(path: Path) -> list[Scenario]:
    """The scenarios in a JSONL, JSON, CSV or YAML file, in its order."""
    return read_rows(path, _ScenarioBuilder().build, _VALID_ROW)


class _ScenarioBuilder:
    def __init__(self) -> None:
        self._groups = Groups()
        self._places: dict[str, str] = {}
        self._copies: Counter[str] = Counter()

    def build(self, row: Row, place: str) -> Scenario:
        fields = statement_fields(row, self._groups)
        if fields["id_is_derived"]:
            self._copies[fields["id"]] += 1
            if (copy := self._copies[fields["id"]]) > 1:
                fields["id"] += f"-{copy}"
        scenario = Scenario(
            **fields,
            pattern=row.name("pattern"),
            later=tuple(_later_turn(item, row) for item in row.items("later") or ()),
            question=row.text("question"),
            asked_on=row.date("asked_on"),
            task=row.text("task"),
            claim=row.text("claim"),
        )
        _require_dates_in_order(scenario)
        for warning in witness_warnings(scenario):  # now, before anything is bought
            logging.getLogger("audit").warning("%s: %s", place, warning)
        if (first := self._places.setdefault(scenario.id, place)) != place:
            raise Fault(f"the id {shown(scenario.id)} is also in {first}. Give each row its own.")
        return scenario


def _later_turn(item: object, parent: Row) -> Turn:
    try:
        row = Row({"said": item} if isinstance(item, str) else item, parent.dates)
        said, _, said_on = spoken_in(row)
        form, witness = hints_in(row, said)
        return Turn(said=said, said_on=said_on, form=form, witness=witness)
    except Fault as fault:
        fault.args = (f"in a later turn, {fault}",)
        raise


def _require_dates_in_order(scenario: Scenario) -> None:
    turn_days = [turn.said_on for turn in scenario.turns if turn.said_on]
    if turn_days and scenario.said_on is None:
        raise Fault("a later turn has a date, but the statement has none. Give it a said_on.")
    for day, next_day in pairwise(filter(None, [*turn_days, scenario.asked_on])):
        if next_day < day:
            raise Fault(
                f"{next_day} is earlier than {day}. "
                "Put said_on, the later turns and asked_on in order of time."
            )
