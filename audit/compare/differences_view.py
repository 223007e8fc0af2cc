"""Lays out what differs between two sides, other than their results."""

import re

from audit.compare.comparison import CellComparison
from audit.compare.context import Context, Requests
from audit.output.document import Block, Heading, Listing, Paragraph
from audit.output.figures import counted
from audit.stats.outcomes import grouped

DIFFERENCES = 25
DIFF_LINES = 30
_ABOUT_TIME = re.compile(
    r"\b(dates?|time|tense|temporal|temporary|current|currently|ongoing|until|today|expir\w+)\b",
    re.IGNORECASE,
)


def differences_section(cell: CellComparison, context: Context) -> list[Block]:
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


def requests_section(requests: Requests | None) -> list[Block]:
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
