from contextlib import nullcontext

import click

from audit.cli.exits import Exit
from audit.cli.reading import SOURCE_HELP, collector_paused, rules_option, sources_argument
from audit.output.text import warn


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
@click.option(
    "--budget", type=float, metavar="USD", help="The most to spend on the judge; can be resumed."
)
def command(
    sources: tuple[str, ...],
    rules: str,
    output: str | None,
    judge: str | None,
    judge_url: str | None,
    budget: float | None,
) -> None:
    """Label each trial with what was lost."""
    from audit.output.progress import progress
    from audit.output.terminal import plain_console, print_blocks
    from audit.score.api import score
    from audit.score.judge_view import judge_section
    from audit.score.view import print_labels
    from audit.table.api import answer, opening

    # A judge's calls leave cycles behind, and can go on for long.
    with nullcontext() if judge else collector_paused():
        with progress("judgements") as on_progress:
            scores = score(
                *sources,
                rules=rules,
                judge=judge,
                judge_url=judge_url,
                budget=budget,
                on_progress=on_progress,
                as_frame=False,
            )
        warn(scores.found.notes)
        if undone := len(scores.found.undone):
            warn([f"{undone} more trials are undone. Resume the run to finish them."])
        if output:
            click.echo(scores.render(output), nl=False)
        else:
            print_blocks(opening(answer(scores.found)), plain_console())
            print_labels(scores.found.scored, plain_console())
    if scores.second:
        print_blocks(judge_section(scores.second), plain_console(stderr=output is not None))
        click.get_current_context().exit(Exit.DONE if scores.second.complete else Exit.INCOMPLETE)
