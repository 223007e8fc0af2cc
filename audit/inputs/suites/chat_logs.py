"""A team's own traffic as scenarios: one for each user, with a sitting for each day."""

import logging
from contextlib import suppress
from pathlib import Path

from audit.errors import AuditError
from audit.inputs.chats import Logs, read_chats
from audit.inputs.exports.export import Export
from audit.inputs.files.entries import read_entries
from audit.inputs.files.faults import Fault, shown
from audit.inputs.files.ignored import is_meant_as_messages
from audit.inputs.files.names import field_named
from audit.inputs.files.sittings import sittings
from audit.model import Scenario

_ONLY_IN_SCENARIOS = {"said", "said_on", "form", "witness", "later", "question", "frame", "pair"}


def is_chat_log(path: Path) -> bool:
    """`messages` are a scenario's if they belong to no user, or any have a `question` or such."""
    if not (path.is_file() or path.is_dir()):
        return False  # a pipe can be read only once
    with suppress(Fault):
        rows = [row for _, row in read_entries(path)]
        chats = [row for row in rows if isinstance(row, dict) and "messages" in row]
        if any(map(_is_a_scenario, rows[:1])) or any(map(_has_a_scenarios_key, chats)):
            return False
    try:
        first = next(iter(Export(path)), None)
    except (Fault, OSError):
        return False
    if first is None or _is_a_scenario(first.fields):
        return False
    if first.has("messages"):
        return any(map(first.has, ("user_id", "agent_id", "run_id", "agents")))
    try:
        return Logs().take(first)
    except Fault:
        return True  # read_chats will say where


def _is_a_scenario(row: object) -> bool:
    """Also one with its messages under a wrong key, which would pass for a log's wrapper."""
    if not isinstance(row, dict):
        return False
    is_misspelt = any(is_meant_as_messages(str(key)) and isinstance(row[key], list) for key in row)
    return is_misspelt or _has_a_scenarios_key(row)


def _has_a_scenarios_key(row: dict[object, object]) -> bool:
    return any(field_named(str(key)) in _ONLY_IN_SCENARIOS for key in row)


def read_chat_log(path: Path) -> list[Scenario]:
    scenarios, silent = [], []
    for user, lines in read_chats([path]).by_user().items():
        name = user or path.stem
        if any(line.role == "user" for line in lines):
            first, *later = sittings([line.message() for line in lines])
            scenarios.append(Scenario(id=name, **dict(first), later=tuple(later)))
        else:
            silent.append(name)
    whose = f" in the chat of {', '.join(map(shown, silent[:5]))}" if silent else ""
    if not scenarios:
        raise AuditError(f"{path}: the user says nothing{whose}, so there is nothing to run.")
    if silent:
        message = f"{path}: the user says nothing{whose}. Chats left out: {len(silent)}."
        logging.getLogger("audit").warning("%s", message)
    return scenarios
