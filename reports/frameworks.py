"""The tables of reports/frameworks.md, from the saved evidence."""

import json
from pathlib import Path

import click

from audit.frameworks.adapter import built_in_adapters
from audit.inputs.sources import read_sources
from audit.inputs.suites import select
from audit.llm.local import MODELS
from audit.losses import ANY_LOSS, FLATTENED, Loss
from audit.model import HEADLINE_KINDS, Cell
from audit.output.document import Document, Paragraph
from audit.output.figures import NOTHING, percent_range
from audit.output.names import title_of
from audit.output.table import Table
from audit.run_folder.replay import RECORDINGS
from audit.stats.outcomes import Outcome, grouped, tally
from audit.stats.rates import rate_where

EVIDENCE = Path(__file__).with_name("evidence")
CAPTURED = EVIDENCE / "frameworks.json"
FRAMEWORKS = sorted(name for name, each in built_in_adapters().items() if not each.baseline)
STATEMENTS = {"suite": "quick", "forms": ["progressive"]}
EXAMPLE = STATEMENTS | {"frames": ["workplace"]}


def title(name: str, version: str = "") -> str:
    return Cell(system=name, version=version).release_title


def behaviour() -> Document:
    captured = json.loads(CAPTURED.read_bytes())
    headings = ["framework", "told the date", "on a garbled reply", "on HTTP 400"]
    rows = [
        [
            title(name, seen["version"]),
            *(seen[key] for key in ("date", "garbled", "refused")),
            *(f"{seen[key]:,}" for key in ("calls", "tokens")),
        ]
        for name in FRAMEWORKS
        for seen in [captured[name]]
    ]
    return Document([Table([*headings, "calls", "tokens"], rows, keys=4)])


def results() -> Document:
    folders = [root / name for name in FRAMEWORKS for root in (RECORDINGS, EVIDENCE / "frameworks")]
    found = read_sources([f"{each}:form=progressive" for each in folders if each.exists()])
    models = {each.cell: Path(each.model).name for one in found.sources for each in one.cells}
    wanted = {each.id for each in select(**STATEMENTS).scenarios}
    outcomes = [each for each in found.outcomes if each.trial.scenario.id in wanted]
    cells = grouped(outcomes, lambda outcome: outcome.trial.cell)
    headings = ["framework", "writer", "trials", "errors", "not stored", "unclear"]
    headings += [FLATTENED.title, "95% exact", "any loss", "95% exact"]
    rows = []
    for name in FRAMEWORKS:
        recorded = [
            [cell.release_title, models[cell], *figures_of(cells[cell])]
            for cell in cells
            if cell.system == name
        ]
        rows += recorded or [[title(name), why_not(name), *[NOTHING] * (len(headings) - 2)]]
    [example] = select(**EXAMPLE).scenarios
    notes = [note_row(each) for each in outcomes if each.trial.scenario.id == example.id]
    return Document(
        [
            Table(headings, rows, keys=2),
            Paragraph(f"What each stored for one of the eight: “{example.said}”"),
            Table(["framework", "label", "stored"], notes, keys=3),
        ]
    )


def why_not(name: str) -> str:
    seen = json.loads(CAPTURED.read_bytes())[name]
    fits = seen["tokens"] / seen["calls"] < max(model.context for model in MODELS.values())
    return "not recorded" if fits else "no local writer holds its prompt"


def figures_of(outcomes: list[Outcome]) -> list[str]:
    counts = tally(outcomes)
    sizes = (counts.trials - counts.undone, counts.errors, counts.not_stored, counts.unclear)
    return [*map(str, sizes), *rate_of(FLATTENED, outcomes), *rate_of(ANY_LOSS, outcomes)]


def rate_of(loss: Loss, outcomes: list[Outcome]) -> list[str]:
    rate = rate_where(loss.shows, list(filter(loss.counts, outcomes)))
    return [str(rate) if rate.of else NOTHING, percent_range(rate.exact)]


def note_row(outcome: Outcome) -> list[str]:
    trial = outcome.trial
    notes = [f"“{memory.text}”" for memory in trial.memories if memory.kind in HEADLINE_KINDS]
    label = outcome.verdict.label if outcome.verdict else outcome.status
    return [title(trial.cell.system), title_of(label), trial.error or " ".join(notes) or NOTHING]


def choices() -> Document:
    adapters = built_in_adapters()
    stated = {title(name): " ".join(adapters[name].choices) for name in FRAMEWORKS}
    rows = [[name, text] for name, text in stated.items() if text]
    return Document([Table(["framework", "our choices"], rows, keys=2)])


TABLES = {"behaviour": behaviour, "results": results, "choices": choices}


@click.command()
@click.argument("table", type=click.Choice(list(TABLES)))
def main(table: str) -> None:
    """Print one TABLE of reports/frameworks.md."""
    click.echo(TABLES[table]().render("md"), nl=False)


if __name__ == "__main__":
    main()
