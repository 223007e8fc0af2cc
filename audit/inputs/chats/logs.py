"""Gathers the messages of any number of files, by user and in time order."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from pathlib import Path

from audit.inputs.chats import chatgpt, claude, graphiti, letta, mem0_events, mem0_messages, plain
from audit.inputs.chats.line import Line
from audit.inputs.exports.export import Export
from audit.inputs.exports.record import Record
from audit.inputs.files.faults import Fault

_FORMATS = (chatgpt, claude, letta, mem0_events, mem0_messages, graphiti, plain)
SHAPES = (
    'Give one {"user_id", "timestamp", "role", "content"} a row, one {"user_id", "timestamp", '
    '"messages"} a row, or an export of ChatGPT, Claude, Letta, Graphiti or mem0.'
)
NEVER = datetime.min.replace(tzinfo=UTC)


class Logs:
    def __init__(self) -> None:
        self._lines: dict[str | None, list[Line]] = {}
        self._count = 0

    def __len__(self) -> int:
        return self._count

    def take(self, record: Record) -> bool:
        """Add the record's messages. False if it is in no format of chat."""
        for format_ in _FORMATS:
            if format_.fits(record):
                for line in format_.lines(record):
                    self._add(line)
                return True
        return False

    def by_user(self) -> dict[str | None, list[Line]]:
        """Every message has an id: the log's own, or `message-N` for the Nth that was read."""
        return {user: _in_order(list(_once(lines))) for user, lines in self._lines.items()}

    def _add(self, line: Line) -> None:
        if line.content:
            self._count += 1
            named = line if line.id else line._replace(id=f"message-{self._count}")
            self._lines.setdefault(line.user, []).append(named)


def read_chats(paths: Iterable[Path]) -> Logs:
    logs = Logs()
    for path in paths:
        export = Export(path)
        with export.naming_faults():
            for record in export:
                if not logs.take(record):
                    raise unknown_chat(record)
    return logs


def unknown_chat(record: Record) -> Fault:
    return Fault(f"this is no chat message that audit knows ({record.outline}). {SHAPES}")


def _once(lines: list[Line]) -> Iterator[Line]:
    """Exports overlap, and a message that is in two of them was said once."""
    kept: dict[tuple[object, ...], Line] = {}
    for line in lines:
        first = kept.setdefault((line.id, line.role, line.content), line)
        if line.wrote != first.wrote:
            kept[line.id, line.role, line.content] = first._replace(wrote=first.wrote + line.wrote)
    return iter(kept.values())


def _in_order(lines: list[Line]) -> list[Line]:
    """A message with no time stays after the one before it."""
    latest, times = NEVER, []
    for line in lines:
        latest = line.at or latest
        times.append(latest)
    return [lines[place] for place in sorted(range(len(lines)), key=times.__getitem__)]
