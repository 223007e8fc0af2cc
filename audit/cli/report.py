import click

from audit.cli.reading import SOURCE_HELP, rules_option, sources_argument
from audit.output.text import warn


@click.command("report", epilog=SOURCE_HELP)
@sources_argument
@rules_option
@click.option("--out", metavar="FILE.html", required=True, help="Where to write the report.")
def command(sources: tuple[str, ...], rules: str, out: str) -> None:
    """Write one HTML file that works offline: the finding, charts and every trial."""
    from audit.report.api import report

    warn([f"Wrote {report(*sources, out=out, rules=rules)}"])
