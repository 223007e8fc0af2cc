"""What a scan is asked, and what it finds about each memory."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from audit.application.quotes import Quote
from audit.inputs.chats import Line
from audit.inputs.stores import Note
from audit.losses import KINDS


class State(StrEnum):
    """Whether a memory still holds. The first that applies counts."""

    RETIRED = "retired"
    SUPERSEDED = "superseded"
    EXPIRED = "expired"
    AGED = "aged"
    CURRENT = "current"


class Action(StrEnum):
    REWRITE = "rewrite"
    EXPIRE = "expire"
    DELETE = "delete"
    ASK = "ask"


STALE = (State.SUPERSEDED, State.EXPIRED, State.AGED)
WRONG = frozenset(loss.label for loss in KINDS)
UNTRUE = frozenset({"wrong-person", "contradicted", "invented", "plan-as-fact", "hedge-lost"})
"""The losses in which the note asserts what the user had not."""
_MILD = frozenset(loss.label for loss in KINDS if loss.is_mild)


class Terms(NamedTuple):
    as_of: date
    aged_after: int


class Standing(NamedTuple):
    state: State = State.CURRENT
    reason: str = ""
    last_day: date | None = None
    """When it last held, or was last heard of."""
    later: Quote | None = None
    """The words that replaced it."""
    later_line: Line | None = None
    in_part: bool = False
    """The note also says something that still holds."""


class Fix(NamedTuple):
    action: Action
    reason: str
    text: str | None = None
    ended: date | None = None
    dates: tuple[tuple[str, date | None], ...] = ()
    """The structured dates that a rewrite also sets."""


class Scanned(NamedTuple):
    note: Note
    findings: tuple[tuple[str, str], ...]
    """Each label, with its reason."""
    standing: Standing = Standing()
    sources: tuple[str, ...] = ()
    said: tuple[Quote, ...] = ()
    """The words that the note rests on."""
    said_end: date | None = None
    is_supported_in_part: bool = False
    is_covered: bool = True
    conversation: tuple[Line, ...] = ()
    """The turns around its source, kept unless all is well."""
    fix: Fix | None = None
    judge: str | None = None
    """The model that gave the label, if the rules did not."""

    @property
    def label(self) -> str:
        return self.findings[0][0]

    @property
    def labels(self) -> list[str]:
        return [label for label, _ in self.findings]

    @property
    def state(self) -> State:
        return self.standing.state

    @property
    def is_wrong(self) -> bool:
        return self.label in WRONG

    @property
    def reason(self) -> str:
        """The one sentence that matters most."""
        if self.state is State.CURRENT or (self.label in UNTRUE and self.state in STALE):
            return self.findings[0][1]
        return self.standing.reason

    @property
    def harm(self) -> int:
        """For sorting: a false belief today comes before a doubt, and that before a nuance."""
        if self.fix is None:
            return 0
        if self.label in UNTRUE - {"hedge-lost"} or self.state in STALE[:2]:
            return 4 if self.is_wrong or self.state is State.SUPERSEDED else 3
        return 2 if self.is_wrong and self.label not in _MILD else 1


@dataclass
class Scan:
    format: str
    terms: Terms
    memories: list[Scanned]
    """In the store's order."""
    messages: int
    notices: list[str] = field(default_factory=list)
    is_complete: bool = True

    @cached_property
    def live(self) -> list[Scanned]:
        return [one for one in self.memories if one.state is not State.RETIRED]

    @cached_property
    def to_fix(self) -> list[Scanned]:
        """Worst first."""
        return sorted((one for one in self.memories if one.fix), key=lambda one: -one.harm)

    @cached_property
    def counts(self) -> Counter[str]:
        """Of the live memories, by each finding and each state."""
        return Counter(name for one in self.live for name in (*one.labels, one.state))
