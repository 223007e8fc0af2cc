import click

from audit.cli.reading import SOURCE_HELP, collector_paused, rules_option

USUAL_LIMIT = 20


@click.command("show", epilog=SOURCE_HELP)
@click.argument("source")
@click.argument("wanted", metavar="[ID]", required=False)
@rules_option
@click.option(
    "--label",
    metavar="LOSS",
    help="Only trials with this loss (see `audit list losses`), or faithful, unclear or error.",
)
@click.option(
    "--limit",
    type=click.IntRange(min=1),
    metavar="N",
    help=f"Show at most N trials.  [default: {USUAL_LIMIT} without an ID]",
)
@collector_paused()
def command(
    source: str, wanted: str | None, rules: str, label: str | None, limit: int | None
) -> None:
    """Show what was said beside what was stored.

    ID is a scenario's id, or a pair's for its whole matched set. Without one, losses come first.
    """
    from audit.output.terminal import plain_console
    from audit.score.show import find_trials
    from audit.score.view import print_selection

    found = find_trials(source, wanted=wanted, label=label, rules=rules)
    print_selection(found, limit or (None if wanted else USUAL_LIMIT), plain_console())
