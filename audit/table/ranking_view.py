"""`audit table --of systems`: the ranking of frameworks, as a document."""

from collections.abc import Iterator
from itertools import combinations

from audit.inputs.sources import ScoredSources
from audit.model import Cell
from audit.output.document import Block, Document, Heading, Paragraph
from audit.output.entries import cell_fields, rate_entries
from audit.output.figures import NOTHING, counted
from audit.output.table import Entry, Table, data, entry
from audit.stats.rates import Rate
from audit.table.ranking import Ranking, Standing, rank, rivals

_METHOD = (
    "A fact that was not stored counts as a loss. One framework ranks below "
    "another only where an exact paired test, corrected for all the pairs, tells them apart. That "
    "holds for these scenarios and this writer; for other facts, see the interval over frames."
)
_NO_RIVALS = "Frameworks: not ranked. That needs two of them, with the same writer and remedy."


def has_rivals(found: ScoredSources) -> bool:
    return bool(rivals(found.outcomes))


def systems(found: ScoredSources) -> Document:
    """Its records are one for each cell."""
    blocks: list[Block] = []
    rankings = []
    for cells in rivals(found.outcomes):
        first = next(iter(cells))
        title = Cell(writer=first.writer, replay_of=first.replay_of, remedy=first.remedy).title
        blocks.append(Heading(f"Frameworks, ranked{title and f': {title}'}"))
        if unlike := _unlike(found, set(cells)):
            blocks.append(Paragraph(f"Not ranked: their runs differ in {' and '.join(unlike)}."))
            continue
        rankings.append(ranking := rank(cells))
        blocks += [Paragraph(_answer(ranking)), _table(ranking), *map(Paragraph, _notes(ranking))]
    if any(ranking.standings for ranking in rankings):
        blocks.append(Paragraph(_METHOD, aside=True))
    return Document(blocks or [Paragraph(_NO_RIVALS)])


def _unlike(found: ScoredSources, cells: set[Cell]) -> list[str]:
    """A framework's own settings are part of what is ranked, so they may differ."""
    settings = [
        source.run.manifest.settings.model_copy(update={"config": {}})
        for source in found.sources
        if source.run and any(record.cell in cells for record in source.cells)
    ]
    return sorted({name for one, other in combinations(settings, 2) for name in one.unlike(other)})


def _name(cell: Cell, ranking: Ranking) -> str:
    has_twin = sum(each.release_title == cell.release_title for each in ranking.cells) > 1
    return cell.title if has_twin else cell.release_title


def _answer(ranking: Ranking) -> str:
    if not ranking.standings:
        return "Not ranked: no two of them have enough usable trials of the same scenarios."
    basis = f"On the {counted(ranking.scenarios, 'scenario')} that all of them have"
    best = ranking.standings[0]
    if len(best.better_than) == len(ranking.standings) - 1:
        return f"{basis}, {_name(best.cell, ranking)} lost least."
    if any(each.better_than for each in ranking.standings):
        return f"{basis}, some differ, but no one framework is shown to be the best."
    return f"{basis}, no difference between them can be told from chance."


def _table(ranking: Ranking) -> Table:
    rows = [_row(each.cell, each, ranking) for each in ranking.standings]
    rows += [_row(cell, None, ranking) for cell in ranking.unranked]
    table = Table.of(rows, keys=2)
    return table if ranking.standings else table.for_programs()


def _row(cell: Cell, standing: Standing | None, ranking: Ranking) -> list[Entry]:
    place = standing.rank if standing else None
    is_tied = sum(each.rank == place for each in ranking.standings) > 1
    failed = standing.failed if standing else Rate(0, 0)
    not_stored = standing.not_stored if standing else None
    beaten = [_name(each, ranking) for each in standing.better_than] if standing else []
    return [
        data(**cell_fields(cell)),
        entry("rank", f"{place}{'=' * is_tied}" if place else NOTHING, rank=place),
        entry("framework", _name(cell, ranking)),
        entry("any loss", str(failed) if standing else NOTHING, failed=failed.count, of=failed.of),
        *rate_entries(failed),
        entry("not stored", str(not_stored) if standing else NOTHING, not_stored=not_stored),
        data(better_than=beaten, not_ranked=ranking.unranked.get(cell)),
    ]


def _notes(ranking: Ranking) -> Iterator[str]:
    for each in ranking.standings:
        if each.better_than:
            beaten = ", ".join(_name(cell, ranking) for cell in each.better_than)
            yield f"{_name(each.cell, ranking)} is better than: {beaten}."
    for cell, doubt in ranking.unranked.items():
        yield f"{_name(cell, ranking)} is not ranked: {doubt}."
    if ranking.standings and ranking.left_out:
        scenarios = counted(ranking.left_out, "scenario")
        yield f"Left out for all: {scenarios} of which some framework has no usable trial."
