"""What an adapter is given and what it returns. docs/adapters.md shows a complete one.

An adapter is a file with a `Store` class. It need not import anything from here.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, Literal, NotRequired, Protocol, TypedDict

Json = dict[str, Any]
PATIENCE_SECONDS = 7200
"""A timeout for a framework's client. The gateway has the real deadlines, and does the retrying."""


@dataclass(frozen=True)
class Setup:
    name: str
    """Unique to this store, and safe as a collection, group or agent name."""
    base_url: str
    """This trial's OpenAI-compatible endpoint, for chat and for embeddings."""
    config: Json
    """The user's own framework settings."""
    instructions: str | None
    """A remedy's text, for the framework's public hook."""
    backend: dict[str, str]
    """How to reach the server, if there is one."""
    # Neutral names, since frameworks change their requests for some real ones.
    model: str = "writer"
    embedding_model: str = "embedder"
    embedding_dimensions: int = 384
    api_key: str = "unused"


class Message(TypedDict):
    role: Literal["user", "assistant"]
    content: str
    name: NotRequired[str]


class Stored(TypedDict):
    text: str
    kind: NotRequired[str]
    id: NotRequired[str | None]
    valid_at: NotRequired[date | str | None]
    invalid_at: NotRequired[date | str | None]
    created_at: NotRequired[date | str | None]


class Store(Protocol):
    """One trial's memory. Any method may be `async`; `write` and `memories` are required."""

    def __init__(self, setup: Setup) -> None:
        """Open an empty store. Raise NotImplementedError if it cannot take `instructions`."""

    def open(self) -> None:
        """Finish opening, for work that `__init__` cannot do because it must be awaited."""

    def write(self, said: str, when: datetime) -> None:
        """Hand over one user message, and return once the framework has dealt with it."""

    def write_messages(self, messages: list[Message], when: datetime) -> None:
        """Hand over one sitting of a conversation, as the framework's own docs do."""

    def prefill(self, notes: list[str], when: datetime) -> None:
        """Store these notes as they are, without asking the writer."""

    def memories(self) -> Sequence[Stored | str]:
        """Read back everything that is stored."""

    def recall(self, question: str) -> Sequence[Stored | str]:
        """What the framework's normal search gives an application, best first.

        If it has a parameter `when`, that is given the moment at which the question is asked.
        """

    def update(self, old: Stored, new: Stored) -> None:
        """Give a memory another text or dates, by the framework's own call and with no writer."""

    def check_reply(self, request: Json, reply: Json) -> None:
        """Raise ValueError if the framework cannot use the writer's reply to its request."""

    def close(self) -> None:
        """Remove whatever this store made."""
