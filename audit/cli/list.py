"""`audit list`."""

import click

KINDS = {
    "systems": "the memory frameworks, for --system",
    "writers": "the models that write a framework's notes, for --writer",
    "suites": "sets of things that users say, for --suite",
    "frames": "the kinds of fact, for --frames",
    "forms": "the ways to word a fact, for --forms",
    "remedies": "fixes to test, for --remedy",
    "losses": "what can go wrong, for --fail-above, --label and --loss",
}


@click.command("list")
@click.argument("kind", required=False, type=click.Choice(list(KINDS)))
def command(kind: str | None) -> None:
    """List the frameworks, models, suites, remedies and losses."""
    from audit.catalogue import catalogue

    page = click.HelpFormatter()
    for name, entries in catalogue().items():
        if kind in (None, name):
            with page.section(f"{name.capitalize()} ({KINDS[name]})"):
                page.write_dl(list(entries.items()))
    click.echo(page.getvalue(), nl=False)
