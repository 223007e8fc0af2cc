"""Rates of loss, and the tables that follow a fact further."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Literal, overload

from audit.inputs.sources import ScoredSources, SourceName, read_sources
from audit.losses import DEFAULT_RULES
from audit.output.document import Block, Document, Paragraph
from audit.output.loss_table import loss_document
from audit.output.table import Table
from audit.stats.gates import limit_gate, parse_limit
from audit.stats.loss_table import LossTable, loss_table, parse_columns
from audit.table.answer import Answer, answer
from audit.table.answer_view import example_of, opening, what_to_do
from audit.table.results import Result
from audit.table.views import LOSSES, VIEWS, view_named

if TYPE_CHECKING:
    from pandas import DataFrame

__all__ = [
    "Answer",
    "Result",
    "answer",
    "example_of",
    "further_tables",
    "opening",
    "table",
    "what_to_do",
]


@overload
def table(
    *sources: SourceName,
    of: str | None = ...,
    by: str | Sequence[str] | None = ...,
    rules: str = ...,
    fail_above: str | Sequence[str] = ...,
    as_frame: Literal[True] = ...,
) -> "DataFrame": ...
@overload
def table(
    *sources: SourceName,
    of: str | None = ...,
    by: str | Sequence[str] | None = ...,
    rules: str = ...,
    fail_above: str | Sequence[str] = ...,
    as_frame: Literal[False],
) -> Document: ...
def table(
    *sources: SourceName,
    of: str | None = LOSSES,
    by: str | Sequence[str] | None = None,
    rules: str = DEFAULT_RULES,
    fail_above: str | Sequence[str] = (),
    as_frame: bool = True,
) -> "DataFrame | Document":
    """Count each loss: one row for each loss and group, as in `audit table --format csv`.

    `of` chooses another table: recall, follow-up, systems, remedies or probe. With None, people
    are shown the answer, the losses and then whatever else the sources have.
    `by` takes any of system, version, backend, writer, remedy, frame, form, wording and kind; the
    default for losses is frame. Different systems, versions, back ends, writers and remedies are
    never pooled. Each also gets rows with `is_total` set, so filter on that column before summing.
    `fail_above` takes limits such as "flattened=20%", and sets `attrs["gate"]` and
    `attrs["reasons"]`. `as_frame=False` gives the document that the command prints.
    """
    columns = parse_columns(by) if by else None
    texts = [fail_above] if isinstance(fail_above, str) else fail_above
    limits = [parse_limit(limit, rules) for each in texts for limit in each.split(",")]
    found = read_sources(sources, rules)
    if of is None and not as_frame:
        given = answer(found)
        counts = _losses(found, columns) if columns else given.table
        further = _after_the_losses(found) if rules == DEFAULT_RULES else []
        blocks = [*opening(given), *loss_document(counts).blocks, *further]
        document = Document(blocks, counts.notes)
    elif of is None or of == LOSSES:
        document = loss_document(_losses(found, columns))
    else:
        document = view_named(of, found, columns or (), rules)
    if limits:
        document = replace(document, gate=limit_gate(found.outcomes, limits))
    return document.data_frame() if as_frame else document


def _losses(found: ScoredSources, columns: Sequence[str] | None) -> LossTable:
    return loss_table(
        found.scored, by=columns, undone=found.undone, notes=found.notes, with_recall=True
    )


def further_tables(found: ScoredSources) -> dict[str, Document]:
    """Every table beside the losses that these sources have, by its name."""
    return {name: view.build(found, ()) for name, view in VIEWS.items() if view.is_present(found)}


def _after_the_losses(found: ScoredSources) -> list[Block]:
    """What follows the losses in a terminal: the other tables, or how to get them."""
    present = {name: view for name, view in VIEWS.items() if view.is_present(found)}
    blocks = [
        block.for_people() if isinstance(block, Table) else block
        for view in present.values()
        if view.hint is None
        for block in view.build(found, ())
    ]
    hints = [f"`audit table --of {name}` shows {v.hint}." for name, v in present.items() if v.hint]
    return [*blocks, Paragraph(" ".join(hints), aside=True)] if hints else blocks
