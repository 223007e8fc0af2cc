"""One message of a log."""

from datetime import datetime
from typing import NamedTuple

from audit.inputs.files.messages import Role
from audit.model import Message


class Line(NamedTuple):
    """A tuple, since a log may hold a million."""

    user: str | None
    role: Role
    content: str
    id: str | None = None
    at: datetime | None = None
    name: str | None = None
    wrote: tuple[str, ...] = ()
    """The ids of the memories that the log says were written from it."""

    def message(self) -> Message:
        return Message(
            role=self.role, content=self.content, id=self.id, name=self.name, timestamp=self.at
        )
