from pathlib import Path

import click

from audit.output.text import warn


@click.command("bug-report")
@click.argument("run")
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where issue.md and repro.py go.",
)
@click.option(
    "--loss",
    metavar="NAME",
    help="The loss to report (see `audit list losses`).  [default: the best shown]",
)
@click.option("--force", is_flag=True, help="Replace files that differ from the draft.")
def command(run: str, out: Path, loss: str | None, force: bool) -> None:
    """Draft an issue and a repro script for mem0 or Graphiti. Sends nothing.

    RUN is a run folder, or a part of one (RUN:version=2.2.1) if it has several set-ups.
    """
    from audit.bug_report.api import bug_report
    from audit.output.text import printable

    report = bug_report(run, out=out, force=force, loss=loss)
    click.echo(printable(report.summary))
    if report.issue:
        click.echo(printable(f"Wrote {report.issue} and {report.repro}."))
        warn(
            ["Nothing was sent. Read both files, and run the script with --live, before you file."]
        )
