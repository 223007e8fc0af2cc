"""What a run prints when it ends. It fits one screen, and `audit table` has the rest."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from audit.inputs.sources import ScoredSources
from audit.output.document import Heading
from audit.output.escape import one_line
from audit.output.figures import NOTHING, counted, percent, percent_range
from audit.output.names import in_words, not_tested
from audit.output.terminal import GAP, plain_console, print_blocks, print_line
from audit.stats.rates import Rate
from audit.table.api import Answer, Result, answer, example_of, what_to_do

MOST_LOSSES = 5
MOST_SET_UPS = 12
MOST_NOTES = 3
_RANGE = "95% range"

Line = str | list[str]
"""A title, or a row: a name, a rate, its interval, and a remark."""


def print_run_summary(found: ScoredSources, console: Console | None = None) -> None:
    console, given = console or plain_console(), answer(found)
    print_blocks([Heading(given.headline)], console)
    print_line(_what_was_run(given), console, "dim")
    if given.results[1:]:
        _print_lines(list(_set_ups(given)), console)
    elif given.results and given.results[0].lost.of:
        _print_lines(list(_losses(given.results[0])), console)
    print_blocks(example_of(given), console)
    print_line(what_to_do(given).text, console)
    for note in found.notes[:MOST_NOTES]:
        print_line(note, console, "yellow")
    print_line(" ".join(_small_print(given)), console, "dim")


def _what_was_run(given: Answer) -> str:
    if given.results[1:]:
        return f"All with {given.shared}" if given.shared else ""
    return ", ".join(filter(None, [*(each.name for each in given.results), given.shared]))


def _losses(result: Result) -> Iterator[Line]:
    yield ["", "trials", _RANGE, ""]
    for measure in result.seen[:MOST_LOSSES]:
        yield [measure.loss.title, *_figures(measure.rate), ""]
    rest = len(result.seen[MOST_LOSSES:])
    remark = f"including {counted(rest, 'more kind')}" if rest else ""
    yield ["any loss", *_figures(result.lost), remark]


def _set_ups(given: Answer) -> Iterator[Line]:
    yield ["", "any loss", _RANGE, "worst loss"]
    # The best and the worst say the most.
    hidden = given.results[MOST_SET_UPS // 2 : -MOST_SET_UPS // 2]
    for title, results in given.tiers:
        if title:
            yield f"{title}:"
        for result in results:
            if not any(result is each for each in hidden):
                worst = result.worst
                remark = f"{worst.loss.title} {worst.rate}" if worst else result.instead
                yield [result.name, *_figures(result.lost), remark]
            elif result is hidden[0]:
                yield f"({counted(len(hidden), 'more set-up')} from here on are in `audit table`)"


def _figures(rate: Rate) -> list[str]:
    if not rate.of:
        return [NOTHING] * 2
    return [f"{rate} {percent(rate.share):>4}", percent_range(rate.over_frames or rate.exact)]


def _print_lines(lines: Sequence[Line], console: Console) -> None:
    """Not a `Table`, which has no titles between its rows and spends a line on a rule."""
    rows = [[one_line(line[0]), *line[1:]] for line in lines if isinstance(line, list)]
    _, *widths, last = (max(map(cell_len, column)) for column in zip(*rows, strict=True))
    room = console.width - sum(width + GAP for width in (*widths, last))
    name_width = max(width for row in rows if (width := cell_len(row[0])) <= max(room, 0))
    for place, line in enumerate(lines):
        if isinstance(line, str):
            print_line(line, console, "bold")
            continue
        name, *figures, remark = line
        if cell_len(name := one_line(name)) > name_width:
            print_line(name, console)
            name = ""
        cells = [set_cell_size(name, name_width), *map(str.rjust, figures, widths), remark]
        text = Text((" " * GAP).join(cells).rstrip(), "" if place else "dim")
        console.print(text, soft_wrap=not console.is_terminal)
    console.print()


def _small_print(given: Answer) -> Iterator[str]:
    tallies = [result.total.tally for result in given.results]
    left_out = {
        "failed": sum(each.errors for each in tallies),
        "not run": sum(each.undone for each in tallies),
        "unclear": sum(each.unclear for each in tallies),
    }
    if parts := [f"{count} {why}" for why, count in left_out.items() if count]:
        trials = counted(sum(each.trials for each in tallies), "trial")
        yield f"Of {trials}: {in_words(parts)}."
    if given.compared:
        yield "Ranked set-ups are counted on the scenarios that they share."
    if not any(result.lost.of for result in given.results):
        yield "Not tested: every loss."
    elif given.untested:
        yield not_tested(given.untested)
    if (more := len(given.table.notes) - MOST_NOTES) > 0:
        yield f"`audit table` has {counted(more, 'more note')}, and every figure."
    else:
        yield "`audit table` has the rest."
