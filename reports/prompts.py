"""Captures what each listed version of mem0 and Graphiti sends to its writer, and prints a table.

The frameworks are real. The writer is a stand-in, and nothing that it answers is reported.
"""

import tempfile
from pathlib import Path

import click

import audit
from audit.frameworks.adapter import built_in_adapters
from audit.inputs.suites import select
from audit.llm.prompts import digest, text_of
from audit.output.document import Document
from audit.output.table import Table
from audit.run_folder.folder import RunFolder
from tests.support.stand_in import StandIn
from tests.support.writers import echoing

ONE_STATEMENT = {"suite": "quick", "frames": ["workplace"], "forms": ["progressive"]}
HEADINGS = ["version", "prompts' hash", "date given", "calls", "characters", "temperature"]


def listed_versions() -> list[str]:
    adapters = built_in_adapters()
    return [f"{name}@{each}" for name in ("mem0", "graphiti") for each in adapters[name].versions]


def capture(system: str, folder: Path) -> tuple[list[str], str]:
    """The table's row for one version, and the text of its prompts."""
    scenarios = select(**ONE_STATEMENT).scenarios
    with StandIn(echoing(scenarios)) as writer:
        options = ONE_STATEMENT | writer.options
        result = audit.run(system=system, temperature="default", out=folder, **options)
    if not result.complete:
        raise click.ClickException(f"The trial of {system} failed.")
    run = RunFolder(folder)
    messages, calls = run.prompts(), sorted(run.calls(), key=lambda call: call.number)
    prompts = ["\n".join(text_of(messages[name]) for name in call.prompt) for call in calls]
    dated = sum(str(scenarios[0].said_on) in prompt for prompt in prompts)
    row = [
        system.replace("@", " "),
        digest(sorted(call.fingerprint for call in calls))[:6],
        f"in {dated} of {len(calls)}",
        str(len(calls)),
        f"{sum(map(len, prompts)):,}",
        f"{calls[0].settings['temperature']:g}",
    ]
    return row, "".join(f"=== call {n} ===\n{text}\n" for n, text in enumerate(prompts, start=1))


@click.command()
@click.argument("systems", nargs=-1)
@click.option("--save", type=click.Path(path_type=Path), help="A folder for the prompts' text.")
def main(systems: tuple[str, ...], save: Path | None) -> None:
    """Capture the prompts of SYSTEMS (such as mem0@2.2.1), or of every listed version."""
    rows = []
    for system in systems or listed_versions():
        with tempfile.TemporaryDirectory() as scratch:
            row, text = capture(system, Path(scratch, "run"))
        rows.append(row)
        if save:
            save.mkdir(parents=True, exist_ok=True)
            (save / f"{system.replace('@', '-')}.txt").write_text(text, encoding="utf-8")
    click.echo(Document([Table(HEADINGS, rows, keys=3)]).render("md"), nl=False)


if __name__ == "__main__":
    main()
