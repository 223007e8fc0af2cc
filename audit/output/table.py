"""One table, for people and for programs."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Table:
    headings: list[str]
    rows: list[list[str]]
    keys: int = 1
    """How many columns name a row. The rest hold figures."""
    totals: frozenset[int] = frozenset()
    """The indexes of the rows that sum others."""
