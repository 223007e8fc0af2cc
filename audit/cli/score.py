from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

from audit.cli.exits import Exit
from audit.cli.reading import SOURCE_HELP, collector_paused, rules_option, sources_argument, warn

if TYPE_CHECKING:
    from audit.model import Scored
    from audit.output.records import Row


@click.command("score", epilog=SOURCE_HELP)
@sources_argument
@rules_option
@click.option(
    "--format",
    "output",
    type=click.Choice(["jsonl", "csv"]),
    help="One record a trial, which can be read back as a SOURCE.",
)
@click.option(
    "--judge",
    metavar="NAME",
    help="Add this model's second opinion: PRESET or PROVIDER:MODEL. It changes no label.",
)
@click.option(
    "--judge-url",
    metavar="URL",
    help="Any OpenAI-compatible server; --judge is then the model's name, and AUDIT_JUDGE_KEY "
    "its key.",
)
def command(
    sources: tuple[str, ...],
    rules: str,
    output: str | None,
    judge: str | None,
    judge_url: str | None,
) -> None:
    """Label each trial with what was lost."""
    from audit.inputs.sources import read_sources
    from audit.output.records import trial_record

    with collector_paused():
        reading = read_sources(sources, rules)
        warn(reading.notes)
        if reading.undone:
            warn([f"{len(reading.undone)} more trials are undone. Resume the run to finish them."])
        if judge is None and judge_url is None:
            _print(reading.scored, map(trial_record, reading.scored), output)
            return

    from audit.output.progress import progress
    from audit.output.terminal import plain_console, print_blocks
    from audit.score.judge_view import judge_blocks, judged_records
    from audit.score.judging import second_opinion

    with progress("judgements") as on_progress:
        second = second_opinion(reading.scored, judge, judge_url, on_progress)
    _print(reading.scored, judged_records(second), output)
    print_blocks(judge_blocks(second), plain_console(stderr=output is not None))
    click.get_current_context().exit(Exit.DONE if second.complete else Exit.INCOMPLETE)


def _print(scored: "list[Scored]", records: "Iterable[Row]", output: str | None) -> None:
    from audit.output.escape import json_text
    from audit.output.records import to_csv
    from audit.output.terminal import plain_console
    from audit.output.trials import print_labels

    if output == "jsonl":
        for record in records:
            click.echo(json_text(record))
    elif output == "csv":
        click.echo(to_csv(list(records)), nl=False)
    else:
        print_labels(scored, plain_console())
