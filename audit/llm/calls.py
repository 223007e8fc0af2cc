"""The evidence of one exchange with a model."""

from collections.abc import Callable
from datetime import date
from typing import Any

from audit.model import Record, Usage

Json = dict[str, Any]


class Answer(Record):
    reply: Json = {}
    """The assistant's message, in OpenAI's shape."""
    finish_reason: str | None = None
    provider: str = ""
    model: str = ""
    """The model that really answered."""
    usage: Usage = Usage()
    seconds: float = 0.0
    prompt_changed: bool = False
    """It is a replay of the reply to a different prompt."""
    writer: str = ""
    """The model that was asked, as the user named it."""
    unapplied: dict[str, str] = {}
    """The settings that the model refused or ignored, each with the reason."""
    fault: str | None = None
    """Why the reply could not be used. An attempt that failed has a fault and no reply."""


class Call(Answer):
    id: str
    job: str
    """The trial, or other piece of work, that made the call."""
    number: int
    """Its place among that job's calls, from 1."""
    fingerprint: str
    """A hash of the framework's messages, with volatile parts masked."""
    day: date | None = None
    """The real date, if the framework tells it to the writer. The fingerprint leaves it out."""
    prompt: tuple[str, ...] = ()
    """The hashes of its messages, which a run folder stores once each."""
    settings: Json = {}
    """The rest of the framework's request: temperature, the names of tools and so on."""


Wasted = Callable[[Answer], object]
"""Hears of each failed attempt that was, or may have been, paid for."""
