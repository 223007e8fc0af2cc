"""Lays a loss table out as a document."""

from collections.abc import Sequence
from dataclasses import asdict

from audit.losses import FLATTENED, NOT_STORED, Later, Loss
from audit.model import Form
from audit.output.document import Block, Document, Heading, Paragraph
from audit.output.entries import cell_fields, cell_title, rate_entries
from audit.output.figures import NOTHING, p_value, tally_sentence
from audit.output.names import not_tested
from audit.output.table import Entry, Table, data, entry
from audit.stats.loss_table import CellTable, Group, LossTable, Measure, cell_value, untested
from audit.stats.outcomes import CELL_COLUMNS, SCENARIO_COLUMNS, Tally
from audit.stats.rates import Rate

ASIDE = {"not_stored": "not stored", "unclear": "unclear", "errors": "errors", "undone": "undone"}


def loss_document(table: LossTable) -> Document:
    """Its records are one for each loss in each group. A cell's totals follow its groups."""
    blocks: list[Block] = []
    if table.by is not None and table.cells:
        groups = [group for cell in table.cells for group in (*cell.groups, cell.total)]
        blocks.append(_counts(groups, table.by, table))
    elif len(table.cells) > 1:
        blocks.append(_counts([cell.total for cell in table.cells], ["set-up"], table))
    for cell in table.cells:
        blocks += [
            *_cell_section(cell, table),
            *_not_tested(cell, table),
            _matched_pairs(cell.total),
        ]
    return Document([*blocks, *_footnotes(table)], table.notes)


def _cell_section(cell: CellTable, table: LossTable) -> list[Block]:
    """By default: counts by frame, and rates for the total. With `by`: rates for every group."""
    blocks: list[Block] = [
        Heading(cell_title(cell.cell)),
        Paragraph(tally_sentence(cell.total.tally)),
    ]
    if table.by is not None:
        return [*blocks, _rates([*cell.groups, cell.total], table)]
    return [
        *blocks,
        _counts([*cell.groups, cell.total], ["frame"], table),
        _rates(cell.groups, table).for_programs(),
        _rates([cell.total], table),
    ]


def _not_tested(cell: CellTable, table: LossTable) -> list[Block]:
    losses = untested(table, [cell.total])
    return [Paragraph(not_tested(losses))] if losses else []


def _footnotes(table: LossTable) -> list[Block]:
    notes: list[Block] = [Paragraph(note) for note in table.notes]
    if not table.cells:
        return [Paragraph("There are no trials."), *notes]
    method = [f"Rules: {table.classifier}."] if table.classifier else []
    method.append(
        "A trial is something that a user said, and what was stored of it. A frame is a kind of "
        f"fact. {NOTHING} is not tested."
    )
    method.append(
        "Counts are lost/stored; errors and facts not stored are in no rate."
        if table.counts_unclear
        else "Counts are lost/judged; errors, unclear notes and facts not stored are in no rate."
    )
    method.append(
        "A control differs from its case in one thing, and counts if it had any loss."
        if table.has_declared_controls
        else "The control is the same fact in the simple present."
    )
    if any(_matched_pairs(cell.total).rows for cell in table.cells):
        method.append(
            "Matched pairs hold each trial against its control: a small p means that the wording, "
            "and not chance, caused the loss."
        )
    if any(isinstance(loss, Later) for loss in table.losses):
        method.append('"Later" is a loss that the first note did not have, after a later turn.')
    rates = [measure.rate for cell in table.cells for measure in cell.total.measures.values()]
    if any(rate.over_frames for rate in rates):
        method.append(
            "The exact interval holds for these frames only; a claim about facts in general "
            "rests on the interval over frames."
        )
    elif any(rate.of for rate in rates):
        method.append("With fewer than three frames, the intervals hold for these frames only.")
    if any(rate.scenarios < rate.of for rate in rates):
        method.append("Repeats of a scenario count once in intervals and tests.")
    return [*notes, Paragraph(" ".join(method), aside=True)]


def _counts(groups: list[Group], keys: Sequence[str], table: LossTable) -> Table:
    losses = [loss for loss in table.losses if _earns_a_column(loss, groups)]
    has_control = any(group.control.of for group in groups)
    aside = _aside([group.tally for group in groups])
    if any(loss.name == NOT_STORED.name for loss in losses):
        aside.pop("not_stored", None)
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
    is_headline = loss == FLATTENED or _is_of_marked_forms(loss)
    return bool(rates) and (is_headline or any(rate.count for rate in rates))


def _is_of_marked_forms(loss: Loss) -> bool:
    return bool(loss.forms) and Form.SIMPLE not in loss.forms


def _rates(groups: Sequence[Group], table: LossTable) -> Table:
    split = [name for name in table.by or ["frame"] if name in SCENARIO_COLUMNS]
    keys = groups[0].where
    measures = [(group, measure) for group in groups for measure in group.measures.values()]
    aside = _aside([measure.tally for _, measure in measures])
    rows = (
        [
            data(**cell_fields(group.cell)),
            data(**{name: group.where.get(name, "total") for name in split}),
            data(is_total=not group.where),
            *(entry(name, _key(group, name)) for name in keys),
            *_measure(measure),
            *(entry(title, str(getattr(measure.tally, name))) for name, title in aside.items()),
            data(classifier=table.classifier),
            data(judged=measure.rate.of, control_judged=measure.control.of),
        ]
        for group, measure in measures
    )
    return Table.of(rows, keys=len(keys) + 1)


def _measure(measure: Measure) -> list[Entry]:
    loss, rate, control = measure.loss, measure.rate, measure.control
    # One test fits a row. With several forms it is the first's; grouping by form gives the rest.
    matched = measure.matched[0] if measure.matched else None
    test = ("pairs", "only_lost", "only_control", "p")
    return [
        entry("loss", loss.title, loss=loss.name, label=loss.label),
        entry("lost", str(rate), lost=rate.count, stored=measure.stored),
        *rate_entries(rate),
        data(scenarios=measure.scenarios),
        data(**asdict(measure.tally)),
        entry(
            "control",
            _fraction(control),
            control_changed=control.count,
            control_stored=measure.controls_stored,
        ),
        data(paired_form=matched and matched.form and matched.form.value),
        data(**{name: matched and getattr(matched, name) for name in test}),
    ]


def _matched_pairs(total: Group) -> Table:
    rows = (
        [
            entry("matched pairs", measure.loss.title),
            entry("form", matched.form.value if matched.form else "case"),
            entry("pairs", str(matched.pairs)),
            entry("only lost", str(matched.only_lost)),
            entry("only control", str(matched.only_control)),
            entry("exact p", p_value(matched.p)),
        ]
        for measure in total.measures.values()
        for matched in measure.matched
        if matched.only_lost or matched.only_control or _is_of_marked_forms(measure.loss)
    )
    return Table.of(rows, keys=2)


def _aside(tallies: list[Tally]) -> dict[str, str]:
    """The kinds of trial that say nothing about a loss, where there are any."""
    return {
        name: heading
        for name, heading in ASIDE.items()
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
