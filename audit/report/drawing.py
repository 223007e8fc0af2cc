"""Turns a matplotlib figure into SVG that a page can hold, recolour and save."""

import io
import re
import textwrap
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from xml.etree import ElementTree

from markupsafe import Markup
from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from audit.output.escape import one_line

# Charts are drawn light, for saving and printing. The page swaps each colour in dark mode.
PAPER, INK, MUTED, RULE, ACCENT = "#ffffff", "#1f1d1a", "#67625a", "#d9d5cd", "#a8401b"
HEAT = ("#f4f2ed", "#fbe3cd", "#f5be93", "#e8935e", "#b44a20", "#782a12")
ON_DEEP_HEAT = "#fffdfa"
DARK = {
    PAPER: "#191816",
    INK: "#ece8e1",
    MUTED: "#a9a398",
    RULE: "#3d3a35",
    ACCENT: "#f0a070",
    ON_DEEP_HEAT: "#191817",
} | dict(zip(HEAT, ("#262421", "#432c1e", "#663a20", "#8f4c24", "#e08a54", "#f8c39a"), strict=True))

WIDTH = 350
"""Of the narrowest chart, in pixels: it fits a phone, and a column of a paper."""

_SETTINGS = {
    "svg.fonttype": "none",
    "svg.hashsalt": "audit",
    "text.parse_math": False,
    "text.color": INK,
    "font.size": 12,
}
_BREAKS = re.compile(r"( +|(?<=[-_/:]))")  # names of models are long, and have no spaces
_FONTS = "Helvetica, Arial, sans-serif"
_NO_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))


@contextmanager
def canvas(width: float, height: float) -> Iterator[Axes]:
    """Axes whose units are pixels from the top left, whatever the user's matplotlibrc says."""
    with style.context(["default", _SETTINGS]), warnings.catch_warnings():
        # The reader's browser draws the text, with its own fonts.
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        axes = Figure(figsize=(width / 72, height / 72)).add_axes((0, 0, 1, 1))
        axes.set(xlim=(0, width), ylim=(height, 0))
        axes.set_axis_off()
        yield axes


def wrapped(text: str, characters: int, lines: int | None = None) -> list[str]:
    legal = "".join(each if each.isprintable() else "\ufffd" for each in one_line(text))
    wrapper = textwrap.TextWrapper(characters, max_lines=lines, placeholder="…")
    wrapper.wordsep_re = _BREAKS
    return wrapper.wrap(legal) or [""]


def to_svg(axes: Axes, label: str, links: Mapping[str, dict[str, str]] | None = None) -> Markup:
    """An artist whose gid is in `links` becomes a link with those attributes."""
    drawn = io.StringIO()
    axes.figure.canvas.print_figure(drawn, format="svg", metadata=_NO_METADATA)
    root = ElementTree.fromstring(drawn.getvalue())
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        _styles_to_attributes(element)
        # Ids would repeat between the charts of a page.
        if links and (link := links.get(element.attrib.get("id", ""))):
            element.tag = "a"
            element.attrib.update(link)
        element.attrib.pop("id", None)
        element.attrib.pop("clip-path", None)
    for definitions in root.findall("defs"):
        root.remove(definitions)
    for side in ("width", "height"):
        root.set(side, root.attrib[side].removesuffix("pt"))
    root.attrib |= {"font-family": _FONTS, "role": "group" if links else "img", "aria-label": label}
    return Markup(re.sub(r">\s+<", "><", ElementTree.tostring(root, encoding="unicode")))


def _styles_to_attributes(element: ElementTree.Element) -> None:
    """The page's Content-Security-Policy allows no style attribute."""
    for rule in filter(None, element.attrib.pop("style", "").split(";")):
        name, _, value = (part.strip() for part in rule.partition(":"))
        if name != "font-family":
            element.set(name, value)
