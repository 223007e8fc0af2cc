"""A user's file of statements and conversations to run."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from audit.claims import mentions
from audit.claims.hints import witness_warnings
from audit.inputs.files.faults import Fault, shown
from audit.inputs.files.ignored import ignored_in
from audit.inputs.files.messages import role_of, text_of
from audit.inputs.files.reading import read_rows
from audit.inputs.files.row import Row
from audit.inputs.files.sittings import require_in_order, sittings
from audit.inputs.files.statements import Groups, hints_in, spoken_in, statement_fields
from audit.model import Message, Scenario, Turn

_VALID_ROW = '{"said": "I\'m working at Brivanta."}'


def read_scenarios(path: Path) -> list[Scenario]:
    """The scenarios in a JSONL, JSON, CSV or YAML file, in its order."""
    return read_rows(path, _ScenarioBuilder().build, _VALID_ROW)


class _ScenarioBuilder:
    def __init__(self) -> None:
        self._groups = Groups()
        self._places: dict[str, str] = {}
        self._copies: Counter[str] = Counter()
        self._told: set[str] = set()

    def build(self, row: Row, place: str) -> Scenario:
        # First, since a misspelt key may be the cause of a fault.
        self._warn(place, ignored_in(row.as_given))
        try:
            scenario = self._scenario(row)
        except Fault as fault:
            if name := row.word("id"):
                fault.args = (f"in the scenario {shown(name)}, {fault}",)
            raise
        self._warn(place, witness_warnings(scenario))
        if (first := self._places.setdefault(scenario.id, place)) != place:
            raise Fault(f"the id {shown(scenario.id)} is also in {first}. Give each row its own.")
        return scenario

    def _warn(self, place: str, warnings: Iterable[str]) -> None:
        """Each once, and now, before anything is bought."""
        for warning in warnings:
            if warning not in self._told:
                self._told.add(warning)
                logging.getLogger("audit").warning("%s: %s", place, warning)

    def _scenario(self, row: Row) -> Scenario:
        fields = statement_fields(row, self._groups)
        if fields["id_is_derived"]:
            self._copies[fields["id"]] += 1
            if (copy := self._copies[fields["id"]]) > 1:
                fields["id"] += f"-{copy}"
        if not fields["messages"] and str(row.fields.get("role")).lower() == "assistant":
            raise Fault("the role is assistant, so the user says nothing. Give both in messages.")
        turns = _by_day(Turn(**{name: fields[name] for name in Turn.model_fields}))
        for item in row.items("later") or ():
            with _in_a_later_turn():
                turns = _continued(turns, item, row)
        first, *later = turns
        scenario = Scenario(
            **fields | dict(first),
            pattern=row.name("pattern"),
            later=tuple(later),
            question=row.text("question"),
            asked_on=row.date("asked_on"),
            task=row.text("task"),
            claim=row.text("claim"),
        )
        _require_dates_in_order(scenario)
        return scenario


def later_turn(item: object, parent: Row) -> Turn:
    with _in_a_later_turn():
        return _turn_in(_row_of(item, parent))


@contextmanager
def _in_a_later_turn() -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        fault.args = (f"in a later turn, {fault}",)
        raise


def _row_of(item: object, parent: Row) -> Row:
    """A later turn may be written as a message, with `content` and `timestamp`."""
    row = Row({"said": item} if isinstance(item, str) else item, parent.dates)
    if "content" in row.fields and "said" not in row.fields:
        row.fields["said"] = text_of(row.fields["content"], "content")
        row.fields.setdefault("said_on", row.fields.get("timestamp"))
    return row


def _turn_in(row: Row) -> Turn:
    spoken = spoken_in(row)
    form, witness = hints_in(row, spoken.said)
    return Turn(**spoken._asdict(), form=form, witness=witness)


def _continued(turns: list[Turn], item: object, parent: Row) -> list[Turn]:
    """The user's turn is another write. The assistant's is the reply to the turn before it."""
    row = _row_of(item, parent)
    role = role_of(row.name("role") or "user")
    if role is None:
        return turns
    turn = _turn_in(row)
    if role == "user" or turn.messages:
        return turns + _by_day(turn)
    *earlier, last = turns
    if turn.said_on not in (None, last.said_on):
        raise Fault("the assistant speaks on a day of its own. Give that sitting as messages.")
    asked = last.messages or (Message(role="user", content=last.said),)
    reply = Message(role="assistant", content=turn.said)
    return [*earlier, last.model_copy(update={"messages": (*asked, reply)})]


def _by_day(whole: Turn) -> list[Turn]:
    """The hints go to the first sitting that has the witness."""
    if not whole.messages:
        return [whole]
    require_in_order(whole.messages, whole.said_on)
    turns = sittings(whole.messages, whole.said_on)
    witness = whole.witness
    named = [bool(witness and any(mentions(m.content, witness) for m in t.messages)) for t in turns]
    at = named.index(max(named))
    turns[at] = turns[at].model_copy(update={"form": whole.form, "witness": witness})
    return turns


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
