"""An export as a stream of records, whatever wraps them."""

import re
import sqlite3
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from audit.errors import AuditError
from audit.inputs.exports.record import TIME_FIELDS, Record, column_named
from audit.inputs.files.clock import Clock
from audit.inputs.files.csv_format import csv_entries
from audit.inputs.files.dates import Dates
from audit.inputs.files.entries import read_text
from audit.inputs.files.faults import Entry, Fault, shown
from audit.inputs.files.json_format import json_entries
from audit.inputs.files.limits import MAX_FILE_BYTES, MEGABYTE

_JSON = re.compile(r'\s*(\{|\[\s*[\[{\]"]|"[\[{])')
# In the archive of a ChatGPT or Claude account, the rest is pictures and settings.
_WANTED = re.compile(r"(.*/)?(conversations(-\d+)?|memories(/[^/]+)?)\.json")
# An object with one of these is a record, though it may hold lists too.
_OWN_FIELDS = (
    *("memory", "text", "role", "messages", "mapping", "chat_messages", "namespace", "agents"),
    *("memory_id", "uuid", "account_uuid", "conversations_memory", "memory_files"),
)


class Export:
    """One file, archive or folder. Records are made as they are asked for, and none is held."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[str] = []
        self.place: str | None = None
        self._clock = Clock(Dates(self._time_spellings))
        self._text: str | None = None

    def __iter__(self) -> Iterator[Record]:
        for entry in self._entries():
            self.place = entry.place
            if not isinstance(entry.value, dict):
                raise Fault(f"{shown(entry.value)} is not an object. Give its fields by name.")
            yield Record(entry.value, self._clock)
        self.place = None

    @contextmanager
    def naming_faults(self) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            where = ", ".join(filter(None, (str(self.path), fault.place or self.place)))
            raise AuditError(f"{where}: {fault}") from None

    def _entries(self) -> Iterator[Entry]:
        if self.path.is_dir():
            yield from self._folder(self.path)
        elif self._starts(b"SQLite format 3\0"):
            yield from _tables(self.path)
        elif self._starts(b"PK\3\4"):
            with tempfile.TemporaryDirectory() as folder:
                _unpack(self.path, folder)
                yield from self._folder(Path(folder))
        else:
            # A pipe can be read only once.
            self._text = read_text(self.path) if self._text is None else self._text
            yield from self._parsed(self._text)

    def _starts(self, mark: bytes) -> bool:
        if not self.path.is_file():
            return False
        with self.path.open("rb") as file:
            return file.read(len(mark)) == mark

    def _folder(self, folder: Path) -> Iterator[Entry]:
        names = (file.relative_to(folder).as_posix() for file in folder.rglob("*.json"))
        wanted = sorted(filter(_WANTED.fullmatch, names))
        if not wanted:
            raise Fault(
                "this holds no conversations.json or memories.json. Give a JSON, JSONL or CSV "
                "file (in Excel, save as 'CSV UTF-8')."
            )
        for name in wanted:
            try:
                for place, value in self._parsed(read_text(folder / name)):
                    yield Entry(f"{name}, {place}", value)
            except Fault as fault:
                raise Fault(str(fault), ", ".join(filter(None, (name, fault.place)))) from None

    def _parsed(self, text: str) -> Iterator[Entry]:
        if not text.strip():
            raise Fault("the file is empty. Export it again.")
        if _JSON.match(text) or self.path.suffix.lower() in (".json", ".jsonl", ".af"):
            for place, value in json_entries(text):
                yield from self._unwrapped(place, value)
        else:
            example = "id,user_id,memory,created_at (or, for chats, user_id,role,content,timestamp)"
            yield from csv_entries(text, column_named, example)

    def _unwrapped(self, place: str, value: Any) -> Iterator[Entry]:
        if isinstance(value, str) and _JSON.match(value):  # some Letta files are JSON in a string
            for _, inner in json_entries(value):
                yield from self._unwrapped(place, inner)
        elif isinstance(value, list):
            for number, item in enumerate(value, 1):
                yield from self._unwrapped(f"{place}, item {number}", item)
        elif isinstance(value, dict) and (parts := self._parts(value)):
            if value.get("next"):
                self.notices.append(f"{self.path} has a next page. Check that it is all there.")
            for name, part in parts.items():
                yield from self._unwrapped(f"{place}, {name}", part)
        else:
            yield Entry(place, value)

    def _parts(self, value: dict[str, Any]) -> dict[str, Any]:
        """The lists in a wrapper, such as {"results": [...]} or {"edges": [...], "nodes": ...}."""
        if "results" not in value and any(map(Record(value, self._clock).has, _OWN_FIELDS)):
            return {}
        return {
            name: part
            for name, part in value.items()
            if name != "relations"  # mem0's graph, which has no ids, times or owners
            and (
                (isinstance(part, list) and all(isinstance(item, dict) for item in part))
                or (isinstance(part, dict) and "results" in part)
            )
        }

    def _time_spellings(self) -> Iterator[str]:
        for _, value in self._entries():
            record = Record(value if isinstance(value, dict) else {}, self._clock)
            yield from filter(None, map(record.name, TIME_FIELDS))


def _unpack(archive: Path, folder: str) -> None:
    try:
        with zipfile.ZipFile(archive) as opened:
            for member in opened.infolist():
                if not _WANTED.fullmatch(member.filename):
                    continue
                if member.file_size > MAX_FILE_BYTES:
                    limit = f"the limit of {MAX_FILE_BYTES // MEGABYTE} MB"
                    raise Fault(f"{member.filename} is larger than {limit}. Split it.")
                opened.extract(member, folder)
    except (zipfile.BadZipFile, RuntimeError) as error:
        raise Fault(f"the archive cannot be opened ({error}). Download it again.") from None


def _tables(path: Path) -> Iterator[Entry]:
    """The rows of mem0's history.db, which is opened read-only."""
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as database:
            database.row_factory = sqlite3.Row
            tables = {row["name"] for row in database.execute("SELECT name FROM sqlite_master")}
            if "history" not in tables:
                raise Fault("this database has no history table, so it is not mem0's history.db.")
            for table in sorted(tables & {"history", "messages"}):
                rows = database.execute(f"SELECT * FROM {table} ORDER BY rowid")
                for number, row in enumerate(rows, 1):
                    yield Entry(f"{table}, row {number}", dict(row))
    except sqlite3.Error as error:
        raise Fault(f"the database cannot be read ({error}). Copy it again.") from None
