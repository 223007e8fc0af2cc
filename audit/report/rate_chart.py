"""One loss for each cell, with its intervals, above its control."""

from typing import Any

from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.patches import Circle

from audit.losses import Loss
from audit.output.entries import rate_entries
from audit.output.figures import NOTHING, percent, percent_range
from audit.output.loss_table import ASIDE
from audit.output.redact import public_title
from audit.output.table import Table, entry
from audit.report import drawing
from audit.report.drawing import ACCENT, INK, MUTED, PAPER, RULE, WIDTH
from audit.report.finding import measures_of
from audit.stats.loss_table import LossTable
from audit.stats.rates import Rate

_LEFT, _RIGHT, _LINE, _ROW, _BETWEEN, _FOOT = 52, 232, 15, 26, 16, 48


def rate_chart(loss: Loss, table: LossTable) -> Markup:
    """Its figures are all in the table beside it, too."""
    measures = measures_of(loss, table)
    titles = [drawing.wrapped(public_title(cell.cell), 56) for cell, _ in measures]
    rows = _ROW * (2 if loss.control else 1)
    height = sum(_LINE * len(title) + 4 + rows + _BETWEEN for title in titles) + _FOOT
    with drawing.canvas(WIDTH, height) as axes:
        y = 0.0
        for title, (_, measure) in zip(titles, measures, strict=True):
            for line in title:
                y += _LINE
                axes.text(0, y - 1, line, size=11, weight="bold")
            y += 4
            axes.vlines([_x(tick / 4) for tick in range(5)], y + 2, y + rows, RULE, lw=0.75)
            _rate(axes, y + _ROW / 2, "lost", measure.rate, ACCENT, ACCENT)
            if loss.control:
                _rate(axes, y + _ROW * 1.5, "control", measure.control, MUTED, PAPER)
            y += rows + _BETWEEN
        _foot(axes, y, loss)
        return drawing.to_svg(axes, f"{loss.title}: rates and 95% intervals, as in the table")


def rates_by_cell(loss: Loss, table: LossTable) -> Table:
    return Table.of(
        [
            entry("set-up", public_title(cell.cell)),
            entry("lost", str(measure.rate)),
            *rate_entries(measure.rate),
            entry("control", str(measure.control) if measure.control.of else NOTHING),
            *(entry(title, str(getattr(measure.tally, name))) for name, title in ASIDE.items()),
        ]
        for cell, measure in measures_of(loss, table)
    )


def _x(share: float) -> float:
    return _LEFT + share * (_RIGHT - _LEFT)


def _rate(axes: Axes, y: float, name: str, rate: Rate, colour: str, fill: str) -> None:
    axes.text(0, y + 4, name, size=11, color=MUTED)
    if rate.share is None:
        axes.text(WIDTH, y + 4, "no data", ha="right", size=11, color=MUTED)
        return
    for interval, thickness in ((rate.over_frames, 1.25), (rate.exact, 4)):
        if interval:
            _line(axes, _x(interval.low), _x(interval.high), y, colour, thickness)
    axes.add_artist(Circle((_x(rate.share), y), 4.5, fc=fill, ec=colour, lw=1.5, zorder=3))
    widest = percent_range(rate.over_frames or rate.exact)
    axes.text(_RIGHT + 52, y + 4, percent(rate.share), ha="right", color=INK, weight="bold")
    axes.text(WIDTH, y + 4, f"({widest})", ha="right", size=11, color=MUTED)


def _line(axes: Axes, left: float, right: float, y: float, colour: str, thickness: float) -> None:
    axes.plot([left, right], [y, y], color=colour, lw=thickness, solid_capstyle="butt")


def _foot(axes: Axes, y: float, loss: Loss) -> None:
    small: dict[str, Any] = {"size": 10.5, "color": MUTED}
    for share in (0, 0.5, 1):
        axes.text(_x(share), y, percent(share), ha="center", **small)
    axes.text(_x(0.5), y + 17, loss.title, ha="center", **small)
    axes.text(WIDTH, y + 40, "in brackets: the wider", ha="right", **small)
    for x, thickness, name in ((0, 4, "95% exact"), (96, 1.25, "95% over frames")):
        _line(axes, x, x + 22, y + 36, MUTED, thickness)
        axes.text(x + 28, y + 40, name, **small)
