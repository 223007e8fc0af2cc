"""Lays the recall and follow-up tables out, as a document or as flat records."""

from collections.abc import Sequence
from dataclasses import asdict

from audit.output.document import Block, Heading, Paragraph
from audit.output.figures import NOT_TESTED, NOTHING, percent, percent_range, tally_sentence
from audit.output.loss_table import cell_title
from audit.output.records import Row, cell_fields, interval_fields
from audit.output.table import Table
from audit.recall.questions import AnswerGroup, CellAnswers

_METHOD = (
    "(!) marks a loss; other rows describe. Errors and notes that cannot be read are in "
    "no rate, and a row with no trial to count is not tested."
)


def recall_blocks(cells: Sequence[CellAnswers]) -> list[Block]:
    if not cells:
        return [Paragraph("Recall: not tested. No trial has a fact that still stands.")]
    return [*_blocks("Recall", cells), Paragraph(_METHOD, aside=True)]


def follow_up_blocks(cells: Sequence[CellAnswers]) -> list[Block]:
    if not cells:
        return [Paragraph("Follow-up: not tested. Run with `--suite follow-up`.")]
    ranks = "A system with no ranked search gives its memories in the order it keeps them."
    return [*_blocks("Follow-up", cells), Paragraph(f"{_METHOD} {ranks}", aside=True)]


def check_records(cells: Sequence[CellAnswers]) -> list[Row]:
    """One record for each measure in each group."""
    return [
        {
            **cell_fields(cell.cell),
            **group.where,
            "is_total": group.is_total,
            "measure": question.name,
            "is_loss": question.is_loss,
            "among": question.among,
            "tested": rate.of > 0,
            "count": rate.count,
            "of": rate.of,
            "rate": rate.share,
            **interval_fields("", rate.exact),
            **interval_fields("frames_", rate.over_frames),
            "scenarios": rate.scenarios,
            **asdict(group.tally),
        }
        for cell in cells
        for group in cell.groups
        for question, rate in group.rates.items()
    ]


def _blocks(title: str, cells: Sequence[CellAnswers]) -> list[Block]:
    blocks: list[Block] = []
    for cell in cells:
        blocks += [
            Heading(f"{title}: {cell_title(cell.cell)}"),
            Paragraph(tally_sentence(cell.tally)),
        ]
        blocks += map(_grid, cell.groups)
        blocks += map(Paragraph, cell.notes)
    return blocks


def _grid(group: AnswerGroup) -> Table:
    has_frames = any(rate.over_frames for rate in group.rates.values())
    name = ", ".join(value or NOTHING for value in group.where.values()) or "measure"
    rows = [
        [
            f"{question.title} (!)" if question.is_loss else question.title,
            question.among,
            str(rate) if rate.of else NOT_TESTED,
            percent(rate.share),
            percent_range(rate.exact),
            *[percent_range(rate.over_frames)] * has_frames,
        ]
        for question, rate in group.rates.items()
    ]
    headings = [name, "among", "count", "rate", "95% exact", *["95% over frames"] * has_frames]
    return Table(headings, rows, keys=2)
