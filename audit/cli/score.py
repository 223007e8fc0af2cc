import click

from audit.cli.reading import SOURCE_HELP, collector_paused, rules_option, sources_argument, warn


@click.command("score", epilog=SOURCE_HELP)
@sources_argument
@rules_option
@click.option(
    "--format",
    "output",
    type=click.Choice(["jsonl", "csv"]),
    help="One record a trial, which can be read back as a SOURCE.",
)
@collector_paused()
def command(sources: tuple[str, ...], rules: str, output: str | None) -> None:
    """Label each trial with what was lost."""
    from audit.api.sources import read_sources
    from audit.render.escape import json_text
    from audit.render.records import to_csv, trial_record
    from audit.render.terminal import plain_console
    from audit.render.trials import print_labels

    reading = read_sources(sources, rules)
    warn(reading.notes)
    if reading.undone:
        warn([f"{len(reading.undone)} more trials are undone. Resume the run to finish them."])
    if output == "jsonl":
        for scored in reading.scored:
            click.echo(json_text(trial_record(scored)))
    elif output == "csv":
        click.echo(to_csv([trial_record(scored) for scored in reading.scored]), nl=False)
    else:
        print_labels(reading.scored, plain_console())
