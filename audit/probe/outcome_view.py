"""What a probe will cost, and what is left to do when it ends."""

from collections.abc import Mapping, Sequence

from audit.model import Usage
from audit.output.document import Paragraph
from audit.output.spending import (
    ESTIMATE_HEADINGS,
    ESTIMATE_NOTE,
    estimate_figures,
    print_leftovers,
)
from audit.output.table import Table
from audit.output.terminal import plain_console, print_blocks, print_line
from audit.probe.results import ReaderResult


def print_probe_estimate(estimates: Mapping[str, Usage]) -> None:
    rows = [[name, *estimate_figures(usage)] for name, usage in estimates.items()]
    blocks = Table(["", *ESTIMATE_HEADINGS], rows), Paragraph(ESTIMATE_NOTE, aside=True)
    print_blocks(blocks, plain_console())


def print_probe_outcome(result: ReaderResult, problems: Sequence[str], folder: str) -> None:
    console = plain_console(stderr=True)
    print_leftovers(result.errors, result.replies["undone"], problems, "questions", console)
    print_line(f"Saved in {folder}. To see it again: audit table {folder} --of probe", console)
