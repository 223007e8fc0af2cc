"""What is known about two sides beyond their verdicts. Run folders supply it."""

from dataclasses import dataclass
from typing import NamedTuple

from audit.compare.comparison import CellComparison
from audit.probe.api import ReaderEffect
from audit.stats.gates import Gate


class Difference(NamedTuple):
    what: str
    before: str
    after: str


@dataclass(frozen=True)
class Requests:
    """How the requests to the writer compare, over the pairs that recorded them."""

    pairs: int
    identical: int
    """Pairs that sent the same requests for as long as they got the same replies."""
    partly_compared: int
    """Those of them that had further calls after the first differing reply."""
    stored_differently: int
    """Pairs with the same requests and the same replies, but other memories."""
    same_writer: bool
    diff: tuple[str, ...] | None
    """The changed lines in one scenario's prompts. None if a side left its prompts out."""


@dataclass(frozen=True)
class Context:
    differences: tuple[Difference, ...]
    requests: Requests | None
    """None unless both sides recorded their calls."""
    readers: tuple[ReaderEffect, ...] = ()
    """Those that probed both sides."""


@dataclass(frozen=True)
class Comparison:
    cells: list[tuple[CellComparison, Context]]
    gate: Gate
    classifier: str
    notes: list[str]
