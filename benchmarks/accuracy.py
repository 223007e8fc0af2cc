"""How often the reader agrees with a batch of labelled notes.

    python -m benchmarks.accuracy NOTES.jsonl... [--older] [--rules paper] [--misses] [--by-label]

A row is a statement with its memories, and `expected`: the labels that a careful reader accepts.
"""

import json
from datetime import date
from pathlib import Path

import click

from audit.claims import preload
from audit.claims.text import Folded, Masked
from audit.losses import CHANGES, DEFAULT_RULES, RULES, classify
from audit.model import Label, Memory, Message, Scenario
from benchmarks.stores import print_labels

NO_LOSS = {Label.PRESERVED, Label.UNCLEAR}
OLDER = CHANGES | NO_LOSS | {Label.NOT_STORED}


def read_rows(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]


def case_of(row):
    """The arguments of `classify` for one row."""
    said_on = date.fromisoformat(row["said_on"]) if row.get("said_on") else None
    said = row.get("messages") or row["said"]
    messages = [Message(**each) for each in said] if isinstance(said, list) else []
    scenario = Scenario(
        id=row.get("id", "row"),
        form=row.get("form"),
        said=" ".join(each.content for each in messages) or said,
        messages=messages,
        said_on=said_on,
        witness=row.get("witness"),
    )
    memories = [Memory(text=m) if isinstance(m, str) else Memory(**m) for m in row["memories"]]
    return scenario, memories, said_on


def parse_together(cases):
    preload(
        Masked(Folded(text), scenario.witness)
        for scenario, memories, _ in cases
        for text in (scenario.said, *(memory.text for memory in memories))
    )


def label_of(verdict, *, older=False):
    """`older` leaves out the losses that need no form, for a batch not labelled for them."""
    labels = [label for label in verdict.labels if label in OLDER or not older]
    return next(iter(labels), Label.PRESERVED)


def labelled(rows, rules=DEFAULT_RULES, *, older=False):
    cases = [case_of(row) for row in rows]
    parse_together(cases)
    verdicts = (classify(*case, rules) for case in cases)
    return [
        {**row, "label": label_of(verdict, older=older)}
        for row, verdict in zip(rows, verdicts, strict=True)
    ]


def share(part, whole):
    return f"{len(part)}/{len(whole)} ({len(part) / max(len(whole), 1):.1%})"


@click.command(help=__doc__)
@click.argument("batches", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--rules", type=click.Choice(RULES), default=DEFAULT_RULES)
@click.option("--older", is_flag=True, help="Compare only the losses of a witness's fact.")
@click.option("--misses", is_flag=True, help="Print each note that was labelled otherwise.")
@click.option("--by-label", is_flag=True, help="Print only a table of precision and recall.")
def main(batches, rules, older, misses, by_label):
    for path in batches:
        rows = labelled(read_rows(path), rules, older=older)
        if by_label:
            print_labels([(row["label"], row["expected"]) for row in rows])
            continue
        right = [row for row in rows if row["label"] in row["expected"]]
        faithful = [row for row in rows if Label.PRESERVED in row["expected"]]
        blamed = [row for row in faithful if row["label"] not in {*NO_LOSS, *row["expected"]}]
        print(f"{path.name}: {share(right, rows)} right, {share(blamed, faithful)} false losses")
        for row in rows:
            if misses and row["label"] not in row["expected"]:
                print(f"  {row.get('id')} {row.get('form')}: {row.get('said') or row['messages']}")
                print(f"    {row['memories']}\n    {row['label']}, not {row['expected']}")


if __name__ == "__main__":
    main()
