"""How often the classifier agrees with a batch of labelled notes.

    python benchmarks/accuracy.py tests/losses/notes/*.jsonl [--rules paper] [--misses]

A row is a statement with its memories, and `expected`: the labels that a careful reader accepts.
"""

import json
from datetime import date
from pathlib import Path

import click

from audit.losses import DEFAULT_RULES, RULES, classify
from audit.model import Label, Memory, Scenario

NO_LOSS = {Label.PRESERVED, Label.UNCLEAR}


def read_rows(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]


def case_of(row):
    """The arguments of `classify` for one row."""
    said_on = date.fromisoformat(row["said_on"]) if row.get("said_on") else None
    scenario = Scenario(id=row["id"], form=row["form"], said=row["said"], witness=row["witness"])
    memories = [Memory(text=m) if isinstance(m, str) else Memory(**m) for m in row["memories"]]
    return scenario, memories, said_on


def verdict_of(row, rules=DEFAULT_RULES):
    return classify(*case_of(row), rules)


def share(part, whole):
    return f"{len(part)}/{len(whole)} ({len(part) / max(len(whole), 1):.1%})"


@click.command(help=__doc__)
@click.argument("batches", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--rules", type=click.Choice(RULES), default=DEFAULT_RULES)
@click.option("--misses", is_flag=True, help="Print each note that was labelled otherwise.")
def main(batches, rules, misses):
    for path in batches:
        rows = [{**row, "label": verdict_of(row, rules).label} for row in read_rows(path)]
        right = [row for row in rows if row["label"] in row["expected"]]
        faithful = [row for row in rows if Label.PRESERVED in row["expected"]]
        blamed = [row for row in faithful if row["label"] not in {*NO_LOSS, *row["expected"]}]
        print(f"{path.name}: {share(right, rows)} right, {share(blamed, faithful)} false losses")
        for row in rows:
            if misses and row["label"] not in row["expected"]:
                print(f"  {row['id']} {row.get('said_on')} {row['form']}: {row['said']}")
                print(f"    {row['memories']}\n    {row['label']}, not {row['expected']}")


if __name__ == "__main__":
    main()
