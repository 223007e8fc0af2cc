"""What changed between two versions, writers, remedies or frameworks."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from audit.compare.comparison import CellComparison, compare_outcomes, regression_gate
from audit.compare.context import Comparison, Context
from audit.compare.differences import Records, context_of
from audit.compare.records import comparison_record
from audit.errors import AuditError
from audit.inputs.sources import SourceName, read_sources
from audit.losses import DEFAULT_RULES, classifier_of
from audit.output.data_frames import data_frame
from audit.probe.changes import late_estimates, reader_effects
from audit.probe.reading import read_probes
from audit.stats.outcomes import outcomes_of

if TYPE_CHECKING:
    from pandas import DataFrame


@dataclass(frozen=True)
class CompareResult:
    """The same fields as `audit compare --format json`."""

    gate: Literal["passed", "failed", "inconclusive"]
    """What `--fail-on-regression` decides."""
    reasons: list[str]
    losses: "DataFrame"
    """One row for each loss: before, after, the change and its test."""
    frames: "DataFrame"
    """The same for each loss and frame."""
    changed: "DataFrame"
    """The pairs of trials whose findings differ."""
    sides: "DataFrame"
    """Each side's errors, unpaired trials, and scenarios whose repeats disagree."""
    differences: "DataFrame"
    """What else differs: writer, settings, suite, dependencies."""
    requests: "DataFrame"
    """How the requests to the writer compare. Empty unless both sides are runs."""
    readers: "DataFrame"
    """The change in each reader's trust. Empty unless it probed both sides."""


def compare(before: SourceName, after: SourceName, *, rules: str = DEFAULT_RULES) -> CompareResult:
    """Pair two sources' trials by scenario, and test each loss for a change.

    Each side is a run folder, a part of one (`"RUN:version=2.2.1"`) or a file.
    """
    fields = comparison_record(compare_sources(before, after, rules))
    gate, reasons = fields.pop("gate"), fields.pop("reasons")
    return CompareResult(gate, reasons, **{name: data_frame(rows) for name, rows in fields.items()})


def compare_sources(before: SourceName, after: SourceName, rules: str) -> Comparison:
    first, second = read_sources([before], rules), read_sources([after], rules)
    for side in (first, second):
        if not side.scored and not side.undone:
            problem = f"{side.sources[0].name} has no trials to compare."
            raise AuditError("\n".join([problem, *side.notes]))
    cells = compare_outcomes(
        outcomes_of(first.scored, first.undone), outcomes_of(second.scored, second.undone), rules
    )
    records = Records(first.sources[0]), Records(second.sources[0])
    probes = read_probes(first.sources), read_probes(second.sources)

    def context(cell: CellComparison) -> Context:
        estimates = map(late_estimates, probes, (cell.before.cell, cell.after.cell))
        return replace(context_of(cell, *records), readers=tuple(reader_effects(*estimates)))

    return Comparison(
        cells=[(cell, context(cell)) for cell in cells],
        gate=regression_gate(cells),
        classifier=classifier_of(first.scored + second.scored),
        notes=list(dict.fromkeys(first.notes + second.notes)),
    )
