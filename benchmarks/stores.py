"""Scans labelled stores, and prints how often the scan agrees with the labels.

    python benchmarks/stores.py FOLDER... [--misses [sources|labels|states]] [--tables KIND]

A folder holds memories.json, chats.jsonl and expected.jsonl. A row of the last has a memory's `id`,
and any of `source` (a message's id), `labels` and `states` (those that a careful reader accepts).
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path

import audit
from audit.losses import LABELS

AS_OF = "2026-12-01"
NO_LOSS = {"preserved", "unclear"}
UNTRUE = {"wrong-person", "contradicted", "invented", "plan-as-fact", "hedge-lost"}
STALE = {"superseded", "expired", "aged"}
# Each figure, with what it is about, and whether more is better.
FIGURES = {
    "caught": ("labels", True),
    "named": ("labels", True),
    "false alarms": ("labels", False),
    "unclear": ("labels", False),
    "false comfort": ("labels", False),
    "stale found": ("states", True),
    "state named": ("states", True),
    "false stale": ("states", False),
    "source first": ("sources", True),
    "within three": ("sources", True),
}


def outcomes(found, expected):
    """For each figure that this memory counts towards, whether it is a hit."""
    label, is_stale = found["label"], found["state"] in STALE
    labels, states = set(expected.get("labels", ())), set(expected.get("states", ()))
    if labels and not labels & NO_LOSS:
        yield "caught", label not in NO_LOSS
        yield "named", label in labels
        if labels & UNTRUE:
            yield "false comfort", label == "preserved"
    elif "preserved" in labels:
        yield "false alarms", label not in NO_LOSS | labels
        yield "unclear", label == "unclear"
    if states and states <= STALE:
        yield "stale found", is_stale
        yield "state named", found["state"] in states
    elif states == {"current"}:
        yield "false stale", is_stale
    if source := expected.get("source"):
        yield "source first", found["sources"][:1] == [source]
        yield "within three", source in found["sources"][:3]


def scan(folder):
    files = folder / "memories.json", folder / "chats.jsonl"
    return audit.scan(*files, as_of=AS_OF, as_frame=False).records


def measure(folder):
    return compare(scan(folder), folder)


def compare(records, folder):
    """Each figure's cases, as (is a hit, what was found, what was expected)."""
    found = {record["id"]: record for record in records}
    cases = defaultdict(list)
    for expected in rows(folder / "expected.jsonl"):
        for figure, is_hit in outcomes(found[expected["id"]], expected):
            cases[figure].append((is_hit, found[expected["id"]], expected))
    return cases


def share(cases):
    hits = sum(is_hit for is_hit, _, _ in cases)
    return f"{hits}/{len(cases)} ({hits / len(cases):.1%})"


def rows(path):
    return [json.loads(line) for line in path.read_text("utf-8").split("\n") if line.strip()]


def print_misses(folder, cases, about):
    said = {m["id"]: m["content"] for row in rows(folder / "chats.jsonl") for m in row["messages"]}
    seen = set()
    for figure, (subject, is_good) in FIGURES.items():
        for is_hit, found, expected in cases.get(figure, ()):
            if is_hit == is_good or about not in ("all", subject) or (subject, found["id"]) in seen:
                continue
            seen.add((subject, found["id"]))
            got = {"labels": found["findings"], "states": found["state"]}.get(subject, "")
            print(f"\n[{figure}] {found['user']}: {got}, not {expected.get(subject, 'the source')}")
            print(f"  stored: {found['memory']}\n  source: {said.get(expected.get('source'))}")
            if found["sources"][:1] != [expected.get("source")]:
                print(f"  traced: {said.get(next(iter(found['sources']), None))}")
            if found["later"]:
                print(f"  later:  {found['later']}")
            print(f"  reason: {found['reason']}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument(
        "--misses", nargs="?", const="all", choices=["all", "sources", "labels", "states"]
    )
    parser.add_argument(
        "--tables", choices=["labels", "figures", "scan"], help="Markdown, for the manual."
    )
    options = parser.parse_args()
    if options.tables:
        print_tables(measure(options.folders[0]), options.tables)
        return
    together = defaultdict(list)
    for folder in options.folders:
        cases = measure(folder)
        if options.misses:
            print_misses(folder, cases, options.misses)
        print_figures(folder, cases)
        for figure, found in cases.items():
            together[figure] += found
    if len(options.folders) > 1:
        print_figures("together", together)


def print_tables(cases, about):
    print("| figure | measured |\n|---|---:|")
    for figure, (subject, _) in FIGURES.items():
        if (subject == "labels") != (about == "scan"):
            print(f"| {figure} | {share(cases[figure])} |")
    if about == "labels":
        notes = cases["caught"] + cases["false alarms"]
        print()
        print_labels([(found["label"], expected["labels"]) for _, found, expected in notes])


def print_labels(notes):
    """Each note is the label that it was given, and those that it is due, the best first."""
    print("| label | precision | recall |\n|---|---:|---:|")
    for label in LABELS:
        given = [label in wanted for found, wanted in notes if found == label]
        due = [found in wanted for found, wanted in notes if wanted[0] == label]
        if due:
            print(f"| `{label}` | {sum(given)}/{len(given)} | {sum(due)}/{len(due)} |")


def print_figures(title, cases):
    print(f"\n{title}")
    for figure in filter(cases.get, FIGURES):
        print(f"  {figure:14}{share(cases[figure])}")


if __name__ == "__main__":
    main()
