"""What a comparison shows, in plain words. None calls a difference that could be chance."""

from collections.abc import Sequence

from audit.compare.comparison import CellComparison
from audit.compare.context import Comparison
from audit.compare.gates import regression_gate, rise_or_fall
from audit.output.document import Block, Heading, Paragraph
from audit.output.entries import cell_title
from audit.output.figures import counted
from audit.output.names import in_words
from audit.stats.changes import Change

_READ_THEM = "`audit show AFTER --label LOSS` has the notes."


def opening(comparison: Comparison) -> list[Block]:
    cells = [cell for cell, _ in comparison.cells]
    cells.sort(key=lambda cell: not _with_verdict(cell, "worse"))
    findings = [
        Heading(f"{cell_title(cell.after.cell)}: {_finding(cell)}" if cells[1:] else _finding(cell))
        for cell in cells
    ]
    return [*findings, Paragraph(_what_to_do(cells))]


def _with_verdict(cell: CellComparison, verdict: str) -> list[Change]:
    found = (change for change in cell.totals if change.verdict == verdict)
    return sorted(found, key=lambda change: -abs(change.change))


def _moves(changes: Sequence[Change]) -> str:
    rest = len(changes) - 2
    more = [f"so did {rest} more"] if rest > 0 else []
    return in_words([*map(rise_or_fall, changes[:2]), *more])


def _finding(cell: CellComparison) -> str:
    worse, better = _with_verdict(cell, "worse"), _with_verdict(cell, "better")
    if worse and better:
        return f"AFTER is worse in part: {_moves(worse)}, but {_moves(better)}."
    if worse:
        return f"AFTER is worse: {_moves(worse)}."
    if not cell.totals:
        return "No trials could be paired, so nothing was compared."
    if (gate := regression_gate([cell])).outcome != "passed":
        opening = "AFTER is worse" if gate.outcome == "failed" else "There is too little to go on"
        return f"{opening}: {gate.reasons[0]}." + f" But {_moves(better)}." * bool(better)
    if better:
        return f"AFTER is better: {_moves(better)}."
    if changed := len(cell.changed):
        differ = f"{counted(changed, 'trial')} came out differently"
        return f"No loss is shown to have risen or fallen: {differ}, which may be chance."
    return "Nothing changed: the trials that could be compared have the same findings."


def _what_to_do(cells: Sequence[CellComparison]) -> str:
    outcome = regression_gate(cells).outcome
    if outcome == "failed":
        return f"Stay with BEFORE until you know why. {_READ_THEM}"
    if outcome == "inconclusive":
        return "Do not decide on this. Finish any failed trials, or run more scenarios on both."
    changes = [change for cell in cells for change in cell.totals]
    unsure = sum(change.verdict == "too few to tell" for change in changes)
    advice = "No loss is shown to speak against AFTER."
    if unsure:
        advice += (
            f" For {unsure} of the {len(changes)} losses tested, the trials are too few to rule a "
            "rise out: run more scenarios if those matter."
        )
    return advice
