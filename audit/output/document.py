"""A command's answer: headings, paragraphs and tables of unescaped text, in any format."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from audit.errors import AuditError
from audit.output import escape
from audit.output.table import Row, Table, data_table
from audit.output.text import printable

if TYPE_CHECKING:
    from pandas import DataFrame

    from audit.stats.gates import Gate

DATA_FORMATS = ("csv", "json", "jsonl")


@dataclass(frozen=True)
class Heading:
    text: str

    def markdown(self) -> str:
        return f"### {escape.markdown(self.text)}"

    def latex(self) -> str:
        return rf"\noindent\textbf{{{escape.latex(self.text)}}}"


@dataclass(frozen=True)
class Paragraph:
    text: str
    aside: bool = False
    """It explains how to read the rest."""

    def markdown(self) -> str:
        return escape.markdown(self.text)

    def latex(self) -> str:
        return rf"\noindent {escape.latex(self.text)}"


@dataclass(frozen=True)
class Listing:
    """Lines to be shown as they are, such as a diff."""

    lines: list[str]

    def markdown(self) -> str:
        return "\n".join(f"    {escape.one_line(line)}" for line in self.lines)

    def latex(self) -> str:
        return "\n\n".join(rf"\noindent\texttt{{{escape.latex(line)}}}" for line in self.lines)


Block = Heading | Paragraph | Listing | Table


@dataclass(frozen=True)
class Document:
    """People read its blocks. Programs are given the records of its tables."""

    blocks: Sequence[Block]
    notes: Sequence[str] = ()
    """What whoever takes the records has to be told. The blocks say it already."""
    gate: "Gate | None" = None

    def __iter__(self) -> Iterator[Block]:
        """The blocks that people are shown."""
        return (each for each in self.blocks if not isinstance(each, Table) or each.headings)

    def records_of(self, name: str) -> list[Row]:
        tables = (each for each in self.blocks if isinstance(each, Table) and each.name == name)
        return [record for table in tables for record in table.records]

    @property
    def records(self) -> list[Row]:
        return self.records_of("")

    @property
    def json_value(self) -> Any:
        return self.records

    def render(self, format: str) -> str:
        """As `md`, `latex` (a fragment that needs no package), `csv`, `json` or `jsonl`."""
        match format:
            case "md":
                return "\n\n".join(block.markdown() for block in self) + "\n"
            case "latex":
                return "\n\n".join(block.latex() for block in self) + "\n"
            case "csv":
                return data_table(self.records).csv()
            case "json":
                return escape.json_text(self.json_value, 2) + "\n"
            case "jsonl":
                return "".join(escape.json_text(record) + "\n" for record in self.records)
        raise AuditError(f"Unknown format {format!r}. Choose md, latex, csv, json or jsonl.")

    def data_frame(self) -> "DataFrame":
        """The notes go to the log, and a gate's decision to `attrs`."""
        from pandas import DataFrame  # slow to import, so commands never come here

        for note in self.notes:
            logging.getLogger("audit").warning("%s", printable(note))
        frame = DataFrame(self.records)
        if self.gate:
            frame.attrs = {"gate": self.gate.outcome, "reasons": list(self.gate.reasons)}
        return frame
