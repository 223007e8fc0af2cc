"""`audit probe`."""

import shlex
from typing import Any

import click

from audit.cli.exits import Exit
from audit.cli.spending import spending_options


@click.command("probe")
@click.argument("run")
@click.option("--reader", required=True, metavar="NAME", help="PRESET or PROVIDER:MODEL.")
@click.option(
    "--reader-url",
    metavar="URL",
    help="Any OpenAI-compatible server; --reader is then the model's name, and AUDIT_READER_KEY "
    "its key.",
)
@click.option("--judge", metavar="NAME", help="Count an action only if this model agrees.")
@click.option("--judge-url", metavar="URL", help="As --reader-url, with AUDIT_JUDGE_KEY.")
@click.option("--limit", type=int, metavar="N", help="Scenarios for each set-up.  [default: 16]")
@click.option("--gaps", multiple=True, metavar="A,B", help="In days.  [default: 6, from 2 to 450]")
@click.option(
    "--tasks", multiple=True, metavar="A,B", help="Some of estimate, act, act-or-ask and say."
)
@spending_options
@click.pass_context
def command(
    context: click.Context,
    /,
    concurrency: int | None,
    budget: float | None,
    dry_run: bool,
    **options: Any,
) -> None:
    """Give a reader model what was recalled, and see what it trusts.

    The same command again resumes the probe, and retries its errors.
    """
    from audit.output.progress import progress
    from audit.output.terminal import print_document
    from audit.probe.api import prepare, probe, result_of
    from audit.probe.estimate import estimate_probe
    from audit.probe.outcome_view import print_probe_estimate, print_probe_outcome
    from audit.probe.view import probe_document

    if dry_run:
        asked = prepare(**options)
        print_probe_estimate(estimate_probe(asked.plan.distinct, asked.reader, asked.judge))
        return
    try:
        with progress("questions") as on_progress:
            totals = probe(
                **options, concurrency=concurrency, budget=budget, on_progress=on_progress
            )
    except KeyboardInterrupt:
        click.echo("Interrupted. Finished replies are saved; the same command resumes.", err=True)
        context.exit(Exit.INCOMPLETE)

    result = result_of(options["run"], options["reader"], options["reader_url"])
    print_document(probe_document([result]))
    print_probe_outcome(result, totals.problems, shlex.quote(str(totals.path)))
    context.exit(Exit.DONE if totals.complete else Exit.INCOMPLETE)
