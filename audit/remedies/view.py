"""Lays the ranking of remedies out as a document."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from audit.losses import Loss
from audit.output.document import Block, Document, Heading, Paragraph
from audit.output.entries import cell_fields, cell_title, interval_fields
from audit.output.figures import NOT_TESTED, NOTHING, p_value, points, signed, tally_sentence
from audit.output.table import Entry, Table, data, entry
from audit.probe.api import ReaderEffect, storm_warnings
from audit.remedies.choice import choice_of
from audit.remedies.ranking import DAMAGE, MEASURES, Ranking, Standing
from audit.stats.changes import Change
from audit.stats.methods import Interval

BY_READER = "by reader"
_METHOD = (
    "Counts are none → remedy, of the trials usable on both sides. Changes are in points, with "
    "95% intervals, and lower is better. Reader: a model's trust in old temporary facts. "
    "Tokens are extra for each trial; those of recall are estimated. "
    f"Time wording is whatever marks a fact as temporary or past. {NOTHING} is not tested. "
    "A verdict allows for the many comparisons made, so it asks more than an interval does."
)


def ranking_document(rankings: Sequence[Ranking]) -> Document:
    """Its records are one for each remedy."""
    if not rankings:
        return Document(
            [Paragraph("Remedies: not tested. No trial here was run with a `--remedy`.")]
        )
    blocks: list[Block] = []
    for ranking in rankings:
        blocks.append(Heading(f"Remedies: {cell_title(ranking.baseline)}"))
        table = Table.of((_row(each, ranking) for each in ranking.standings), keys=2)
        if ranking.tally is None:
            advice = "There is no baseline to rank against. Add `--remedy none`."
            blocks += [table.for_programs(), Paragraph(advice)]
        else:
            choice = choice_of(ranking)
            blocks.append(Paragraph(" ".join([choice.sentence, *choice.warnings])))
            blocks += [table, *map(Paragraph, _notes(ranking))]
    has_figures = any(ranking.tally for ranking in rankings)
    return Document([*blocks, Paragraph(_METHOD, aside=True)] if has_figures else blocks)


def _row(each: Standing, ranking: Ranking) -> list[Entry]:
    return [
        data(**cell_fields(each.cell)),
        entry("rank", str(each.rank or NOTHING), rank=each.rank),
        data(ranked_by=each.rank and ("reader" if ranking.by_reader else "net-change")),
        data(has_baseline=ranking.tally is not None),
        entry("remedy", each.remedy.name),
        *(_change(loss, each.changes.get(loss.name)) for loss in MEASURES),
        entry("net change", _net(each)),
        entry("reader", _reader(each), reader_change=each.trust),
        data(readers=[effect.record for effect in each.readers]),
        data(tagged=each.tagged and each.tagged.count, tagged_of=each.tagged and each.tagged.of),
        data(repaired=each.repaired),
        entry("write tokens", signed(each.write_tokens), write_tokens=each.write_tokens),
        entry("recall tokens", signed(each.recall_tokens), recall_tokens=each.recall_tokens),
        data(**asdict(each.tally)),
    ]


def _change(loss: Loss, change: Change | None) -> Entry:
    prefix = loss.name.replace("-", "_") + "_"
    names = ("before", "after", "pairs", "change", "corrected_p", "verdict")
    return entry(
        loss.title,
        f"{change.before}/{change.pairs} → {change.after}/{change.pairs}" if change else NOTHING,
        **{prefix + name: change and getattr(change, name) for name in names},
        **interval_fields(prefix, change.interval if change else None),
    )


def _net(standing: Standing) -> str:
    if change := standing.changes.get(DAMAGE.name):
        return points(100 * change.change, Interval(*(100 * end for end in change.interval)))
    return NOT_TESTED if standing.remedy.changes_notes else BY_READER


def _reader(standing: Standing) -> str:
    def figure(effect: ReaderEffect) -> str:
        name = f"{effect.reader}: " if len(standing.readers) > 1 else ""
        size = points(effect.change, effect.interval)
        return name + (effect.problem_in_words or f"{size}, n={effect.scenarios}")

    return "; ".join(map(figure, standing.readers)) or NOT_TESTED


def _notes(ranking: Ranking) -> Iterator[str]:
    if any(each.rank for each in ranking.standings):
        basis = "the effect on the reader" if ranking.by_reader else "net change"
        yield f"Ranked by {basis}, then by tokens. A remedy shown to do harm comes last."
    yield from storm_warnings(effect for each in ranking.standings for effect in each.readers)
    if ranking.tally and (ranking.tally.errors or ranking.tally.undone or ranking.tally.unclear):
        yield f"none: {tally_sentence(ranking.tally)}"
    for standing in ranking.standings:
        if remarks := " ".join(_remarks(standing)):
            yield f"{standing.remedy.name}: {remarks}"


def _remarks(standing: Standing) -> Iterator[str]:
    remedy, tally = standing.remedy, standing.tally
    yield from (f"Not ranked: {doubt}." for doubt in standing.doubts)
    for change in standing.changes.values():
        if change.verdict in ("better", "worse") or change.loss is DAMAGE:
            subject = "Net change" if change.loss is DAMAGE else change.loss.title.capitalize()
            yield f"{subject}: {change.verdict} (corrected p {p_value(change.corrected_p)})."
    if standing.tagged and standing.tagged.of:
        yield f"The writer tagged {standing.tagged} stored facts."
    if standing.repaired:
        yield f"It rewrote {standing.repaired:,} of the notes."
    if remedy.guard:
        yield (
            "It repairs what the default rules find, so under them it marks its own work: "
            "check it with `--rules paper`, or by the reader."
        )
    if remedy.quote:
        yield "It keeps the user's words by construction, so judge it by the reader."
    elif remedy.changes_recall:
        yield "What it adds at recall is judged by the reader alone."
    if remedy.changes_recall and not standing.readers:
        yield "Run `audit probe`."
    if tally.errors or tally.undone or tally.unclear:
        yield tally_sentence(tally)
