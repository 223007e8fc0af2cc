"""`audit run`."""

import shlex
from pathlib import Path
from typing import Any, cast

import click

from audit.cli.exits import Exit
from audit.cli.spending import F, spending_options
from audit.options import FLAGS, RunOptions, flag_of

FILE = click.Path(path_type=Path)
SUMMARY = "audit.run.summary_view"


def run_options(command: F) -> F:
    for name, flag in reversed(FLAGS.items()):
        is_choice = isinstance(flag.type, tuple)
        kind = click.Choice(flag.type) if isinstance(flag.type, tuple) else flag.type
        command = click.option(
            flag_of(name),
            type=FILE if kind is Path else kind,
            multiple=flag.repeatable,
            default=flag.default,
            show_default=is_choice,
            metavar=flag.metavar,
            help=flag.help,
        )(command)
    return command


@click.command("run")
@run_options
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
    **given: Any,
) -> None:
    """Feed scenarios through a framework, and say what it lost.

    The same command again resumes the run, and retries its errors.
    """
    from audit.run.everything import asks_for_all

    options = cast(RunOptions, given)
    if dry_run:
        _estimate(options)
        return
    if asks_for_all(given["system"]):
        _estimate(options, stderr=True)

    from audit.output.progress import progress
    from audit.run.api import run
    from audit.run.read_ahead import ReadAhead

    try:
        with progress() as on_progress, ReadAhead(SUMMARY) as ahead:
            result = run(
                out=out,
                concurrency=concurrency,
                budget=budget,
                on_progress=on_progress,
                on_trial=ahead.add,
                **options,
            )
    except KeyboardInterrupt:
        click.echo("Interrupted. Finished trials are saved; the same command resumes.", err=True)
        context.exit(Exit.INCOMPLETE)

    from audit.inputs.sources import read_sources
    from audit.run.outcome_view import print_outcome
    from audit.run.summary_view import print_run_summary

    found = read_sources([result], read=ahead.scored)
    print_run_summary(found)
    trials = [scored.trial for scored in found.scored]
    print_outcome(trials, result.undone, result.problems, shlex.quote(str(result.path)))
    context.exit(Exit.DONE if result.complete else Exit.INCOMPLETE)


def _estimate(options: RunOptions, *, stderr: bool = False) -> None:
    from audit.run.estimate import downloads, estimate_cells
    from audit.run.options import parse_request
    from audit.run.outcome_view import print_estimate

    request = parse_request(options)
    print_estimate(estimate_cells(request), downloads(request), stderr=stderr)
