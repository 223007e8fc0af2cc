"""What the commands that read sources share."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from audit.cli.exits import Exit
from audit.output.text import warn

if TYPE_CHECKING:
    from audit.stats.gates import Gate

sources_argument = click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)

# Spelt out, because importing the classifier would slow `audit --help`. A test holds them equal.
rules_option = click.option(
    "--rules",
    type=click.Choice(["audit", "paper", "cascade"]),
    default="audit",
    show_default=True,
    help="The classifier. paper and cascade are LAPSE's, for figures to lay beside its own.",
)

SOURCE_HELP = (
    "A SOURCE is a run folder, a part of one (RUN:version=2.2.1), or a JSONL, JSON or CSV file "
    "of statements with their stored memories."
)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Trials hold no cycles, and searching them for some takes a tenth of a command's time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()  # or the search would only be put off
        gc.enable()


def exit_by(gate: "Gate") -> None:
    warn(f"Gate {gate.outcome}: {reason}." for reason in gate.reasons)
    codes = {"passed": Exit.DONE, "failed": Exit.GATE_FAILED, "inconclusive": Exit.INCOMPLETE}
    click.get_current_context().exit(codes[gate.outcome])
