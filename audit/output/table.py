"""One table, for people and for programs."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from audit.output import escape

Row = dict[str, Any]


class Entry(NamedTuple):
    """One thing that a row says: as text under a heading, as fields of a record, or both."""

    heading: str | None
    text: str
    fields: Row


def entry(heading: str | None, text: str, /, **fields: Any) -> Entry:
    """With no heading, people are not shown it."""
    return Entry(heading, text, fields)


def data(**fields: Any) -> Entry:
    """What only programs are given."""
    return Entry(None, "", fields)


@dataclass(frozen=True)
class Table:
    headings: list[str]
    """Empty if the table is for programs only."""
    rows: list[list[str]]
    keys: int = 1
    """How many columns name a row. The rest hold figures."""
    totals: frozenset[int] = frozenset()
    """The indexes of the rows that sum others."""
    records: list[Row] = field(default_factory=list)
    """The rows as CSV, JSON and a DataFrame have them. Empty if the table is for people only."""
    name: str = ""
    """Tells the kinds of record apart, in a document that has several."""

    @classmethod
    def of(cls, rows: Iterable[Sequence[Entry]], *, keys: int = 1, name: str = "") -> "Table":
        """From rows that all have the same entries."""
        rows = list(rows)
        shown = [[each for each in row if each.heading is not None] for row in rows]
        records = [{key: v for each in row for key, v in each.fields.items()} for row in rows]
        return cls(
            headings=[str(each.heading) for row in shown[:1] for each in row],
            rows=[[each.text for each in row] for row in shown],
            keys=keys,
            records=list(filter(None, records)),
            name=name,
        )

    def for_people(self) -> "Table":
        return Table(self.headings, self.rows, self.keys, self.totals)

    def for_programs(self) -> "Table":
        return data_table(self.records, self.name)

    def markdown(self) -> str:
        head, *body = (list(map(escape.markdown, row)) for row in [self.headings, *self.rows])
        rule = ["---"] * self.keys + ["---:"] * (len(head) - self.keys)
        return "\n".join(f"| {' | '.join(row)} |" for row in [head, rule, *body])

    def latex(self) -> str:
        rows = [self.headings, *self.rows]
        head, *body = (" & ".join(map(escape.latex, row)) + r" \\" for row in rows)
        columns = "l" * self.keys + "r" * (len(self.headings) - self.keys)
        begin = rf"\noindent\begin{{tabular}}{{{columns}}}"
        return "\n".join([begin, r"\hline", head, r"\hline", *body, r"\hline", r"\end{tabular}"])

    def csv(self) -> str:
        """Lists are written as JSON."""
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        writer.writerows(list(record) for record in self.records[:1])
        writer.writerows(map(_csv_value, record.values()) for record in self.records)
        return text.getvalue()


def data_table(records: Iterable[Row], name: str = "") -> Table:
    """A table for programs only."""
    return Table([], [], records=list(records), name=name)


def _csv_value(value: Any) -> Any:
    if isinstance(value, list):
        return escape.json_text(value)
    return escape.spreadsheet(value) if isinstance(value, str) else value
