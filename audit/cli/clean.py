"""`audit clean`."""

import click


@click.command("clean")
@click.option("--dry-run", is_flag=True, help="Only list what would be removed.")
def command(dry_run: bool) -> None:
    """Remove cached environments and servers. Runs and judges' answers are kept."""
    from rich.filesize import decimal

    from audit.clean import clean

    sizes = clean(dry_run=dry_run)
    verb = "Would remove" if dry_run else "Removed"
    click.echo(
        f"{verb} {decimal(sum(sizes.values()))}." if sizes else "There is nothing to remove."
    )
    for folder, size in sorted(sizes.items()):
        click.echo(f"{decimal(size):>10}  {folder}")
