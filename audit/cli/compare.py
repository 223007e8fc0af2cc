import click

from audit.cli.reading import SOURCE_HELP, collector_paused, exit_by, rules_option, warn


@click.command("compare", epilog=f"BEFORE and AFTER are each a SOURCE. {SOURCE_HELP}")
@click.argument("before")
@click.argument("after")
@rules_option
@click.option("--format", "output", type=click.Choice(["md", "csv", "json", "latex"]))
@click.option(
    "--fail-on-regression",
    is_flag=True,
    help="Exit 1 if a loss rose or less was stored, and 3 if there is too little to go on.",
)
@collector_paused()
def command(
    before: str, after: str, rules: str, output: str | None, fail_on_regression: bool
) -> None:
    """Compare two versions, writers, remedies or frameworks."""
    from audit.compare.api import compare_sources
    from audit.compare.records import comparison_record
    from audit.compare.view import comparison_blocks
    from audit.output.escape import json_text
    from audit.output.records import to_csv
    from audit.output.terminal import print_document

    comparison = compare_sources(before, after, rules)
    if output in ("csv", "json"):
        warn(comparison.notes)
        record = comparison_record(comparison)
        rows = record["losses"] + record["frames"]
        click.echo(to_csv(rows) if output == "csv" else json_text(record, 2) + "\n", nl=False)
    else:
        print_document(comparison_blocks(comparison), output)
    if fail_on_regression:
        exit_by(comparison.gate)
