"""Fills the report's template."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from jinja2 import Environment

from audit.losses import Loss
from audit.model import Cell, Scored, Trial
from audit.output import figures
from audit.output.document import Block, Document, Paragraph
from audit.output.names import LABEL_TITLES, in_words
from audit.output.page import page_templates, render_page
from audit.output.redact import impersonal, public_title
from audit.output.table import Table
from audit.output.text import printable
from audit.report import cards, method, wording
from audit.report.grids import MOST_SETUPS, Grids, by_frame, grids_of, shade
from audit.report.trial_list import trial_list
from audit.table.api import Answer

MOST_BYTES = 9_000_000
MOST_BYTES_OF_TRIALS = 5_000_000
MOST_NOTES = 30
MOST_TABLE_ROWS = 1_000
"""In each further table."""


def report_page(
    answer: Answer,
    scored: Sequence[Scored],
    *,
    undone: Sequence[Trial],
    origins: Sequence[method.Origin],
    sections: Mapping[str, Document],
) -> str:
    """`sections` are further tables, by the names that `audit table --of` gives them."""
    table = answer.table
    names = {result.total.cell: result.name for result in answer.results}
    grids = grids_of(table, names)
    compared = answer.compared
    counted = [*filter(None, [compared]), *(loss for loss in answer.losses if loss in table.losses)]
    tallies = [cell.total.tally for cell in table.cells]
    render = partial(
        render_page,
        _templates(),
        "report",
        answer=answer,
        table=table,
        names=names,
        grids=grids,
        compared=compared,
        losses=answer.losses,
        choices=[choice for choice in answer.choices if choice.baseline in grids.setup_keys],
        costs={
            option.standing.cell: wording.cost(option.standing.write_tokens)
            for choice in answer.choices
            for option in choice.options
        },
        sections={name: list(_first_rows(each, name)) for name, each in sections.items()},
        origins=origins,
        replayed=list(dict.fromkeys(cell.replay_of for cell in names if cell.replay_of)),
        errors=sum(tally.errors for tally in tallies),
        undone=sum(tally.undone for tally in tallies),
        unclear=sum(tally.unclear for tally in tallies),
        most_notes=MOST_NOTES,
        most_sources=MOST_SETUPS,
    )
    setups = {
        key: printable(impersonal(f"{cell.system} {cell.title}"))
        for cell, key in grids.setup_keys.items()
    }

    def with_trials(room: int) -> str:
        data = trial_list(grids, counted, scored, undone, room)
        options = _options(grids, counted, names, data.pop("frames"), data["trials"])
        return render(data=data | {"setups": setups}, options=options)

    page = with_trials(MOST_BYTES_OF_TRIALS)
    excess = len(page.encode(errors="backslashreplace")) - MOST_BYTES
    return page if excess <= 0 else with_trials(MOST_BYTES_OF_TRIALS - excess)


def _options(
    grids: Grids,
    losses: Sequence[Loss],
    names: dict[Cell, str],
    frames: dict[str, str],
    trials: list[cards.Json],
) -> dict[str, list[tuple[str, str]]]:
    """Each filter's values, with their texts."""
    labels = {label for trial in trials for label, _ in trial["tags"]}
    titles = {loss.label: loss.title for loss in grids.table.losses} | LABEL_TITLES
    offered = {
        "setup": {key: printable(names[cell]) for cell, key in grids.setup_keys.items()},
        "loss": {loss.name: loss.title for loss in losses},
        "label": {label: title for label, title in titles.items() if label in labels},
        "frame": frames,
        "form": {trial["form"]: trial["form"] for trial in trials if trial["form"]},
    }
    return {name: [("", "All"), *each.items()] for name, each in offered.items()}


def _first_rows(document: Document, name: str) -> Iterable[Block]:
    room = MOST_TABLE_ROWS
    for block in document:
        if isinstance(block, Table):
            yield replace(block, rows=block.rows[:room])
        else:
            yield block
        room -= len(block.rows) if isinstance(block, Table) else 1
        if room <= 0:
            yield Paragraph(f"This is the start. `audit table --of {name}` has the rest.")
            return


def _templates() -> Environment:
    templates = page_templates("audit.report")
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    templates.globals |= {
        "by_frame": by_frame,
        "cards": cards,
        "figures": figures,
        "in_words": in_words,
        "method": method,
        "shade": shade,
        "wording": wording,
    }
    templates.filters |= {
        "shown": printable,
        "public": lambda text: printable(impersonal(text)),
        "cell_title": lambda cell: printable(public_title(cell)),
        "kind": lambda block: type(block).__name__,
    }
    return templates
