"""What changed between two versions, writers, remedies or frameworks."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal, overload

from audit.compare.comparison import CellComparison, compare_outcomes
from audit.compare.context import Comparison, Context
from audit.compare.differences import Records, context_of
from audit.compare.gates import any_loss_gate, regression_gate
from audit.compare.view import PARTS, ComparisonDocument, comparison_document
from audit.errors import AuditError
from audit.inputs.sources import SourceName, read_sources
from audit.losses import DEFAULT_RULES, classifier_of
from audit.probe.api import late_estimates, read_probes, reader_effects
from audit.stats.gates import all_of

if TYPE_CHECKING:
    from pandas import DataFrame


@dataclass(frozen=True)
class CompareResult:
    """The same fields as `audit compare --format json`."""

    gate: Literal["passed", "failed", "inconclusive"]
    """What `--fail-on-regression` decides, or else the gates that were asked for."""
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


@overload
def compare(
    before: SourceName,
    after: SourceName,
    *,
    rules: str = ...,
    fail_on_regression: bool = ...,
    fail_on_any: bool = ...,
    as_frame: Literal[True] = ...,
) -> CompareResult: ...
@overload
def compare(
    before: SourceName,
    after: SourceName,
    *,
    rules: str = ...,
    fail_on_regression: bool = ...,
    fail_on_any: bool = ...,
    as_frame: Literal[False],
) -> ComparisonDocument: ...
def compare(
    before: SourceName,
    after: SourceName,
    *,
    rules: str = DEFAULT_RULES,
    fail_on_regression: bool = False,
    fail_on_any: bool = False,
    as_frame: bool = True,
) -> CompareResult | ComparisonDocument:
    """Pair two sources' trials by scenario, and test each loss for a change.

    Each side is a run folder, a part of one (`"RUN:version=2.2.1"`) or a file.
    The gate is that of `fail_on_regression`, unless only `fail_on_any` is set.
    `as_frame=False` gives the document that the command prints.
    """
    first, second = read_sources([before], rules), read_sources([after], rules)
    for side in (first, second):
        if not side.scored and not side.undone:
            problem = f"{side.sources[0].name} has no trials to compare."
            raise AuditError("\n".join([problem, *side.notes]))
    cells = compare_outcomes(first.outcomes, second.outcomes, rules)
    records = Records(first.sources[0]), Records(second.sources[0])
    probes = read_probes(first.sources), read_probes(second.sources)

    def context(cell: CellComparison) -> Context:
        estimates = map(late_estimates, probes, (cell.before.cell, cell.after.cell))
        return replace(context_of(cell, *records), readers=tuple(reader_effects(*estimates)))

    gates = [any_loss_gate(cells)] if fail_on_any else []
    if fail_on_regression or not fail_on_any:
        gates.append(regression_gate(cells))
    comparison = Comparison(
        cells=[(cell, context(cell)) for cell in cells],
        gate=all_of(gates),
        classifier=classifier_of(first.scored + second.scored),
        notes=list(dict.fromkeys(first.notes + second.notes)),
    )
    document = comparison_document(comparison)
    if not as_frame:
        return document
    from pandas import DataFrame

    frames = {name: DataFrame(document.records_of(name)) for name in PARTS}
    return CompareResult(document.gate.outcome, list(document.gate.reasons), **frames)
