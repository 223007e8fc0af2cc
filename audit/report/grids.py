"""Decides which set-ups, losses and frames the page draws, and how it links to their trials."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from urllib.parse import urlencode

from audit.losses import Loss
from audit.model import Cell
from audit.output.names import distinct
from audit.stats.loss_table import CellTable, Group, LossTable, Measure
from audit.stats.rates import Rate

MOST_SETUPS = 100
MOST_FRAMES = 24
MOST_SQUARES = 12_000
"""In all the maps together."""
MOST_COLUMNS = 10
SHADES = 5
_LONGEST_KEY = 32


@dataclass(frozen=True)
class Grids:
    table: LossTable
    cells: list[CellTable]
    """Those that are drawn, in the summary's order."""
    setup_keys: dict[Cell, str]
    frame_keys: dict[str, str]
    """What stands for each in an address."""

    def measures(self, loss: Loss) -> list[tuple[CellTable, Measure | None]]:
        return [(cell, cell.total.measures.get(loss.name)) for cell in self.cells]

    def total(self, loss: Loss) -> Rate:
        """For saying whether it was seen. It pools set-ups, so it is never shown as a rate."""
        totals = (cell.total.measures for cell in self.table.cells)
        rates = [each[loss.name].rate for each in totals if loss.name in each]
        return Rate(sum(rate.count for rate in rates), sum(rate.of for rate in rates))

    def frames(self, loss: Loss) -> list[str]:
        """Those to which the loss applies, with the largest first if not all can be drawn."""
        sizes: Counter[str] = Counter()
        for group in (group for cell in self.cells for group in cell.groups):
            if loss.name in group.measures:
                sizes[group.where["frame"]] += group.measures[loss.name].tally.trials
        fits = len(sizes) <= self.most_frames
        return list(sizes) if fits else [name for name, _ in sizes.most_common()]

    @property
    def most_frames(self) -> int:
        return min(MOST_FRAMES, MOST_SQUARES // (len(self.cells) * len(self.table.losses)))

    @property
    def sheets(self) -> list[list[CellTable]]:
        """The set-ups, in as few equal runs as fit side by side."""
        size = ceil(len(self.cells) / ceil(len(self.cells) / MOST_COLUMNS))
        return [self.cells[at : at + size] for at in range(0, len(self.cells), size)]

    def link(self, loss: Loss, group: Group) -> str:
        """To the trials behind this loss's count in this group."""
        view = {"loss": loss.name, "setup": self.setup_keys[group.cell]}
        if group.where:
            view["frame"] = self.frame_keys[group.where["frame"]]
        return "#" + urlencode(view)


def grids_of(table: LossTable, names: dict[Cell, str]) -> Grids:
    """`names` is in the summary's order. Of too many set-ups, both ends are drawn."""
    by_cell = {each.cell: each for each in table.cells}
    cells = [by_cell[cell] for cell in names]
    if len(cells) > MOST_SETUPS:
        cells = cells[: MOST_SETUPS // 2] + cells[-MOST_SETUPS // 2 :]
    frames = list(dict.fromkeys(group.where["frame"] for each in cells for group in each.groups))
    return Grids(
        table,
        cells,
        dict(zip((each.cell for each in cells), _keys(names[c.cell] for c in cells), strict=True)),
        dict(zip(frames, _keys(frames), strict=True)),
    )


def _keys(names: Iterable[str]) -> list[str]:
    words = (re.findall(r"[a-z0-9.]+", name.lower()) for name in names)
    return distinct(("-".join(each)[:_LONGEST_KEY] or "unnamed" for each in words), "{}-{}")


def by_frame(cells: Sequence[CellTable]) -> list[dict[str, Group]]:
    return [{group.where["frame"]: group for group in cell.groups} for cell in cells]


def shade(rate: Rate) -> int:
    """0 for none lost, and then up to `SHADES`."""
    return ceil(rate.count * SHADES / rate.of) if rate.of else 0
