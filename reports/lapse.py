"""Prints one of LAPSE's sets by frame, under the paper's rules and under ours. Counts only."""

import click

from audit.inputs.sources import read_sources
from audit.output.document import Document, Paragraph
from audit.output.figures import NOTHING, tally_sentence
from audit.output.table import Table
from audit.stats.loss_table import CellTable, Group, loss_table

RULES = {"paper": "paper's", "audit": "ours"}
IN_THE_PAPER = ("flattened", "at-the-moment-lost", "for-now-lost")


def counts(groups: list[Group], losses: list[str]) -> list[str]:
    return [
        str(group.measures[loss].rate) if loss in group.measures else NOTHING
        for loss in losses
        for group in groups
    ] + [str(group.control) for group in groups]


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False))
def main(file: str) -> None:
    """Count the losses in FILE, which holds one framework's notes."""
    tables: list[CellTable] = [
        loss_table(read_sources([file], rules).scored).cells[0] for rules in RULES
    ]
    measures = tables[0].total.measures
    losses = [name for name in IN_THE_PAPER if name in measures]
    titles = [*(measures[name].loss.title for name in losses), "control changed"]
    headings = ["frame", *(f"{title}: {whose}" for title in titles for whose in RULES.values())]
    rows = [
        [groups[0].where.get("frame", "total"), *counts(list(groups), losses)]
        for groups in zip(*([*table.groups, table.total] for table in tables), strict=True)
    ]
    tallies = [
        f"Under {whose} rules, {tally_sentence(table.total.tally)}"
        for whose, table in zip(("the paper's", "our"), tables, strict=True)
    ]
    click.echo(
        Document([Table(headings, rows), Paragraph(" ".join(tallies))]).render("md"), nl=False
    )


if __name__ == "__main__":
    main()
