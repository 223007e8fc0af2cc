import click

from audit.cli.reading import SOURCE_HELP, collector_paused, exit_by, rules_option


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
@click.option(
    "--fail-on-any",
    is_flag=True,
    help="Exit 1 if any scenario has a loss that it did not have before, and 3 if any trial "
    "failed, is unclear or is on one side only.",
)
@collector_paused()
def command(
    before: str,
    after: str,
    rules: str,
    output: str | None,
    fail_on_regression: bool,
    fail_on_any: bool,
) -> None:
    """Compare two versions, writers, remedies or frameworks."""
    from audit.compare.api import compare
    from audit.output.terminal import print_document

    comparison = compare(
        before,
        after,
        rules=rules,
        fail_on_regression=fail_on_regression,
        fail_on_any=fail_on_any,
        as_frame=False,
    )
    print_document(comparison, output)
    if fail_on_regression or fail_on_any:
        exit_by(comparison.gate)
