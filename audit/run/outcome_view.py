"""What a run will cost, and what is left to do when it ends."""

from collections import Counter
from collections.abc import Sequence

from rich.console import Console

from audit.model import Trial, Usage
from audit.output.document import Paragraph
from audit.output.progress import cost_of
from audit.output.table import Table
from audit.output.terminal import plain_console, print_blocks, print_line
from audit.run.estimate import CellEstimate

CAUSES_SHOWN = 3
ESTIMATE_HEADINGS = ("calls", "input tokens", "output tokens", "cost")
ESTIMATE_NOTE = (
    "An estimate, at list prices; nothing was built or asked. A provider's cache lowers the "
    "cost, and a model that thinks raises it."
)


def print_estimate(estimates: Sequence[CellEstimate]) -> None:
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
    print_blocks(
        [Table(headings, rows, keys=1), Paragraph(ESTIMATE_NOTE, aside=True)], plain_console()
    )


def estimate_figures(usage: Usage | None) -> list[str]:
    if usage is None:
        return ["unknown"] * 4
    counts = (usage.calls, usage.input_tokens, usage.output_tokens)
    return [*(f"{count:,}" for count in counts), cost_of(usage)]


def print_outcome(trials: list[Trial], undone: int, problems: Sequence[str], folder: str) -> None:
    console = plain_console(stderr=True)
    causes = Counter(trial.error for trial in trials if trial.error)
    print_leftovers(causes, undone, problems, "trials", console)
    print_line(f"Saved in {folder}. Next: audit report {folder} --out report.html", console)


def print_leftovers(
    causes: Counter[str], undone: int, problems: Sequence[str], unit: str, console: Console
) -> None:
    for cause, count in causes.most_common(CAUSES_SHOWN):
        print_line(f"{count} failed: {cause}", console, "red")
    for problem in problems:
        print_line(problem, console, "yellow")
    if causes or undone:
        left = f"{causes.total()} {unit} failed and {undone} are undone"
        opening = "Once that is put right, the" if problems else "The"
        print_line(f"{left}. {opening} same command tries them again.", console, "yellow")
