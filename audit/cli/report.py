import click

from audit.cli.reading import SOURCE_HELP, rules_option, sources_argument
from audit.output.text import warn


@click.command("report", epilog=SOURCE_HELP)
@sources_argument
@rules_option
@click.option("--out", metavar="FILE.html", required=True, help="Where to write the report.")
def command(sources: tuple[str, ...], rules: str, out: str) -> None:
    """Write the findings as one HTML page that works offline."""
    from audit.output.terminal import plain_console, print_blocks
    from audit.report.api import write_report
    from audit.table.api import opening

    path, answer = write_report(sources, out, rules)
    print_blocks(opening(answer), plain_console())
    warn([f"Wrote {path}"])
