"""Lays a comparison out as a document."""

import re
from collections.abc import Sequence
from math import ceil

from audit.claims import mentions
from audit.compare.comparison import CellComparison, Side
from audit.compare.context import Comparison, Context, Requests
from audit.compare.records import findings_of
from audit.model import HEADLINE_KINDS, Label
from audit.output.document import Block, Heading, Listing, Paragraph
from audit.output.figures import NOTHING, counted, p_value, percent, tally_sentence
from audit.output.loss_table import cell_title
from audit.output.table import Table
from audit.probe.view import reader_effect_blocks
from audit.stats.changes import Change
from audit.stats.outcomes import Outcome, grouped

EXAMPLES = 4
DIFFERENCES = 25
DIFF_LINES = 30
_ABOUT_TIME = re.compile(
    r"\b(dates?|time|tense|temporal|temporary|current|currently|ongoing|until|today|expir\w+)\b",
    re.IGNORECASE,
)


def comparison_blocks(comparison: Comparison) -> list[Block]:
    blocks: list[Block] = []
    for cell, context in comparison.cells:
        blocks += [*_sides(cell), *_totals(cell.totals), *_frames(cell), *_examples(cell)]
        blocks += reader_effect_blocks(context.readers)
        blocks += [*_differences(cell, context), *_requests(context.requests)]
    method = (
        "Counts are lost/paired, over the pairs stored and readable on both sides. Changes are in "
        "percentage points. Fixed and newly lost count scenarios. p is the exact paired test, "
        "corrected for the number of losses. Results hold for these frames."
    )
    rules = f"Rules: {comparison.classifier}. " if comparison.classifier else ""
    return [*blocks, *map(Paragraph, comparison.notes), Paragraph(rules + method, aside=True)]


def _sides(cell: CellComparison) -> list[Block]:
    return [
        block
        for name, side in (("Before", cell.before), ("After", cell.after))
        for block in (Heading(f"{name}: {cell_title(side.cell)}"), Paragraph(_about(side)))
    ]


def _about(side: Side) -> str:
    sentences = [tally_sentence(side.tally), f"{side.unpaired} could not be paired."]
    if side.spare:
        sentences.append(f"{side.spare} are repeats beyond the other side's, and are left out.")
    if side.repeated:
        sentences.append(
            f"Between repeats, the label flips by itself in {side.flipped}/{side.repeated} "
            f"scenarios ({percent(side.flipped / side.repeated)})."
        )
    return " ".join(sentences)


def _totals(changes: Sequence[Change]) -> list[Block]:
    if not changes:
        return [Paragraph("No trials could be paired, so nothing was compared.")]
    verdicts = [[change.loss.title, change.verdict, _detectable(change)] for change in changes]
    return [
        Table(["loss", "verdict", "could have detected"], verdicts, keys=2),
        _grid("loss", [(change.loss.title, change) for change in changes]),
    ]


def _frames(cell: CellComparison) -> list[Block]:
    """A table for each loss that either side shows."""
    return [
        _grid(loss.title, [(change.frame or NOTHING, change) for change in changes])
        for loss, changes in grouped(cell.frames, lambda change: change.loss).items()
        if len(changes) > 1 and any(change.before or change.after for change in changes)
    ]


def _grid(heading: str, changes: list[tuple[str, Change]]) -> Table:
    rows = [
        [
            name,
            f"{change.before}/{change.pairs}",
            f"{change.after}/{change.pairs}",
            _points(change.change),
            " to ".join(map(_points, change.interval)),
            str(change.fixed),
            str(change.newly_lost),
            p_value(change.corrected_p),
        ]
        for name, change in changes
    ]
    headings = ["before", "after", "change", "95% interval", "fixed", "newly lost", "p"]
    return Table([heading, *headings], rows)


def _points(share: float) -> str:
    points = share * 100
    return "0" if not points else f"{points:+.1f}" if abs(points) < 1 else f"{points:+.0f}"


def _detectable(change: Change) -> str:
    if change.detectable is None:
        return "nothing"
    return f"a change of {counted(round(change.detectable * 100), 'point')}"


def _examples(cell: CellComparison) -> list[Block]:
    """Each kind of change gets its turn, new losses first."""
    changed = sorted(cell.changed, key=lambda pair: Label.PRESERVED not in pair[0].labels)
    kinds = list(grouped(changed, lambda pair: (pair[0].labels, pair[1].labels)).values())
    each = ceil(EXAMPLES / len(kinds)) if kinds else 0
    shown = [pair for kind in kinds for pair in kind[:: ceil(len(kind) / each)]][:EXAMPLES]
    blocks: list[Block] = [
        Listing(
            [
                before.trial.scenario.id,
                f"said: {before.trial.scenario.said}",
                f"- before ({', '.join(findings_of(before))}): {_notes(before)}",
                f"+ after ({', '.join(findings_of(after))}): {_notes(after)}",
            ]
        )
        for before, after in shown
    ]
    return (
        [Heading(f"Notes that changed ({len(shown)} of {len(changed)})"), *blocks] if shown else []
    )


def _notes(outcome: Outcome) -> str:
    """The memories about the fact, or all of them if none is."""
    memories = [memory for memory in outcome.trial.memories if memory.kind in HEADLINE_KINDS]
    about = [one for one in memories if mentions(one.text, outcome.trial.scenario.witness)]
    texts = (
        memory.text + (f" [invalid_at {memory.invalid_at}]" if memory.invalid_at else "")
        for memory in about or memories
    )
    return " / ".join(texts) or "(nothing)"


def _differences(cell: CellComparison, context: Context) -> list[Block]:
    lines = [f"{what}: {before} → {after}" for what, before, after in context.differences]
    scenarios = [(match.scenario, match.after[0].trial.scenario) for match in cell.matches]
    for field, what in (("said", "what was said"), ("said_on", "the date")):
        if count := sum(getattr(one, field) != getattr(other, field) for one, other in scenarios):
            lines.insert(0, f"{what}, in {count} of {counted(len(scenarios), 'paired scenario')}")
    if len(lines) > DIFFERENCES:
        lines[DIFFERENCES:] = [f"and {len(lines) - DIFFERENCES} more, which --format json lists"]
    if not lines:
        return [Paragraph("Nothing that the two sides record about their set-up differs.")]
    return [Heading("What differs between the sides"), Listing(lines)]


def _requests(requests: Requests | None) -> list[Block]:
    if requests is None:
        return [Paragraph("Prompts were not compared: that takes the recorded calls of two runs.")]
    if requests.identical == requests.pairs:
        return [Paragraph(_identical(requests))]
    unlike = requests.pairs - requests.identical
    opening = f"The requests to the writer differ in {unlike} of {counted(requests.pairs, 'pair')}."
    if requests.diff is None:
        return [Paragraph(f"{opening} A side has left its prompts out, so they cannot be shown.")]
    if not requests.diff:
        return [Paragraph(f"{opening} In the first, the prompt's text is the same.")]
    lines = list(requests.diff)
    opening += f" In the first, {counted(len(lines), 'line')} of the prompt changed."
    if len(lines) > DIFF_LINES:
        ranked = sorted(range(len(lines)), key=lambda place: not _ABOUT_TIME.search(lines[place]))
        # Half from each side, or a rewritten prompt would show only what was removed.
        signs = grouped(ranked, lambda place: lines[place][0]).values()
        kept = sorted(place for sign in signs for place in sign[: DIFF_LINES // len(signs)])
        lines = [lines[place] for place in kept]
        opening += f" Here are {len(lines)}, chosen for speaking of time; --format json has all."
    return [Heading("How the prompt changed"), Paragraph(opening), Listing(lines)]


def _identical(requests: Requests) -> str:
    over, partly = f"Over {counted(requests.pairs, 'pair')}", requests.partly_compared
    opening = (
        f"{over}, the requests to the writer were identical up to the first differing reply"
        if partly
        else f"{over}, both sides sent the writer identical requests"
    )
    if requests.stored_differently:
        return (
            f"{opening}, but in {counted(requests.stored_differently, 'pair')} the same replies "
            "were stored differently, which is not the writer's doing."
        )
    if partly:
        cause = "the writer" if requests.same_writer else "the change of writer or its settings"
        return (
            f"{opening}. In {counted(partly, 'pair')} the later calls could not be compared, so a "
            f"difference may come from {cause}, or from a change in those calls."
        )
    if requests.same_writer:
        return f"{opening}, so any difference is the writer's own noise."
    return f"{opening}, so any difference comes from the change of writer or its settings."
