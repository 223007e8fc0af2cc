"""What paid work will cost, and what is left to do when it ends."""

from collections import Counter
from collections.abc import Sequence

from rich.console import Console

from audit.model import Usage
from audit.output.progress import cost_of
from audit.output.terminal import print_line

CAUSES_SHOWN = 3
ESTIMATE_HEADINGS = ("calls", "input tokens", "output tokens", "cost")
ESTIMATE_NOTE = (
    "An estimate, at list prices; nothing was built or asked. A provider's cache lowers the "
    "cost, and a model that thinks raises it."
)


def estimate_figures(usage: Usage | None) -> list[str]:
    if usage is None:
        return ["unknown"] * 4
    counts = (usage.calls, usage.input_tokens, usage.output_tokens)
    return [*(f"{count:,}" for count in counts), cost_of(usage)]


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
