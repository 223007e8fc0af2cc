"""Lays the ranking of remedies out, as a document or as flat records."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict

from audit.losses import Loss
from audit.output.document import Block, Heading, Paragraph
from audit.output.figures import NOT_TESTED, NOTHING, p_value, points, signed, tally_sentence
from audit.output.loss_table import cell_title
from audit.output.records import Row, cell_fields, interval_fields
from audit.output.table import Table
from audit.probe.controls_view import storm_warnings
from audit.probe.reader_effect import ReaderEffect
from audit.probe.result_records import reader_effect_record
from audit.remedies.ranking import DAMAGE, MEASURES, Ranking, Standing
from audit.stats.changes import Change
from audit.stats.methods import Interval

BY_READER = "by reader"
_METHOD = (
    "Counts are none → remedy, of the trials usable on both sides. Changes are in points, with "
    "95% intervals, and lower is better. Reader: trust in temporary facts after a long gap. "
    "Tokens are extra for each trial; those of recall are estimated."
)


def remedy_blocks(rankings: Sequence[Ranking]) -> list[Block]:
    if not rankings:
        return [Paragraph("Remedies: not tested. No trial here was run with a `--remedy`.")]
    blocks: list[Block] = []
    for ranking in rankings:
        blocks.append(Heading(f"Remedies: {cell_title(ranking.baseline)}"))
        if ranking.tally is None:
            blocks.append(Paragraph("There is no baseline to rank against. Add `--remedy none`."))
        else:
            blocks += [_grid(ranking), *map(Paragraph, _notes(ranking))]
    has_figures = any(ranking.tally for ranking in rankings)
    return [*blocks, Paragraph(_METHOD, aside=True)] if has_figures else blocks


def _grid(ranking: Ranking) -> Table:
    columns: dict[str, Callable[[Standing], str]] = {
        "rank": lambda each: str(each.rank or NOTHING),
        "remedy": lambda each: each.remedy.name,
        **{loss.title: _counts_of(loss) for loss in MEASURES},
        "net change": _net,
        "reader": _reader,
        "write tokens": lambda each: signed(each.write_tokens),
        "recall tokens": lambda each: signed(each.recall_tokens),
    }
    rows = [[cell(each) for cell in columns.values()] for each in ranking.standings]
    return Table(list(columns), rows, keys=2)


def _counts_of(loss: Loss) -> Callable[[Standing], str]:
    def counts(standing: Standing) -> str:
        change = standing.changes.get(loss.name)
        if change is None:
            return NOTHING
        return f"{change.before}/{change.pairs} → {change.after}/{change.pairs}"

    return counts


def _net(standing: Standing) -> str:
    if change := standing.changes.get(DAMAGE.name):
        return points(100 * change.change, Interval(*(100 * end for end in change.interval)))
    return NOT_TESTED if standing.remedy.instruction else BY_READER


def _reader(standing: Standing) -> str:
    def figure(effect: ReaderEffect) -> str:
        name = f"{effect.reader}: " if len(standing.readers) > 1 else ""
        size = points(effect.change, effect.interval)
        return name + (effect.problem or f"{size}, n={effect.scenarios}")

    return "; ".join(map(figure, standing.readers)) or NOT_TESTED


def _notes(ranking: Ranking) -> Iterator[str]:
    if any(each.rank for each in ranking.standings):
        basis = "the effect on the reader" if ranking.by_reader else "net change"
        yield f"Ranked by {basis}, then by tokens. A remedy shown to do harm comes last."
    yield from storm_warnings(effect for each in ranking.standings for effect in each.readers)
    if ranking.tally and (ranking.tally.errors or ranking.tally.undone):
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
    if remedy.quote:
        yield "It keeps the user's words by construction, so judge it by the reader."
    elif remedy.changes_recall:
        yield "What it adds at recall is judged by the reader alone."
    if remedy.changes_recall and not standing.readers:
        yield "Run `audit probe`."
    if tally.errors or tally.undone or tally.unclear:
        yield tally_sentence(tally)


def remedy_records(rankings: Sequence[Ranking]) -> list[Row]:
    """One record for each remedy."""
    return [
        {
            **cell_fields(each.cell),
            "rank": each.rank,
            "ranked_by": each.rank and ("reader" if ranking.by_reader else "net-change"),
            "has_baseline": ranking.tally is not None,
            **{
                name: value
                for loss in MEASURES
                for name, value in _change_fields(loss, each.changes.get(loss.name)).items()
            },
            "reader_change": each.trust,
            "readers": list(map(reader_effect_record, each.readers)),
            "tagged": each.tagged and each.tagged.count,
            "tagged_of": each.tagged and each.tagged.of,
            "write_tokens": each.write_tokens,
            "recall_tokens": each.recall_tokens,
            **asdict(each.tally),
        }
        for ranking in rankings
        for each in ranking.standings
    ]


def _change_fields(loss: Loss, change: Change | None) -> Row:
    prefix = loss.name.replace("-", "_") + "_"
    names = ("before", "after", "pairs", "change", "corrected_p", "verdict")
    return {
        **{prefix + name: change and getattr(change, name) for name in names},
        **interval_fields(prefix, change.interval if change else None),
    }
