"""Lays a comparison out as a document."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from math import ceil

from audit.claims.hints import may_state_the_fact
from audit.compare.answer_view import opening
from audit.compare.comparison import CellComparison, Side
from audit.compare.context import Comparison, Context
from audit.compare.differences_view import differences_section, requests_section
from audit.losses import LABELS, LOSSES
from audit.model import HEADLINE_KINDS, Label
from audit.output.document import Block, Document, Heading, Listing, Paragraph
from audit.output.entries import cell_title, headline_texts, interval_fields, said_lines
from audit.output.figures import NOTHING, counted, p_value, percent, points, tally_sentence
from audit.output.names import not_tested, title_of
from audit.output.table import Entry, Row, Table, data, entry
from audit.probe.api import LONG_GAP, ReaderEffect, storm_warnings
from audit.stats.changes import Change
from audit.stats.gates import Gate
from audit.stats.outcomes import Outcome, grouped

EXAMPLES = 4
PARTS = ("losses", "frames", "changed", "sides", "differences", "requests", "readers")


class ComparisonDocument(Document):
    """It has several kinds of record. CSV holds the changes, and JSON everything."""

    gate: Gate

    @property
    def records(self) -> list[Row]:
        return self.records_of("losses") + self.records_of("frames")

    @property
    def json_value(self) -> Row:
        decision = {"gate": self.gate.outcome, "reasons": list(self.gate.reasons)}
        return decision | {name: self.records_of(name) for name in PARTS}


def comparison_document(comparison: Comparison) -> ComparisonDocument:
    blocks = opening(comparison)
    blocks += [block for cell, context in comparison.cells for block in _cell(cell, context)]
    method = (
        "Counts are lost/paired, over the pairs stored and readable on both sides. Changes are in "
        "percentage points. Fixed and newly lost count scenarios. p is the exact paired test, "
        "corrected for the number of losses. Results hold for these kinds of fact (frames), and "
        "--format csv has each of them."
    )
    rules = f"Rules: {comparison.classifier}. " if comparison.classifier else ""
    blocks += [*map(Paragraph, comparison.notes), Paragraph(rules + method, aside=True)]
    return ComparisonDocument(blocks, comparison.notes, comparison.gate)


def _cell(cell: CellComparison, context: Context) -> Iterator[Block]:
    sides = {"before": cell.before, "after": cell.after}
    for name, side in sides.items():
        yield Heading(f"{name.capitalize()}: {cell_title(side.cell)}")
        yield Paragraph(_about(side))
    yield _table(cell, "sides", ([_side(name, side)] for name, side in sides.items()))
    yield from (*_examples(cell), *_totals(cell), *_frames(cell))
    yield _table(cell, "changed", ([_pair(*pair)] for pair in cell.changed))
    yield from _readers(cell, context.readers)
    yield from differences_section(cell, context)
    yield _table(cell, "differences", ([data(**one._asdict())] for one in context.differences))
    yield from requests_section(context.requests)
    if context.requests:
        yield _table(cell, "requests", [[data(**asdict(context.requests))]])


def _table(cell: CellComparison, name: str, rows: Iterable[list[Entry]]) -> Table:
    who = data(before_by=cell.before.cell.title, after_by=cell.after.cell.title)
    return Table.of(([who, *row] for row in rows), name=name)


def _side(name: str, side: Side) -> Entry:
    counts = {field: getattr(side, field) for field in ("unpaired", "spare", "repeated", "flipped")}
    return data(side=name, **asdict(side.tally), **counts)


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


def _totals(cell: CellComparison) -> list[Block]:
    if not cell.totals:
        return []
    tested = {change.loss.name for change in cell.totals}
    untested = [loss for loss in LOSSES if loss.name not in tested]
    verdicts = [[change.loss.title, change.verdict, _detectable(change)] for change in cell.totals]
    rows = ([entry("loss", change.loss.title), *_change(change)] for change in cell.totals)
    return [
        Table(["loss", "verdict", "could have detected"], verdicts, keys=2),
        _table(cell, "losses", rows),
        *([Paragraph(not_tested(untested))] if untested else []),
    ]


def _frames(cell: CellComparison) -> Iterator[Table]:
    """People are shown a table for each loss that changed beyond chance, anywhere."""
    moved = {one.loss for one in (*cell.totals, *cell.frames) if one.verdict in ("better", "worse")}
    for loss, changes in grouped(cell.frames, lambda change: change.loss).items():
        rows = ([entry(loss.title, one.frame or NOTHING), *_change(one)] for one in changes)
        table = _table(cell, "frames", rows)
        is_telling = len(changes) > 1 and loss in moved
        yield table if is_telling else table.for_programs()


def _change(change: Change) -> list[Entry]:
    loss, interval = change.loss, change.interval
    return [
        data(loss=loss.name, label=loss.label, frame=change.frame or "total"),
        data(pairs=change.pairs),
        entry("before", f"{change.before}/{change.pairs}", before=change.before),
        entry("after", f"{change.after}/{change.pairs}", after=change.after),
        entry("change", _points(change.change), change=change.change),
        entry("95% interval", " to ".join(map(_points, interval)), **interval_fields("", interval)),
        data(scenarios=change.scenarios),
        entry("fixed", str(change.fixed), fixed=change.fixed),
        entry("newly lost", str(change.newly_lost), newly_lost=change.newly_lost),
        entry("p", p_value(change.corrected_p), p=change.p, corrected_p=change.corrected_p),
        data(detectable=change.detectable, verdict=change.verdict),
    ]


def _points(share: float) -> str:
    size = share * 100
    return "0" if not size else f"{size:+.1f}" if abs(size) < 1 else f"{size:+.0f}"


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
                *said_lines(before.trial.scenario),
                *_sides(before, after),
            ]
        )
        for before, after in shown
    ]
    return (
        [Heading(f"Notes that changed ({len(shown)} of {len(changed)})"), *blocks] if shown else []
    )


def _sides(before: Outcome, after: Outcome) -> Iterator[str]:
    """What each stored first, and after the later turns up to one where they differ."""
    yield f"- before ({', '.join(map(title_of, _findings(before)))}): {_notes(before)}"
    yield f"+ after ({', '.join(map(title_of, _findings(after)))}): {_notes(after)}"
    if before.labels == after.labels:
        for turn, old, new in zip(
            before.trial.scenario.later, before.later, after.later, strict=False
        ):
            yield f"then: {turn.said}"
            if old.labels != new.labels:
                yield from _sides(old, new)
                return


def _notes(outcome: Outcome) -> str:
    """The memories about the fact or with a finding, or else all of them."""
    stored = enumerate(outcome.trial.memories)
    memories = {place: memory for place, memory in stored if memory.kind in HEADLINE_KINDS}
    blamed = {each.memory for each in outcome.verdict.findings} if outcome.verdict else set()
    about = [
        one
        for place, one in memories.items()
        if may_state_the_fact(outcome.trial.scenario, one) or place in blamed
    ]
    texts = (
        memory.text + (f" [invalid_at {memory.invalid_at}]" if memory.invalid_at else "")
        for memory in about or memories.values()
    )
    return " / ".join(texts) or "(nothing)"


def _pair(before: Outcome, after: Outcome) -> Entry:
    scenario = before.trial.scenario
    return data(
        id=scenario.id,
        frame=scenario.frame,
        form="+".join(before.form_names) or None,
        said=scenario.said,
        before_findings=_findings(before),
        after_findings=_findings(after),
        before_memories=headline_texts(before.trial),
        after_memories=headline_texts(after.trial),
        before_later_findings=sorted(before.later_labels, key=LABELS.index),
        after_later_findings=sorted(after.later_labels, key=LABELS.index),
    )


def _findings(outcome: Outcome) -> list[str]:
    return [label for label in LABELS if label in outcome.labels]


def _readers(cell: CellComparison, effects: Sequence[ReaderEffect]) -> list[Block]:
    rows = (
        [
            entry("reader", each.reader, **each.record),
            entry("scenarios", str(each.scenarios)),
            entry(
                "change",
                f"none claimed: {each.problem_in_words}"
                if each.problem
                else points(each.change, each.interval),
            ),
        ]
        for each in effects
    )
    title = f"Readers' trust in the stored note of a temporary fact, {LONG_GAP} days or more later"
    warnings = map(Paragraph, storm_warnings(effects))
    return [Heading(title), _table(cell, "readers", rows), *warnings] if effects else []
