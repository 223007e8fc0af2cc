"""Rates of loss."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from audit.analysis.gates import Gate, limit_gate, parse_limit
from audit.analysis.outcomes import outcomes_of
from audit.analysis.table import LossTable, loss_table, parse_columns
from audit.api.frames import data_frame
from audit.api.sources import SourceName, read_sources
from audit.classify import DEFAULT_RULES
from audit.render.records import table_records

if TYPE_CHECKING:
    from pandas import DataFrame


def table(
    *sources: SourceName, by: str | Sequence[str] | None = None, rules: str = DEFAULT_RULES
) -> "DataFrame":
    """Count each loss: one row for each loss and group, as in `audit table --format csv`.

    `by` takes any of system, version, backend, writer, remedy, frame, form and wording; the
    default is frame. Different systems, versions, back ends, writers and remedies are never
    pooled. Each also gets rows with `is_total` set, so filter on that column before summing.
    """
    counts, _ = gated_table(sources, by=by, rules=rules)
    return data_frame(table_records(counts), counts.notes)


def gated_table(
    sources: Sequence[SourceName],
    *,
    by: str | Sequence[str] | None = None,
    rules: str = DEFAULT_RULES,
    fail_above: Sequence[str] = (),
) -> tuple[LossTable, Gate | None]:
    """The table as plain data, and the gate's decision if there are limits."""
    columns = parse_columns(by) if by else None
    limits = [parse_limit(limit, rules) for given in fail_above for limit in given.split(",")]
    reading = read_sources(sources, rules)
    counts = loss_table(reading.scored, by=columns, undone=reading.undone, notes=reading.notes)
    gate = limit_gate(outcomes_of(reading.scored, reading.undone), limits) if limits else None
    return counts, gate
