"""`audit run`."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import click

from audit.cli.exits import Exit
from audit.cli.spending import spending_options

if TYPE_CHECKING:
    from audit.run.options import What

FILE = click.Path(path_type=Path)


@click.command("run")
@click.option(
    "--system",
    multiple=True,
    metavar="NAME",
    help="NAME[@VERSION | @latest | @PATH | @git+URL], or an adapter FILE.py. Repeatable.",
)
@click.option(
    "--writer", multiple=True, metavar="NAME", help="PRESET or PROVIDER:MODEL. Repeatable."
)
@click.option(
    "--writer-url",
    metavar="URL",
    help="Any OpenAI-compatible server; --writer is then the model's name, and AUDIT_WRITER_KEY "
    "its key.",
)
@click.option("--replay", type=FILE, metavar="RUN", help="Serve that run's replies; ask no model.")
@click.option("--suite", metavar="NAME", help="A built-in suite.  [default: standard]")
@click.option("--scenarios", type=FILE, metavar="FILE", help="Your own: JSONL, JSON, CSV or YAML.")
@click.option("--frames", multiple=True, metavar="A,B", help="Only these frames.")
@click.option("--forms", multiple=True, metavar="A,B", help="Only these forms.")
@click.option("--limit", type=int, metavar="N", help="At most N scenarios, in whole sets.")
@click.option("--remedy", multiple=True, metavar="NAME", help="NAME, FILE or none. Repeatable.")
@click.option("--config", type=FILE, metavar="FILE", help="Your own framework settings.")
@click.option(
    "--backend",
    type=click.Choice(["embedded", "compose"]),
    default="embedded",
    show_default=True,
    help="Stores that need no set-up, or real servers.",
)
@click.option(
    "--temperature", metavar="T", help="A number, or `default` for the framework's.  [default: 0]"
)
@click.option("--repeat", type=int, default=1, metavar="N", help="Trials of each scenario.")
@spending_options
@click.option("--out", type=FILE, metavar="DIR", help="The run folder.  [default: under runs/]")
@click.pass_context
def command(
    context: click.Context,
    /,
    out: Path | None,
    concurrency: int | None,
    budget: float | None,
    dry_run: bool,
    **options: Any,
) -> None:
    """Feed scenarios through a framework, and say what it lost.

    The same command again resumes the run, and retries its errors.
    """
    what = cast("What", options)
    if dry_run:
        _estimate(what)
        return

    from audit.output.progress import progress
    from audit.run.api import run

    try:
        with progress() as on_progress:
            result = run(
                out=out, concurrency=concurrency, budget=budget, on_progress=on_progress, **what
            )
    except KeyboardInterrupt:
        click.echo("Interrupted. Finished trials are saved; the same command resumes.", err=True)
        context.exit(Exit.INCOMPLETE)

    from audit.inputs.sources import read_sources
    from audit.output.terminal import print_document
    from audit.run.outcome_view import print_outcome
    from audit.run.summary_view import print_run_summary
    from audit.table.views import further_blocks

    reading = read_sources([result])
    print_run_summary(reading.scored, undone=reading.undone, notes=reading.notes)
    print_document(further_blocks(reading), None)
    trials = [scored.trial for scored in reading.scored]
    print_outcome(trials, result.undone, result.problems, shlex.quote(str(result.path)))
    context.exit(Exit.DONE if result.complete else Exit.INCOMPLETE)


def _estimate(what: "What") -> None:
    from audit.run.estimate import estimate_cells
    from audit.run.options import parse_request
    from audit.run.outcome_view import print_estimate

    print_estimate(estimate_cells(parse_request(what)))
