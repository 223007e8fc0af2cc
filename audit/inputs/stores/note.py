"""One memory of a store."""

import re
from collections.abc import Iterator
from datetime import date, datetime
from typing import NamedTuple

from audit.model import Kind, Memory

_MARKUP = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+|\*\*")
_HEADING = re.compile(r"\s*(#+ .*|\*\*[^*]+\*\*:?|\*[^*]+\*|[-=*_]{3,}|[^:]{1,40}:)\s*")
# Not after an initial or a short title, as in "Dr. Osei" or "J. Osei".
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b[A-Z][a-z]\.)(?<!Mrs\.)\s+(?=[A-Z])")


class Note(NamedTuple):
    id: str
    text: str
    user: str | None = None
    created_at: datetime | None = None
    updated_at: datetime | None = None
    valid_at: datetime | None = None
    invalid_at: datetime | None = None
    deleted: bool = False
    links: tuple[str, ...] = ()
    """The ids of the messages that the store says it came from."""
    kind: Kind = "fact"
    scopes: tuple[str, ...] = ()
    """Where the store does not say which of several names is the user's."""

    @property
    def written_at(self) -> datetime | None:
        """When it got its present text."""
        return self.updated_at or self.created_at

    def memory(self) -> Memory:
        return Memory(
            text=self.text,
            kind=self.kind,
            id=self.id,
            valid_at=day_of(self.valid_at),
            invalid_at=day_of(self.invalid_at),
            created_at=day_of(self.created_at),
        )


def day_of(moment: datetime | None) -> date | None:
    return moment.date() if moment else None


def statements(document: str) -> Iterator[str]:
    """The sentences of a store that is one text, without its headings and bullets."""
    for line in document.splitlines():
        if line.strip() and not _HEADING.fullmatch(line):
            yield from _SENTENCE_END.split(_MARKUP.sub("", line).strip())
