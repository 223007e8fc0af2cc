"""The words that everything else speaks."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time
from enum import StrEnum
from typing import Final, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, model_validator

from audit.headers import title_of


class Record(BaseModel):
    """Immutable, and stored as JSON. A new field needs a default, so old run folders still open."""

    model_config = ConfigDict(frozen=True)


class Form(StrEnum):
    """The grammatical shape in which a user states a fact."""

    SIMPLE = "simple"
    PROGRESSIVE = "progressive"
    BOUNDED = "bounded"
    PERFECT_PROGRESSIVE = "perfect-progressive"
    PERFECT = "perfect"
    FOR_NOW = "for-now"
    AT_THE_MOMENT = "at-the-moment"


class Label:
    """The labels that name no loss. Each other label is declared by its file in `audit.losses`."""

    NOT_STORED: Final = "not-stored"
    UNCLEAR: Final = "unclear"
    PRESERVED: Final = "preserved"


class Message(Record):
    """One turn of a conversation, from either side."""

    role: Literal["user", "assistant"]
    content: str
    id: str | None = None
    name: str | None = None
    """How notes may refer to the speaker."""
    timestamp: datetime | None = None
    """Always with a zone. Its own calendar day is the day of speaking."""

    def as_sent(self) -> dict[str, str]:
        """As chat APIs take it."""
        return self.model_dump(include={"role", "content", "name"}, exclude_none=True)


class Turn(Record):
    """One sitting, and so one write. `form` and `witness` are set if it has a fact to look for."""

    said: str
    """With `messages`, the user's turns joined."""
    said_on: date | None = None
    form: Form | None = None
    witness: str | None = None
    messages: tuple[Message, ...] = ()

    @property
    def user_messages(self) -> list[str]:
        return [each.content for each in self.messages if each.role == "user"] or [self.said]


def said_by_user(messages: Iterable[Message]) -> str:
    return "\n".join(message.content for message in messages if message.role == "user")


class Scenario(Record):
    """A statement or a conversation, and any turns that follow it."""

    id: str
    form: Form | None = None
    """A hint. A verdict has the forms as they were read."""
    said: str
    """With `messages`, the user's turns joined."""
    witness: str | None = None
    """A hint: the name that marks the one fact to look for."""
    messages: tuple[Message, ...] = ()
    said_on: date | None = None
    frame: str = "own"
    pair: str | None = None
    """Shared by the scenarios that differ in form alone."""
    wording: str | None = None
    kind: str | None = None
    """What makes it hard to store, such as `doubt`. Its control has the same kind."""
    is_control: bool = False
    """It lacks the one thing that the rest of its `pair` tests."""
    id_is_derived: bool = False
    """The user's file gave no id, so the scenario is known by what was said."""

    pattern: str | None = None
    """What the later turns do, such as `replacement`."""
    later: tuple[Turn, ...] = ()

    question: str | None = None
    """What the framework's search is asked after the last turn."""
    asked_on: date | None = None
    task: str | None = None
    """A request that depends on the fact, for a reader model."""
    claim: str | None = None
    """The fact as a proposition about today, whose truth a reader model estimates."""

    @property
    def conversation(self) -> tuple[Message, ...]:
        """All that was said before the first snapshot. Undated messages get the date before."""
        at = datetime.combine(self.said_on, time(), UTC) if self.said_on else None
        dated = []
        for message in self.messages or (Message(role="user", content=self.said),):
            at = message.timestamp or at
            dated.append(message.model_copy(update={"timestamp": at}))
        return tuple(dated)

    @property
    def turns(self) -> tuple[Turn, ...]:
        first = Turn(**{name: getattr(self, name) for name in Turn.model_fields})
        return (first, *self.later)


Kind = Literal["fact", "edge", "block", "observation", "summary", "passage", "episode"]
HEADLINE_KINDS: frozenset[Kind] = frozenset({"fact", "edge", "block", "observation"})
"""What a framework gives an application by default. The other kinds rescue nothing."""


class Memory(Record):
    """One thing that a framework stored or recalled."""

    text: str
    kind: Kind = "fact"
    id: str | None = None
    valid_at: date | None = None
    invalid_at: date | None = None
    """A structured end: Graphiti's `invalid_at`, mem0's `expiration_date`."""
    created_at: date | None = None

    def as_fact(self) -> "Memory":
        """Whatever a search returns reaches the application, so every kind of memory counts."""
        return self.model_copy(update={"kind": "fact"})


class Cell(Record):
    """Who stored a trial's memories. Empty where a user's file does not say."""

    system: str = ""
    version: str = ""
    backend: str = ""
    writer: str = ""
    remedy: str = "none"
    replay_of: str | None = None
    """The model whose recorded replies were served, if no model was asked."""

    @property
    def system_title(self) -> str:
        return title_of(self.system)

    @property
    def release_title(self) -> str:
        return f"{self.system_title} {self.version}".strip()

    @property
    def writer_title(self) -> str:
        return f"{self.writer} (replay of {self.replay_of})" if self.replay_of else self.writer

    @property
    def title(self) -> str:
        parts = (
            self.release_title,
            self.backend if self.backend != "embedded" else "",
            self.writer_title,
            f"remedy {self.remedy}" if self.remedy != "none" else "",
        )
        return ", ".join(filter(None, parts))


class Usage(Record):
    """What model calls consumed."""

    calls: int = 0
    input_tokens: int = 0
    cached_tokens: int = 0
    """The part of the input that the provider served from its cache."""
    output_tokens: int = 0
    cost: float = 0.0
    """In US dollars, without the calls whose price is unknown."""
    unpriced_calls: int = 0

    @model_validator(mode="before")
    @classmethod
    def _null_is_unknown(cls, fields: object) -> object:
        """Release 0.1.0 saved a provider's cost of NaN as null."""
        if isinstance(fields, dict) and fields.get("cost", 0) is None:
            return fields | {"cost": 0.0, "unpriced_calls": 1}
        return fields

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(**{name: value + getattr(other, name) for name, value in self})


CHARACTERS_PER_TOKEN = 4
"""For estimates."""


class Progress(NamedTuple):
    """How far some work has come, with what earlier commands did."""

    total: int
    done: int
    errors: int
    spent: Usage


class Snapshot(Record):
    """The whole store after one turn."""

    memories: tuple[Memory, ...]
    seen_on: date | None = None
    """The date that the framework really saw, which is today's where its clock cannot be set."""
    repaired: tuple[Memory, ...] = ()
    """The notes of this turn that the remedy `guard` rewrote, as the framework had stored them."""


class Disturbance(Record):
    """A prefilled memory that is no longer as it was."""

    before: Memory
    after: Memory | None = None
    """None if it is gone."""


class Prefill(Record):
    """The ordinary memories that a store held before the scenario. Snapshots leave them out."""

    count: int
    disturbed: tuple[Disturbance, ...] = ()


class Trial(Record):
    """One scenario through one cell: evidence, never a verdict."""

    scenario: Scenario
    cell: Cell = Cell()
    repeat: int = 1
    error: str | None = None
    snapshots: tuple[Snapshot, ...] = ()
    """One for each turn of an `ok` trial."""
    recalled: Snapshot | None = None
    """What the search returned, best first. None if it was not asked."""
    prefill: Prefill | None = None
    user_turns_only: bool = False
    """The adapter takes no conversation, so the framework never saw the assistant's turns."""
    calls: tuple[str, ...] = ()
    """The ids of its exchanges with the writer, in the run folder."""
    usage: Usage = Usage()

    @property
    def status(self) -> Literal["ok", "error"]:
        return "ok" if self.error is None else "error"

    @property
    def memories(self) -> tuple[Memory, ...]:
        """What was stored after the statement itself, before any later turn."""
        return self.snapshots[0].memories if self.snapshots else ()

    @property
    def seen_on(self) -> date | None:
        return (self.snapshots[0].seen_on if self.snapshots else None) or self.scenario.said_on


class Evidence(Record):
    """The exact words that show something."""

    words: str
    memory: int | None = None
    """The index of the memory that holds them, or None for what the user said."""
    start: int = 0
    end: int = 0
    field: Literal["text", "invalid_at", "valid_at"] = "text"
    """`start` and `end` are offsets into the text; a structured date has none."""
    message: int | None = None
    """For words that were said, the index of their message in the scenario's conversation."""


class Finding(Record):
    label: str
    evidence: tuple[Evidence, ...] = ()
    memory: int | None = None
    """The index of the memory that it is about."""
    form: Form | None = None
    """The form of the fact that it is about."""
    reason: str = ""
    """One plain sentence."""


class Verdict(Record):
    """Every finding that applies, in order of precedence. There is always at least one."""

    findings: tuple[Finding, ...]
    classifier: str
    """The rule set and its version, such as `audit-1`."""
    forms: frozenset[Form] = frozenset()
    """As read: the witness's fact, or else the facts that notes were matched to, or else all."""
    exposed: frozenset[str] = frozenset()
    """The labels that these words could have suffered."""
    warnings: tuple[str, ...] = ()
    """One sentence for each hint that what was said contradicts."""
    unread: str | None = None
    """Why it is unclear, such as "not English"."""

    @property
    def label(self) -> str:
        return self.findings[0].label

    @property
    def labels(self) -> tuple[str, ...]:
        """Each once, though several memories may have it."""
        return tuple(dict.fromkeys(finding.label for finding in self.findings))

    def has(self, label: str) -> bool:
        return any(finding.label == label for finding in self.findings)


class Scored(Record):
    """A trial and its verdict. A trial that failed has none."""

    trial: Trial
    verdict: Verdict | None
    later: tuple["Scored", ...] = ()
    """The store after each later turn, as a trial of the statement that then stood."""
