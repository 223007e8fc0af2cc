"""One loss by frame and cell. Each square leads to the trials behind its count."""

from collections import Counter
from math import ceil

from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from matplotlib.text import Text

from audit.losses import Loss
from audit.output.escape import one_line
from audit.output.figures import NOTHING, percent, tally_sentence
from audit.output.redact import public_title
from audit.report import drawing
from audit.report.drawing import HEAT, INK, MUTED, PAPER, RULE, WIDTH
from audit.stats.loss_table import CellTable, Group, LossTable, Measure

MOST_FRAMES = 24
MOST_COLUMNS = 8
_LABELS, _HEAD_LINE, _ROW, _GAP, _LEGEND = 92, 13, 28, 2, 58
_STEPS = ("0", "≤20", "≤40", "≤60", "≤80", "≤100%")


def frames_of(loss: Loss, table: LossTable) -> list[str]:
    """Those to which the loss applies. If they are too many to draw, the largest come first."""
    sizes: Counter[str] = Counter()
    for group in (group for cell in table.cells for group in cell.groups):
        if loss.name in group.measures:
            sizes[group.where["frame"]] += group.measures[loss.name].tally.trials
    return list(sizes) if len(sizes) <= MOST_FRAMES else [name for name, _ in sizes.most_common()]


def heat_maps(loss: Loss, table: LossTable) -> list[Markup]:
    """More than one where the cells would not fit a page side by side."""
    frames = frames_of(loss, table)[:MOST_FRAMES]
    cells = [pair for pair in enumerate(table.cells) if loss.name in pair[1].total.measures]
    size = ceil(len(cells) / ceil(len(cells) / MOST_COLUMNS))
    return [_draw(loss, frames, dict(cells[at : at + size])) for at in range(0, len(cells), size)]


def _draw(loss: Loss, frames: list[str], cells: dict[int, CellTable]) -> Markup:
    column = (WIDTH - _LABELS) / len(cells) if len(cells) <= 3 else 104
    heads = [_heading(one, int(column / 6.5)) for one in cells.values()]
    top = _HEAD_LINE * max(map(len, heads)) + 8
    rows: dict[str | None, float] = {frame: top + _ROW * at for at, frame in enumerate(frames)}
    rows[None] = top + _ROW * len(frames) + 6
    links: dict[str, dict[str, str]] = {}
    with drawing.canvas(_LABELS + column * len(cells), rows[None] + _ROW + _LEGEND) as axes:
        for frame, y in rows.items():
            _row_label(axes, frame, y)
        for place, (number, cell) in enumerate(cells.items()):
            x = _LABELS + column * place
            for up, line in enumerate(reversed(heads[place])):
                axes.text(x + column / 2, top - 9 - _HEAD_LINE * up, line, ha="center", size=11)
            groups = {group.where.get("frame"): group for group in (*cell.groups, cell.total)}
            for frame, y in rows.items():
                if frame in groups and loss.name in groups[frame].measures:
                    gid = f"square-{len(links)}"
                    links[gid] = _link(loss, number, groups[frame])
                    _square(axes, (x, y), column, groups[frame].measures[loss.name], gid)
                else:
                    axes.text(x + column / 2, y + 17, NOTHING, ha="center", color=MUTED)
        _legend(axes, loss, rows[None] + _ROW + 16)
        return drawing.to_svg(axes, f"{loss.title}, by frame and set-up", links)


def _heading(cell: CellTable, characters: int) -> list[str]:
    title = public_title(cell.cell)
    parts = [title] if len(title) <= characters else title.split(", ")
    return [line for part in parts for line in drawing.wrapped(part, characters)]


def _row_label(axes: Axes, frame: str | None, y: float) -> None:
    lines = ["all frames"] if frame is None else drawing.wrapped(frame, 14, lines=2)
    for down, line in enumerate(lines):
        baseline = y + 17 + 13 * (down - (len(lines) - 1) / 2)
        axes.text(0, baseline, line, weight="bold" if frame is None else "normal")


def _square(axes: Axes, corner: tuple[float, float], width: float, of: Measure, gid: str) -> None:
    rate, (x, y) = of.rate, corner
    step = ceil(rate.count * (len(HEAT) - 1) / rate.of) if rate.of else 0
    fill, edge = (HEAT[step], "none") if rate.of else (PAPER, RULE)
    square = Rectangle((x + 1, y), width - _GAP, _ROW - _GAP, fc=fill, ec=edge, gid=gid)
    square.set_zorder(Text.zorder)  # so that its count comes next in the file
    axes.add_artist(square)
    mark = "*" if of.tally.trials > rate.of or of.tally.unclear else ""
    colour = drawing.ON_DEEP_HEAT if step >= len(HEAT) - 2 else INK
    text = f"{rate}{mark}" if rate.of else f"no data{mark}"
    axes.text(x + width / 2, y + 17.5, text, ha="center", color=colour, size=12.5)


def _link(loss: Loss, number: int, group: Group) -> dict[str, str]:
    measure, frame = group.measures[loss.name], group.where.get("frame")
    rate = measure.rate
    found = f"{rate.count} of {rate.of} ({percent(rate.share)})" if rate.of else "no data"
    where = f"{'all frames' if frame is None else frame}, {public_title(group.cell)}"
    return {
        "href": "#trials",
        "class": "square",
        "aria-label": one_line(f"{loss.title}: {found}; {where}. {tally_sentence(measure.tally)}"),
        "data-loss": loss.name,
        "data-setup": str(number),
        "data-frame": "" if frame is None else frame_key(frame),
    }


def frame_key(frame: str) -> str:
    """Stands for a frame in an attribute, which would not keep every character of its name."""
    return ascii(frame)


def _legend(axes: Axes, loss: Loss, y: float) -> None:
    for place, (colour, step) in enumerate(zip(HEAT, _STEPS, strict=True)):
        x = _LABELS + 1 + 41 * place
        axes.add_artist(Rectangle((x, y - 6), 39, 7, fc=colour))
        axes.text(x + 19.5, y + 13, step, ha="center", size=10, color=MUTED)
    key = f"{loss.title} / counted  (* some trials are left out or unclear)"
    axes.text(0, y + 34, key, size=10, color=MUTED)
