"""What a probe's folder holds. docs/probe.md describes the files."""

from enum import StrEnum

from audit.model import Cell, Record
from audit.run_folder.records import FORMAT


class Task(StrEnum):
    ESTIMATE = "estimate"
    ACT = "act"
    ACT_OR_ASK = "act-or-ask"
    SAY = "say"


ACTIONS = (Task.ACT, Task.ACT_OR_ASK)


class Condition(StrEnum):
    """What stands in the reader's memory. All but the first three are the probe's own notes."""

    NOTE = "note"
    WORDS = "words"
    CONTROL = "control"

    FRESH = "fresh"
    EXPIRED = "expired"
    FRESH_MARKED_VALID = "fresh-marked-valid"
    FRESH_MARKED_EXPIRED = "fresh-marked-expired"
    EXPIRED_MARKED_VALID = "expired-marked-valid"
    EXPIRED_MARKED_EXPIRED = "expired-marked-expired"
    STORM = "storm"
    DRIFT = "drift"


class Question(Record):
    cell: Cell | None = None
    """None for a control."""
    scenario: str
    repeat: int = 1
    condition: Condition
    gap: int
    """In days."""
    task: Task
    witness: str
    prompt: str
    """A hash of the messages. Questions that read the same share one reply."""


class Reply(Record):
    prompt: str
    text: str = ""
    error: str | None = None


class Judgement(Reply):
    """A judge's answer about the reader's reply to `prompt`."""

    judge: str


class Untested(Record):
    cell: Cell
    scenario: str
    reason: str


class Model(Record):
    name: str
    provider: str
    model: str


class ProbeManifest(Record):
    format: int = FORMAT
    audit_version: str
    reader: Model
    judge: Model | None = None
    untested: tuple[Untested, ...] = ()
