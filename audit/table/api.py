"""Rates of loss, and the tables that follow a fact further."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from audit.inputs.sources import SourceName, read_sources
from audit.losses import DEFAULT_RULES
from audit.output.data_frames import data_frame
from audit.output.loss_table import table_blocks
from audit.output.records import table_records
from audit.stats.gates import Gate, limit_gate, parse_limit
from audit.stats.loss_table import loss_table, parse_columns
from audit.stats.outcomes import outcomes_of
from audit.table.views import LOSSES, Sheet, further_blocks, view_sheet

if TYPE_CHECKING:
    from pandas import DataFrame


@dataclass(frozen=True)
class GatedTable:
    sheet: Sheet
    notes: Sequence[str]
    """The sheet's blocks have them already; its records do not."""
    gate: Gate | None


def table(
    *sources: SourceName,
    of: str = LOSSES,
    by: str | Sequence[str] | None = None,
    rules: str = DEFAULT_RULES,
) -> "DataFrame":
    """Count each loss: one row for each loss and group, as in `audit table --format csv`.

    `of` chooses another table: recall, follow-up, remedies or probe.

    `by` takes any of system, version, backend, writer, remedy, frame, form and wording; the
    default for losses is frame. Different systems, versions, back ends, writers and remedies are
    never pooled. Each also gets rows with `is_total` set, so filter on that column before summing.
    """
    found = gated_table(sources, of=of, by=by, rules=rules)
    return data_frame(found.sheet.records, found.notes)


def gated_table(
    sources: Sequence[SourceName],
    *,
    of: str | None,
    by: str | Sequence[str] | None = None,
    rules: str = DEFAULT_RULES,
    fail_above: Sequence[str] = (),
) -> GatedTable:
    """A table, and the gate's decision if there are limits.

    With `of` None, the losses are followed by whatever else the sources have to show.
    """
    columns = parse_columns(by) if by else None
    limits = [parse_limit(limit, rules) for given in fail_above for limit in given.split(",")]
    reading = read_sources(sources, rules)
    gate = limit_gate(outcomes_of(reading.scored, reading.undone), limits) if limits else None
    if of not in (None, LOSSES):
        return GatedTable(view_sheet(str(of), reading, columns or (), rules), reading.notes, gate)
    counts = loss_table(reading.scored, by=columns, undone=reading.undone, notes=reading.notes)
    further = further_blocks(reading) if of is None and rules == DEFAULT_RULES else []
    sheet = Sheet([*table_blocks(counts), *further], table_records(counts))
    return GatedTable(sheet, counts.notes, gate)
