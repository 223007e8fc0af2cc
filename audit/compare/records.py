"""A comparison as lists of flat records, for JSON, CSV and DataFrames."""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from typing import Any

from audit.compare.comparison import CellComparison, Side
from audit.compare.context import Comparison, Context
from audit.losses import LABELS
from audit.output.records import Row, headline_texts, interval_fields
from audit.probe.result_records import reader_effect_record
from audit.stats.changes import Change
from audit.stats.outcomes import Outcome


def comparison_record(comparison: Comparison) -> dict[str, Any]:
    def rows(of_cell: Callable[[CellComparison, Context], Iterable[Row]]) -> list[Row]:
        return [
            {"before_by": cell.before.cell.title, "after_by": cell.after.cell.title, **row}
            for cell, context in comparison.cells
            for row in of_cell(cell, context)
        ]

    return {
        "gate": comparison.gate.outcome,
        "reasons": list(comparison.gate.reasons),
        "losses": rows(lambda cell, _: map(_change, cell.totals)),
        "frames": rows(lambda cell, _: map(_change, cell.frames)),
        "changed": rows(lambda cell, _: (_pair(*pair) for pair in cell.changed)),
        "sides": rows(lambda cell, _: [_side("before", cell.before), _side("after", cell.after)]),
        "differences": rows(lambda _, context: (one._asdict() for one in context.differences)),
        "requests": rows(lambda _, context: [asdict(context.requests)] if context.requests else []),
        "readers": rows(lambda _, context: map(reader_effect_record, context.readers)),
    }


def findings_of(outcome: Outcome) -> list[str]:
    return [label for label in LABELS if label in outcome.labels]


def _change(change: Change) -> Row:
    return {
        "loss": change.loss.name,
        "label": change.loss.label,
        "frame": change.frame or "total",
        "pairs": change.pairs,
        "before": change.before,
        "after": change.after,
        "change": change.change,
        **interval_fields("", change.interval),
        "scenarios": change.scenarios,
        "fixed": change.fixed,
        "newly_lost": change.newly_lost,
        "p": change.p,
        "corrected_p": change.corrected_p,
        "detectable": change.detectable,
        "verdict": change.verdict,
    }


def _pair(before: Outcome, after: Outcome) -> Row:
    scenario = before.trial.scenario
    return {
        "id": scenario.id,
        "frame": scenario.frame,
        "form": scenario.form.value,
        "said": scenario.said,
        "before_findings": findings_of(before),
        "after_findings": findings_of(after),
        "before_memories": headline_texts(before.trial),
        "after_memories": headline_texts(after.trial),
    }


def _side(name: str, side: Side) -> Row:
    counts = {field: getattr(side, field) for field in ("unpaired", "spare", "repeated", "flipped")}
    return {"side": name, **asdict(side.tally), **counts}
