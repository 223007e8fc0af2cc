"""Prints the table of docs/paper.md: the notes that only one set of rules calls made permanent."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from audit.inputs.sources import read_sources
from audit.losses import FLATTENED
from audit.output.document import Document
from audit.output.names import title_of
from audit.output.table import Table


def rows(file: Path) -> Iterator[list[str]]:
    papers, ours = (read_sources([file], rules).outcomes for rules in ("paper", "audit"))
    disputed = Counter(
        (FLATTENED.title if FLATTENED.shows(theirs) else "kept", title_of(mine.verdict.label))
        for theirs, mine in zip(papers, ours, strict=True)
        if FLATTENED.shows(theirs) != FLATTENED.shows(mine)
    )
    for labels, count in sorted(disputed.items()):
        yield [ours[0].trial.cell.release_title, *labels, str(count)]


if __name__ == "__main__":
    files = [Path(sys.argv[1], f"{name}-deepseek.jsonl") for name in ("mem0", "graphiti", "letta")]
    found = [row for file in files for row in rows(file)]
    table = Table(["set", "the paper's label", "ours", "notes"], found, keys=3)
    print(Document([table]).render("md"), end="")
