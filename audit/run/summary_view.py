"""What a run prints when it ends."""

from collections.abc import Iterable, Sequence

from rich.console import Console

from audit.model import Scored, Trial
from audit.output.document import Document
from audit.output.loss_table import cell_section, footnotes, side_by_side
from audit.output.terminal import plain_console, print_blocks
from audit.output.trials import print_trial
from audit.stats.examples import telling_first
from audit.stats.loss_table import loss_table

EXAMPLES = 3


def print_run_summary(
    scored: Sequence[Scored],
    *,
    undone: Iterable[Trial] = (),
    notes: Iterable[str] = (),
    console: Console | None = None,
) -> None:
    """The table (by frame for one cell, else side by side), then a few said/stored examples."""
    console = console or plain_console()
    table = loss_table(scored, undone=undone, notes=notes, with_recall=True)
    if len(table.cells) == 1:
        print_blocks(Document(cell_section(table.cells[0], table)), console)
    elif table.cells:
        print_blocks(side_by_side(table), console)
    print_blocks(footnotes(table, intervals=len(table.cells) == 1), console)
    for example in telling_first(scored)[:EXAMPLES]:
        print_trial(example, console, whole=False)
