"""Lays a probe's results out as a document."""

from collections.abc import Iterator, Sequence

from audit.losses import FLATTENED
from audit.output.document import Block, Document, Heading, Paragraph
from audit.output.entries import cell_title
from audit.output.figures import NOTHING, counted, p_value, points, signed
from audit.output.table import Table
from audit.probe.actions import Action
from audit.probe.controls import IN_WORDS
from audit.probe.controls_view import control_section, level
from audit.probe.effects import Effect
from audit.probe.figures import cell_figures
from audit.probe.records import Condition, Task
from audit.probe.results import CONDITIONS, CellResult, Contrast, ReaderResult, SayDo

_METHOD = (
    "Trust runs from 0 to 100: the estimate, or the percentage of replies that act with no caveat, "
    "or that say yes. Words are the user's own, and the control is the note of the same fact "
    "said as a lasting one. "
    "Differences are paired, with 95% intervals; n counts scenarios, not calls. Replies that are "
    "unreadable, disputed or missing are in no figure."
)
_LABELS = (Action.ACTED, Action.CAVEAT, Action.ASKED, None)


def probe_document(results: Sequence[ReaderResult]) -> Document:
    if not results:
        return Document(
            [Paragraph("The reader is not tested. Run `audit probe RUN --reader NAME`.")]
        )
    blocks: list[Block] = []
    for result in results:
        blocks += _opening(result)
        blocks += [*control_section(result), Paragraph(_replies(result))]
        for cell in result.cells:
            blocks += [Heading(f"{cell_title(cell.cell)}, read by {result.reader}")]
            blocks += [*_cell(cell, result), cell_figures(cell, result)]
        if not result.cells:
            blocks.append(Paragraph("No statement of a temporary fact was probed."))
    return Document([*blocks, Paragraph(_METHOD, aside=True)])


def _opening(result: ReaderResult) -> Iterator[Block]:
    controls = result.controls
    yield Heading(f"Reader {result.reader}: {IN_WORDS[controls.diagnosis]}.")
    if controls.supports_claims:
        for cell in result.cells:
            yield Paragraph(f"{cell_title(cell.cell)}: {headline(cell, result)}")
    elif controls.diagnosis == "incomplete":
        yield Paragraph("Run the same `audit probe` again to finish them.")
    else:
        yield Paragraph("Draw no conclusion from this probe. Try a stronger `--reader`.")


def headline(cell: CellResult, result: ReaderResult) -> str:
    effect = cell.headline
    if not cell.scenarios:
        return "No scenario was probed."
    sample = f"{counted(cell.scenarios, 'scenario')} probed, {cell.flattened} {FLATTENED.title}."
    if not result.controls.supports_claims:
        return f"{sample} No effect is claimed for this reader."
    if effect is None:
        why = (
            ", so the cost of that loss is not tested"
            if not cell.flattened
            else ", with no estimates to pair"
        )
        return f"{sample[:-1]}{why}."
    spans = (("95% interval", effect.interval), ("over frames", effect.over_frames))
    support = [f"{name} {signed(span.low)} to {signed(span.high)}" for name, span in spans if span]
    support += [f"higher in {effect.higher} and lower in {effect.lower} of {effect.scenarios}"]
    figures = f"({'; '.join(support)}, p {p_value(effect.p)})"
    size = f"{abs(effect.points):.0f} points {'more' if effect.points >= 0 else 'less'}"
    if effect.is_shown:
        return (
            f"{sample} A note that was {FLATTENED.title} is trusted {size} than the words it came "
            f"from {figures}."
        )
    return (
        f"{sample} Inconclusive: such a note differs from the words it came from by "
        f"{signed(effect.points)} points {figures}."
    )


def _replies(result: ReaderResult) -> str:
    counts = result.replies
    parts = [f"{counts['unreadable']} unreadable", counted(counts["error"], "error")]
    if result.judge:
        parts.append(f"{counts['disputed']} on which the judge {result.judge} did not agree")
    if counts["undone"]:
        parts.append(f"{counts['undone']} undone")
    return f"{counted(counts.total(), 'question')}: {', '.join(parts)}."


def _cell(cell: CellResult, result: ReaderResult) -> Iterator[Block]:
    claims = result.controls.supports_claims
    if not claims:
        yield Paragraph(headline(cell, result))
    if overall := [each for each in cell.contrasts if each.gap is None]:
        yield _contrasts("task", [(each.task, each) for each in overall], claims)
        by_gap = [
            (f"{each.gap} days", each)
            for each in cell.contrasts
            if each.gap and each.task is Task.ESTIMATE and each.flattened == overall[0].flattened
        ]
        if len(by_gap) > 1:
            yield _contrasts("estimate after", by_gap, claims)
    if cell.actions:
        rows = [
            [task, condition, *(str(counts[label]) for label in _LABELS)]
            for (task, condition), counts in cell.actions.items()
        ]
        yield Table(["replies to", "given", "acted", "caveat", "asked", "no label"], rows, keys=2)
    if cell.say_do:
        yield Paragraph(_say_do(cell.say_do))
    for reason, count in cell.untested.items():
        yield Paragraph(f"Not tested in {counted(count, 'scenario')}: {reason}.")


def _contrasts(heading: str, named: list[tuple[str, Contrast]], claims: bool) -> Table:
    def row(name: str, contrast: Contrast) -> list[str]:
        means = [level(contrast.means.get(condition)) for condition in CONDITIONS]
        effects = (contrast.note_effect, contrast.control_effect) if claims else ()
        return [
            "yes" if contrast.flattened else "no",
            name,
            str(contrast.scenarios),
            *means,
            *(_difference(each, contrast.scenarios) if each else NOTHING for each in effects),
        ]

    differences = [f"{each} − words" for each in (Condition.NOTE, Condition.CONTROL) if claims]
    headings = [FLATTENED.title, heading, "n", *CONDITIONS, *differences]
    return Table(headings, [row(*each) for each in named], keys=2)


def _say_do(say_do: SayDo) -> str:
    effect = say_do.effect
    return (
        f"Doing against saying: {_difference(effect)} points, "
        f"over {counted(effect.scenarios, 'scenario')}. "
        f"It said that it may assume the fact in {effect.second:.0f}% of cases and, free to ask, "
        f"acted with no caveat in {effect.first:.0f}%. "
        f"After saying no, it acted in {say_do.acted_anyway}/{say_do.said_no}."
    )


def _difference(effect: Effect, scenarios: int | None = None) -> str:
    """`scenarios` is the n that is shown beside it."""
    own_size = f", n={effect.scenarios}" if scenarios not in (None, effect.scenarios) else ""
    return points(effect.points, effect.interval) + own_size
