"""Append-only JSON Lines files, in which a crash can only ever spoil the last line."""

from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from audit.errors import AuditError
from audit.saving import save_whole

R = TypeVar("R", bound=BaseModel)


def read_journal(file: Path, kind: type[R]) -> Iterator[R]:
    """Every whole line. A last line without its newline was never finished, and is left out."""
    if not file.exists():
        return
    with file.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            if not line.endswith(b"\n"):
                return
            try:
                yield kind.model_validate_json(line)
            except ValidationError as error:
                raise AuditError(
                    f"{file} is damaged at line {number}: {error.errors()[0]['msg']}. "
                    "Nothing was changed. Restore the file, or remove that line."
                ) from None


class Journal:
    """Adds to a file that the caller has locked."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._whole = 0
        if file.exists():
            with file.open("rb") as lines:
                self._whole = sum(len(line) for line in lines if line.endswith(b"\n"))

    def append(self, record: BaseModel) -> None:
        line = record.model_dump_json(exclude_defaults=True).encode() + b"\n"
        with self._file.open("ab") as file:
            # Drops what a crash or a full disk left of an earlier line.
            if file.tell() > self._whole:
                file.truncate(self._whole)
            file.write(line)
        self._whole += len(line)


def replace_file(file: Path, text: str) -> None:
    """Whoever reads it sees the old text or the new, never a part."""
    save_whole({file: text.encode()})
