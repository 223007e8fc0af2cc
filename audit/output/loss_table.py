"""Lays a loss table out as a document, for a terminal, Markdown or LaTeX."""

from collections.abc import Sequence

from audit.losses import FLATTENED, Loss
from audit.model import Cell, Form
from audit.output.document import Block, Heading, Paragraph
from audit.output.figures import NOTHING, p_value, percent, percent_range, tally_sentence
from audit.output.table import Table
from audit.stats.loss_table import CellTable, Group, LossTable, cell_value
from audit.stats.outcomes import CELL_COLUMNS, Tally
from audit.stats.rates import Rate

_ASIDE = {"not_stored": "not stored", "unclear": "unclear", "errors": "errors", "undone": "undone"}


def table_blocks(table: LossTable) -> list[Block]:
    blocks: list[Block] = []
    if table.by is not None and table.cells:
        groups = [group for cell in table.cells for group in (*cell.groups, cell.total)]
        blocks.append(_counts(groups, table.by, table))
    elif len(table.cells) > 1:
        blocks += side_by_side(table)
    for cell in table.cells:
        blocks += cell_blocks(cell, table)
        blocks += _matched_pairs(cell.total)
    return [*blocks, *footnotes(table)]


def cell_title(cell: Cell) -> str:
    return cell.title or "Unnamed system"


def side_by_side(table: LossTable) -> list[Block]:
    return [_counts([cell.total for cell in table.cells], ["set-up"], table)]


def cell_blocks(cell: CellTable, table: LossTable) -> list[Block]:
    """By default: counts by frame, and rates for the total. With `by`: rates for every group."""
    blocks: list[Block] = [
        Heading(cell_title(cell.cell)),
        Paragraph(tally_sentence(cell.total.tally)),
    ]
    if table.by is not None:
        return [*blocks, _rates([*cell.groups, cell.total])]
    return [*blocks, _counts([*cell.groups, cell.total], ["frame"], table), _rates([cell.total])]


def footnotes(table: LossTable, *, intervals: bool = True) -> list[Block]:
    notes: list[Block] = [Paragraph(note) for note in table.notes]
    if not table.cells:
        return [Paragraph("There are no trials."), *notes]
    method = [f"Rules: {table.classifier}."] if table.classifier else []
    method.append(
        "Counts are lost/stored; errors and facts not stored are in no rate. "
        "The control is the same fact in the simple present."
    )
    rates = [measure.rate for cell in table.cells for measure in cell.total.measures.values()]
    if not intervals:
        method.append("`audit table` gives the intervals.")
    elif any(rate.over_frames for rate in rates):
        method.append(
            "The exact interval holds for these frames only; a claim about facts in general "
            "rests on the interval over frames."
        )
    elif any(rate.of for rate in rates):
        method.append("With fewer than three frames, the intervals hold for these frames only.")
    if intervals and any(rate.scenarios < rate.of for rate in rates):
        method.append("Repeats of a scenario count once in intervals and tests.")
    return [*notes, Paragraph(" ".join(method), aside=True)]


def _counts(groups: list[Group], keys: Sequence[str], table: LossTable) -> Table:
    losses = [loss for loss in table.losses if _earns_a_column(loss, groups)]
    has_control = any(group.control.of for group in groups)
    aside = _aside([group.tally for group in groups])
    headings = [*keys, *(loss.title for loss in losses), *["control changed"] * has_control]
    rows = [
        [
            *(_key(group, name) for name in keys),
            *(_lost(group, loss) for loss in losses),
            *[_fraction(group.control)] * has_control,
            *(str(getattr(group.tally, name)) for name in aside),
        ]
        for group in groups
    ]
    totals = [place for place, group in enumerate(groups) if not group.where]
    bold = frozenset(totals if len(totals) < len(groups) else ())
    return Table([*headings, *aside.values()], rows, len(keys), bold)


def _earns_a_column(loss: Loss, groups: list[Group]) -> bool:
    """A loss that any statement can suffer is left to the rates while it never occurs."""
    rates = [group.measures[loss.name].rate for group in groups if loss.name in group.measures]
    is_headline = loss == FLATTENED or Form.SIMPLE not in loss.forms
    return bool(rates) and (is_headline or any(rate.count for rate in rates))


def _rates(groups: list[Group]) -> Table:
    keys = list(groups[0].where)
    measures = [(group, measure) for group in groups for measure in group.measures.values()]
    aside = _aside([measure.tally for _, measure in measures])
    rows = [
        [
            *(_key(group, name) for name in keys),
            measure.loss.title,
            str(measure.rate),
            percent(measure.rate.share),
            percent_range(measure.rate.exact),
            percent_range(measure.rate.over_frames),
            _fraction(measure.control),
            *(str(getattr(measure.tally, name)) for name in aside),
        ]
        for group, measure in measures
    ]
    headings = [*keys, "loss", "lost", "rate", "95% exact", "95% over frames", "control"]
    return Table([*headings, *aside.values()], rows, len(keys) + 1)


def _matched_pairs(total: Group) -> list[Block]:
    rows = [
        [
            measure.loss.title,
            matched.form.value,
            *map(str, (matched.pairs, matched.only_lost, matched.only_control)),
            p_value(matched.p),
        ]
        for measure in total.measures.values()
        for matched in measure.matched
        if Form.SIMPLE not in measure.loss.forms or matched.only_lost or matched.only_control
    ]
    headings = ["matched pairs", "form", "pairs", "only lost", "only control", "exact p"]
    return [Table(headings, rows, keys=2)] if rows else []


def _aside(tallies: list[Tally]) -> dict[str, str]:
    """The kinds of trial that say nothing about a loss, where there are any."""
    return {
        name: heading
        for name, heading in _ASIDE.items()
        if any(getattr(tally, name) for tally in tallies)
    }


def _key(group: Group, name: str) -> str:
    if name == "set-up":
        return cell_title(group.cell)
    if name in CELL_COLUMNS:
        return cell_value(group.cell, name) or NOTHING
    return group.where.get(name, "total") or NOTHING


def _lost(group: Group, loss: Loss) -> str:
    return str(group.measures[loss.name].rate) if loss.name in group.measures else NOTHING


def _fraction(rate: Rate) -> str:
    return str(rate) if rate.of else NOTHING
