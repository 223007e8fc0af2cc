import click

from audit.cli.reading import (
    SOURCE_HELP,
    collector_paused,
    exit_by,
    rules_option,
    sources_argument,
)


@click.command("table", epilog=SOURCE_HELP)
@sources_argument
@click.option(
    "--of",
    type=click.Choice(["losses", "recall", "follow-up", "systems", "remedies", "probe"]),
    help="Which table. By default the losses, and in a terminal also the last four, "
    "if the sources have them.",
)
@rules_option
@click.option(
    "--by",
    metavar="A,B",
    multiple=True,
    help="Group by any of system, version, backend, writer, remedy, frame, form, wording and kind, "
    "with intervals for each group. Different set-ups are never pooled.",
)
@click.option("--format", "output", type=click.Choice(["md", "csv", "json", "latex"]))
@click.option(
    "--fail-above",
    metavar="LOSS=RATE",
    multiple=True,
    help="Exit 1 if a loss is above a rate, as in made-permanent=20%, not-stored=0.05 or "
    "any=0, and 3 if there is too little to go on. `audit list losses` has them. Repeatable.",
)
@collector_paused()
def command(
    sources: tuple[str, ...],
    of: str | None,
    rules: str,
    by: tuple[str, ...],
    output: str | None,
    fail_above: tuple[str, ...],
) -> None:
    """Say what was lost, with every figure behind it."""
    from audit.output.terminal import print_document
    from audit.table.api import table

    of = of or ("losses" if output else None)
    document = table(
        *sources, of=of, by=",".join(by), rules=rules, fail_above=fail_above, as_frame=False
    )
    print_document(document, output)
    if document.gate:
        exit_by(document.gate)
