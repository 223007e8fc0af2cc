"""Prints the counts of a scan of LoCoMo's notes, and none of their text."""

from collections import Counter
from pathlib import Path

import click

from audit.output.document import Document, Paragraph
from audit.output.table import Table
from audit.scan.wording import TITLES
from benchmarks.stores import FIGURES, compare, scan, share

SHARES_OF = {
    "caught": "faulty notes given any loss",
    "named": "faulty notes given the right loss",
    "false alarms": "faithful notes given a loss",
    "unclear": "faithful notes called unclear",
    "false comfort": "untrue notes called faithful",
    "source first": "notes whose cited turn is ranked first",
    "within three": "notes whose cited turn is among the first three",
}


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    """Scan FOLDER, which holds memories.json, chats.jsonl and expected.jsonl."""
    records = scan(folder)
    total = len(records)

    def counts(heading: str, field: str) -> Table:
        found = Counter(record[field] for record in records).most_common()
        rows = [[TITLES[name], f"{n:,}", f"{n / total:.1%}"] for name, n in found]
        return Table([heading, "notes", f"of {total:,}"], rows)

    cases = compare(records, folder)
    checks = [[SHARES_OF[name], share(cases[name])] for name in FIGURES if name in cases]
    blocks = [
        counts("as written", "label"),
        counts("on 1 December 2026", "state"),
        Paragraph("How far the scan agrees with the labels and the cited turns:"),
        Table(["share of", "count"], checks),
    ]
    click.echo(Document(list(blocks)).render("md"), nl=False)


if __name__ == "__main__":
    main()
