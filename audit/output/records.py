"""Trials and tables as flat records, for JSON, CSV and DataFrames."""

import csv
import io
from collections.abc import Sequence
from dataclasses import asdict
from datetime import date
from typing import Any

from audit.model import HEADLINE_KINDS, Cell, Scored, Trial
from audit.output import escape
from audit.stats.loss_table import LossTable, Measure
from audit.stats.methods import Interval
from audit.stats.outcomes import SCENARIO_COLUMNS

Row = dict[str, Any]


def cell_fields(cell: Cell) -> Row:
    return {
        "system": cell.system,
        "version": cell.version,
        "backend": cell.backend,
        "writer": cell.writer,
        "replay_of": cell.replay_of,
        "remedy": cell.remedy,
        "stored_by": cell.title,
    }


def headline_texts(trial: Trial) -> list[str]:
    return [memory.text for memory in trial.memories if memory.kind in HEADLINE_KINDS]


def trial_record(scored: Scored) -> Row:
    trial, verdict = scored.trial, scored.verdict
    scenario = trial.scenario
    findings = verdict.findings if verdict else ()
    return {
        "id": scenario.id,
        **cell_fields(trial.cell),
        "repeat": trial.repeat,
        "frame": scenario.frame,
        "pair": scenario.pair,
        "wording": scenario.wording,
        "form": scenario.form.value,
        "said": scenario.said,
        "said_on": _day(scenario.said_on),
        "seen_on": _day(trial.seen_on),
        "witness": scenario.witness,
        "status": trial.status,
        "error": trial.error,
        "label": verdict.label if verdict else None,
        "findings": [finding.label for finding in findings],
        "evidence": [
            {"label": finding.label, **evidence.model_dump()}
            for finding in findings
            for evidence in finding.evidence
        ],
        "classifier": verdict.classifier if verdict else None,
        "memories": headline_texts(trial),
        "memory_details": [
            memory.model_dump(mode="json", exclude_none=True) for memory in trial.memories
        ],
    }


def table_records(table: LossTable) -> list[Row]:
    """One record for each loss in each group. A cell's totals follow its groups."""
    split = [name for name in table.by or ["frame"] if name in SCENARIO_COLUMNS]
    return [
        {
            **cell_fields(cell.cell),
            **{name: group.where.get(name, "total") for name in split},
            "is_total": not group.where,
            **_measure_fields(measure),
            "classifier": table.classifier,
        }
        for cell in table.cells
        for group in (*cell.groups, cell.total)
        for measure in group.measures.values()
    ]


def _measure_fields(measure: Measure) -> Row:
    rate = measure.rate
    # One test fits a row. With several forms it is the first's; grouping by form gives the rest.
    matched = measure.matched[0] if measure.matched else None
    return {
        "loss": measure.loss.name,
        "label": measure.loss.label,
        "lost": rate.count,
        "stored": rate.of,
        "rate": rate.share,
        **interval_fields("", rate.exact),
        **interval_fields("frames_", rate.over_frames),
        "scenarios": rate.scenarios,
        **asdict(measure.tally),
        "control_changed": measure.control.count,
        "control_stored": measure.control.of,
        "paired_form": matched and matched.form.value,
        **{
            name: matched and getattr(matched, name)
            for name in ("pairs", "only_lost", "only_control", "p")
        },
    }


def interval_fields(prefix: str, interval: Interval | None) -> Row:
    low, high = interval or (None, None)
    return {f"{prefix}low": low, f"{prefix}high": high}


def to_csv(records: Sequence[Row]) -> str:
    """Lists are written as JSON."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerows(list(record) for record in records[:1])
    writer.writerows(map(_csv_cell, record.values()) for record in records)
    return text.getvalue()


def _csv_cell(value: Any) -> Any:
    if isinstance(value, list):
        return escape.json_text(value)
    return escape.spreadsheet(value) if isinstance(value, str) else value


def _day(day: date | None) -> str | None:
    return day.isoformat() if day else None
