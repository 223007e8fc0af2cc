"""Prints documents in a terminal. A table that is too wide is continued, never cut."""

import errno
from collections.abc import Iterable

import click
from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

from audit.output.document import DATA_FORMATS, Block, Document, Heading, Listing, Paragraph
from audit.output.escape import one_line
from audit.output.table import Table
from audit.output.text import warn

GAP = 2


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError(errno.EPIPE, "the reader has gone")


def plain_console(*, stderr: bool = False) -> Console:
    """A console that reads no markup or emoji codes in what it is given."""
    return _Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_document(document: Document, format: str | None = None) -> None:
    """To standard output: in a format that `Document.render` knows, or else for a terminal."""
    if format in DATA_FORMATS:
        warn(document.notes)
    if format is None:
        print_blocks(document, plain_console())
    else:
        click.echo(document.render(format), nl=False)


def print_blocks(blocks: Iterable[Block], console: Console) -> None:
    for block in blocks:
        match block:
            case Heading(text):
                print_line(text, console, "bold")
                continue
            case Paragraph(text, aside):
                print_line(text, console, "dim" if aside else "")
            case Listing(lines):
                for line in lines:
                    print_line(line, console, {"+ ": "cyan", "- ": "magenta"}.get(line[:2], ""))
            case Table():
                for place, table in enumerate(_tables(block, console.width)):
                    if place:
                        console.print()
                    console.print(table)
        console.print()


def print_line(text: str, console: Console, style: str = "") -> None:
    # In a pipe a sentence stays on one line, where grep can find it.
    console.print(Text(one_line(text), style), soft_wrap=not console.is_terminal)


def _tables(source: Table, room: int) -> list[RichTable]:
    """As many tables as it takes, each with the columns that name the rows."""
    rows = [[one_line(cell) for cell in row] for row in source.rows]
    widths = [
        max(map(cell_len, [*heading.split(), *(row[place] for row in rows), " "]))
        for place, heading in enumerate(source.headings)
    ]
    keys = list(range(source.keys))
    while keys and sum(widths[: source.keys]) > max(room // 2, source.keys):
        widths[max(keys, key=widths.__getitem__)] -= 1
    gap = 1 if sum(widths) + len(widths) - 1 <= room < _span(widths, GAP) else GAP
    pages: list[list[int]] = [[]]
    for place in range(source.keys, len(widths)):
        if pages[-1] and _span([widths[at] for at in [*keys, *pages[-1], place]], gap) > room:
            pages.append([])
        pages[-1].append(place)
    return [
        _table(source, rows, {at: widths[at] for at in keys + page}, gap, room) for page in pages
    ]


def _span(widths: list[int], gap: int) -> int:
    return sum(widths) + gap * (len(widths) - 1)


def _table(
    source: Table, rows: list[list[str]], widths: dict[int, int], gap: int, room: int
) -> RichTable:
    table = RichTable(
        box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0, 0, gap - 1)
    )
    spare = room - _span(list(widths.values()), gap)
    for place, width in widths.items():
        # Spare room goes to keeping headings on one line.
        wanted = max(0, cell_len(source.headings[place]) - width)
        extra = wanted if wanted <= spare else 0
        spare -= extra
        table.add_column(
            Text(source.headings[place]),
            justify="left" if place < source.keys else "right",
            overflow="fold",
            width=width + extra,
        )
    for number, row in enumerate(rows):
        cells = (Text(row[place]) for place in widths)
        table.add_row(*cells, style="bold" if number in source.totals else None)
    return table
