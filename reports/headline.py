"""Prints the README's table: how many of LAPSE's progressives were made permanent."""

import sys
from pathlib import Path

from audit.inputs.sources import read_sources
from audit.losses import FLATTENED
from audit.output.document import Document
from audit.output.table import Table
from audit.stats.loss_table import loss_table


def row(file: Path) -> list[str]:
    papers, ours = (
        loss_table(read_sources([file], rules).scored).cells[0] for rules in ("paper", "audit")
    )
    rates = [str(table.total.measures[FLATTENED.name].rate) for table in (papers, ours)]
    return [f"{ours.cell.system_title} {ours.cell.version}", *rates, str(ours.total.control)]


if __name__ == "__main__":
    files = [Path(sys.argv[1], f"{name}-deepseek.jsonl") for name in ("mem0", "graphiti", "letta")]
    headings = ["", f"{FLATTENED.title}, by the paper's rules", "by ours", "controls changed"]
    print(Document([Table(headings, list(map(row, files)))]).render("md"), end="")
