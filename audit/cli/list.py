"""`audit list`."""

import click

KINDS = ("systems", "writers", "suites", "frames", "forms", "remedies")


@click.command("list")
@click.argument("kind", required=False, type=click.Choice(KINDS))
def command(kind: str | None) -> None:
    """Show the built-in systems, writers, suites and remedies."""
    from audit.catalogue import catalogue

    page = click.HelpFormatter()
    for name, entries in catalogue().items():
        if kind in (None, name):
            with page.section(name.capitalize()):
                page.write_dl(list(entries.items()))
    click.echo(page.getvalue(), nl=False)
