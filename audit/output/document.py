"""Headings, paragraphs and tables of unescaped text, and their Markdown and LaTeX."""

from collections.abc import Iterable
from dataclasses import dataclass

from audit.output import escape
from audit.output.table import Table


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str
    aside: bool = False
    """It explains how to read the rest."""


@dataclass(frozen=True)
class Listing:
    """Lines to be shown as they are, such as a diff."""

    lines: list[str]


Block = Heading | Paragraph | Listing | Table


def to_markdown(blocks: Iterable[Block]) -> str:
    return "\n\n".join(map(_markdown, blocks)) + "\n"


def to_latex(blocks: Iterable[Block]) -> str:
    """A fragment that needs no package."""
    return "\n\n".join(map(_latex, blocks)) + "\n"


def _markdown(block: Block) -> str:
    match block:
        case Heading(text):
            return f"### {escape.markdown(text)}"
        case Paragraph(text):
            return escape.markdown(text)
        case Listing(lines):
            return "\n".join(f"    {escape.one_line(line)}" for line in lines)
        case Table(headings, rows, keys):
            head, *body = ([escape.markdown(cell) for cell in row] for row in [headings, *rows])
            rule = ["---"] * keys + ["---:"] * (len(headings) - keys)
            return "\n".join(f"| {' | '.join(row)} |" for row in [head, rule, *body])


def _latex(block: Block) -> str:
    match block:
        case Heading(text):
            return rf"\noindent\textbf{{{escape.latex(text)}}}"
        case Paragraph(text):
            return rf"\noindent {escape.latex(text)}"
        case Listing(lines):
            return "\n\n".join(rf"\noindent\texttt{{{escape.latex(line)}}}" for line in lines)
        case Table(headings, rows, keys):
            head, *body = (" & ".join(map(escape.latex, row)) + r" \\" for row in [headings, *rows])
            begin = rf"\noindent\begin{{tabular}}{{{'l' * keys}{'r' * (len(headings) - keys)}}}"
            return "\n".join(
                [begin, r"\hline", head, r"\hline", *body, r"\hline", r"\end{tabular}"]
            )
