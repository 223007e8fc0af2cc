from typing import Any

import click

from audit.cli.exits import Exit
from audit.cli.reading import exit_by

_HELP = """MEMORIES is an export of mem0, Graphiti, Letta, LangGraph, ChatGPT or Claude, a CSV or
JSONL file, or a Neo4j address, whose login comes from NEO4J_USER and NEO4J_PASSWORD. To try it on a
made-up store: audit scan example"""


@click.command("scan", epilog=_HELP)
@click.argument("memories")
@click.option("--chats", metavar="FILE", multiple=True, help="What the users said. Repeatable.")
@click.option("--as-of", metavar="DATE", help="The day to judge staleness on.  [default: today]")
@click.option("--user", metavar="ID", help="Only this user's memories.")
@click.option(
    "--format",
    "output",
    type=click.Choice(["jsonl", "csv", "md"]),
    help="jsonl and csv give one record a memory.",
)
@click.option(
    "--out", metavar="DIR", help="Write report.html, fixes.jsonl, scenarios.yaml and apply.py."
)
@click.option(
    "--aged-after",
    type=int,
    default=90,
    show_default=True,
    metavar="DAYS",
    help="Ask about something temporary that has not come up for this long.",
)
@click.option(
    "--judge",
    metavar="NAME",
    help="Send the unclear memories and their messages to this model: PRESET or PROVIDER:MODEL.",
)
@click.option(
    "--judge-url",
    metavar="URL",
    help="Any OpenAI-compatible server; --judge is then the model's name, and AUDIT_JUDGE_KEY "
    "its key.",
)
@click.option("--budget", type=float, metavar="USD", help="The most that the judge may spend.")
@click.option(
    "--fail-above",
    metavar="LOSS=RATE",
    multiple=True,
    help="Exit 1 if a loss, a state, `wrong`, `stale` or `any` is above a rate, as in stale=10%, "
    "and 3 if there is too little to go on. Repeatable.",
)
@click.option("--cluster", metavar="ADDRESS", help="Share the work out on this Dask scheduler.")
def command(output: str | None, **options: Any) -> None:
    """Find wrong and stale memories in a store, and propose fixes."""
    from audit.output.progress import progress
    from audit.output.terminal import print_document
    from audit.scan.api import ScanDocument, scan

    with progress("judgements") as on_judged, progress("memories", is_paid=False) as on_progress:
        document = scan(**options, as_frame=False, on_progress=on_progress, on_judged=on_judged)
    assert isinstance(document, ScanDocument)
    print_document(document, output)
    if document.gate and (document.is_complete or document.gate.outcome != "passed"):
        exit_by(document.gate)
    click.get_current_context().exit(Exit.DONE if document.is_complete else Exit.INCOMPLETE)
