"""What a run will cost, and what is left to do when it ends."""

from collections import Counter
from collections.abc import Sequence

from audit.model import Trial, Usage
from audit.output.document import Block, Paragraph
from audit.output.escape import one_line
from audit.output.spending import (
    ESTIMATE_HEADINGS,
    ESTIMATE_NOTE,
    estimate_figures,
    print_leftovers,
)
from audit.output.table import Table
from audit.output.terminal import plain_console, print_blocks
from audit.run.estimate import CellEstimate


def print_estimate(
    estimates: Sequence[CellEstimate], downloads: dict[str, int | None], *, stderr: bool = False
) -> None:
    rows = [
        [each.cell.title, f"{each.trials:,}", *estimate_figures(each.usage)] for each in estimates
    ]
    usages = [each.usage for each in estimates if each.usage]
    if len(estimates) > 1:
        total = sum(usages, Usage()) if len(usages) == len(estimates) else None
        rows.append(
            ["total", f"{sum(each.trials for each in estimates):,}", *estimate_figures(total)]
        )
    headings = ["", "trials", *ESTIMATE_HEADINGS]
    blocks: list[Block] = [Table(headings, rows, keys=1), Paragraph(ESTIMATE_NOTE, aside=True)]
    if len(estimates) > 1:
        blocks.append(Paragraph(_to_download(downloads)))
    print_blocks(blocks, plain_console(stderr=stderr))


def _to_download(sizes: dict[str, int | None]) -> str:
    if not sizes:
        return "Every framework is installed, so there is none to download."
    each = ", ".join(f"{name} ({size:,} MB)" if size else name for name, size in sizes.items())
    total = sum(filter(None, sizes.values()))
    return f"To download and install, once: {each}." + f" About {total:,} MB in all." * bool(total)


def print_outcome(trials: list[Trial], undone: int, problems: Sequence[str], folder: str) -> None:
    console = plain_console(stderr=True)
    causes = Counter(trial.error for trial in trials if trial.error)
    print_leftovers(causes, undone, problems, "trials", console)
    # Unbroken, so that the command can be copied.
    saved = f"Saved in {folder}. Next: audit report {folder} --out report.html"
    console.print(one_line(saved), soft_wrap=True)
