"""Lays the recall and follow-up tables out. Their records are one for each question and group."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from audit.model import Cell
from audit.output.document import Block, Document, Heading, Paragraph
from audit.output.entries import cell_fields, cell_title, rate_entries
from audit.output.figures import NOT_TESTED, NOTHING, tally_sentence
from audit.output.names import in_words
from audit.output.table import Table, data, entry
from audit.recall.questions import AnswerGroup, CellAnswers

_METHOD = (
    "(!) marks a loss; other rows describe. Among says which trials a row counts. Time wording is "
    "whatever marks a fact as temporary or past. Errors and notes that cannot be read are in no "
    "rate."
)


def recall_document(cells: Sequence[CellAnswers]) -> Document:
    if not cells:
        return Document([Paragraph("Recall: not tested. There are no trials.")])
    return Document(
        [
            *_opening("in the search", cells),
            *_sections("Recall", cells),
            Paragraph(_METHOD, aside=True),
        ]
    )


def follow_up_document(cells: Sequence[CellAnswers]) -> Document:
    if not cells:
        return Document([Paragraph("Follow-up: not tested. Run with `--suite follow-up`.")])
    ranks = "A system with no ranked search gives its memories in the order it keeps them."
    return Document(
        [
            *_opening("after later turns", cells),
            *_sections("Follow-up", cells),
            Paragraph(f"{_METHOD} {ranks}", aside=True),
        ]
    )


def _opening(where: str, cells: Sequence[CellAnswers]) -> Iterator[Block]:
    for cell in cells:
        yield Heading(f"{cell_title(cell.cell)}: {_losses(cell, where)}.")
    yield Paragraph("`audit show` has each turn and question, and the notes that they led to.")


def _losses(cell: CellAnswers, where: str) -> str:
    tested = [
        (question.title, rate, group.where.get("pattern"))
        for group in cell.groups
        for question, rate in group.rates.items()
        if group.is_total and question.is_loss and rate.of
    ]
    if not tested:
        return f"losses {where} were not tested"
    seen = [
        f"{title} ({rate}{f', {pattern}' if pattern else ''})"
        for title, rate, pattern in sorted(tested, key=lambda each: -each[1].count)
        if rate.count
    ]
    return f"losses {where}: {in_words(seen)}" if seen else f"no loss was seen {where}"


def _sections(title: str, cells: Sequence[CellAnswers]) -> Iterator[Block]:
    for cell in cells:
        yield Heading(f"{title}: {cell_title(cell.cell)}")
        yield Paragraph(tally_sentence(cell.tally))
        yield from (_table(cell.cell, group) for group in cell.groups)
        yield from map(Paragraph, cell.notes)


def _table(cell: Cell, group: AnswerGroup) -> Table:
    has_frames = any(rate.over_frames for rate in group.rates.values())
    name = ", ".join(value or NOTHING for value in group.where.values()) or "measure"
    rows = (
        [
            data(**cell_fields(cell), **group.where, is_total=group.is_total),
            entry(name, question.title + " (!)" * question.is_loss, measure=question.name),
            entry("among", question.among, is_loss=question.is_loss, among=question.among),
            entry("count", str(rate) if rate.of else NOT_TESTED, tested=rate.of > 0),
            data(count=rate.count, of=rate.of),
            *rate_entries(rate, over_frames=has_frames),
            data(**asdict(group.tally)),
        ]
        for question, rate in group.rates.items()
    )
    return Table.of(rows, keys=2)
