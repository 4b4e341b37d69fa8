"""Draws the charts that `roofline-engine show` describes."""

import functools
import io
import textwrap
import unicodedata
from typing import Any

import matplotlib
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, NullFormatter

from .engine import Data

COLOURS = ("#0072b2", "#d55e00", "#009e73", "#b8579a", "#d99000", "#5b3fa8", "#8c5a2b")
MARKERS = "os^DvP*Xph<>"
INK, GREY = "#1a2230", "#7b8696"
STROKES: dict[str, Data] = {
    "main": {"linewidth": 2.2},
    "faint": {"linewidth": 1},
    "measured": {"linewidth": 1.2, "linestyle": ":"},
    "foreign": {"linewidth": 1.2, "linestyle": "--"},
    "ceiling": {"linewidth": 1.6, "linestyle": "-."},
}
ROOF_COLOURS = {"fp32": INK, "fp64": "#8a5300", "dram": "#3fa7e0", "l2": "#6f8f00", "l1": "#c2185b"}
CHINESE_FONTS = ("Noto Sans CJK", "Noto Sans SC", "Source Han Sans", "WenQuanYi")


@functools.cache
def chinese_font() -> str | None:
    names = sorted(font.name for font in font_manager.fontManager.ttflist)
    return next((name for name in names if name.startswith(CHINESE_FONTS)), None)


def wrapped(text: str, width: int) -> str:
    columns = sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)
    return (
        textwrap.fill(text, width * len(text) // columns, max_lines=4, placeholder="…")
        if text
        else ""
    )


def colour_of(item: Data) -> str:
    return COLOURS[int(item["style"]) % len(COLOURS)] if "style" in item else GREY


def tick_text(value: float, _position: Any) -> str:
    return f"{value:,.10g}"


def add_key(axes: Axes, keys: list[tuple[Any, str]]) -> None:
    """The names stand beside the plot, where they cannot cover each other."""
    # Matplotlib leaves out a label that starts with an underscore, as a kernel's name may.
    labels = [textwrap.indent(wrapped(label, 48), " ") for _, label in keys]
    artists = [artist for artist, _ in keys]
    axes.legend(artists, labels, frameon=False, fontsize=9, loc="upper left", bbox_to_anchor=(1, 1))


def draw_bars(figure: Figure, chart: Data) -> Axes:
    bars = chart["bars"]
    labels = [wrapped(bar["label"], 44) for bar in bars]
    row_height = 0.22 + 0.17 * max(label.count("\n") + 1 for label in labels)
    figure.set_size_inches(6.5, row_height * len(bars) + 0.2)
    axes = figure.add_axes((0, 0, 1, 1))
    values = [bar["value"] for bar in bars]
    drawn = axes.barh(range(len(bars)), values, 0.65, color=[colour_of(bar) for bar in bars])
    backing = {"facecolor": "white", "edgecolor": "none", "pad": 1}
    axes.bar_label(drawn, [bar["text"] for bar in bars], padding=4, bbox=backing)
    axes.set_yticks(range(len(bars)), labels)
    axes.set_ylim(len(bars) - 0.4, -0.6)
    axes.set_xlabel(chart["axis"])
    axes.margins(x=0.22)
    axes.xaxis.set_major_formatter(FuncFormatter(tick_text))
    if line := chart.get("line"):
        add_key(axes, [(axes.axvline(line["value"], color=INK), line["label"])])
    return axes


def draw_roofline(figure: Figure, chart: Data) -> Axes:
    figure.set_size_inches(6, 3.8)
    axes = figure.add_axes((0, 0, 1, 1), xscale="log", yscale="log")
    axes.set(xlim=chart["x"]["range"], xlabel=chart["x"]["title"])
    axes.set(ylim=chart["y"]["range"], ylabel=chart["y"]["title"])
    keys: list[tuple[Any, str]] = []

    def add(item: Data, **look: Any) -> None:
        keys.append((axes.plot(item["x"], item["y"], **look)[0], item["label"]))

    for point in chart["points"]:
        marker = MARKERS[point.get("style", -1) % len(MARKERS)]
        add(
            point,
            marker=marker,
            color=colour_of(point),
            linestyle="",
            ms=8,
            mfc="none",
            mew=2,
            zorder=3,
        )
    for line in chart["lines"]:
        colour = ROOF_COLOURS.get(line.get("resource"), colour_of(line))
        add(line, color=colour, **STROKES[line["stroke"]])
    for ridge, marker in zip(chart["ridges"], "+x", strict=False):
        add(ridge, marker=marker, color=INK, linestyle="", ms=12)
    bottom, top = chart["y"]["range"]
    if top < 10_000 * bottom:
        axes.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5), numticks=99))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(FuncFormatter(tick_text))
        axis.set_minor_formatter(NullFormatter())
    axes.grid(color="#e7eaef")
    add_key(axes, keys)
    return axes


def png_of(chart: Data, stamp: str) -> bytes:
    """The stamp is part of the picture, so that a copy still says whose numbers it shows."""
    fonts = [font for font in ("DejaVu Sans", chinese_font()) if font]
    # With parse_math, a name with two $ would be read as a formula.
    settings: Any = {"text.parse_math": False, "text.usetex": False, "font.family": fonts}
    with matplotlib.rc_context(settings):
        figure = Figure()
        axes = (draw_bars if chart["kind"] == "bars" else draw_roofline)(figure, chart)
        axes.set_title(wrapped(chart["title"], 70), loc="left")
        axes.spines[["top", "right"]].set_visible(False)
        notes = "\n".join(wrapped(note, 90) for note in [*chart.get("notes", []), stamp])
        look: Data = {"fontsize": 8.5, "color": "#566173", "va": "top"}
        axes.annotate(notes, (0, 0), (0, -42), "axes fraction", "offset points", **look)
        picture = io.BytesIO()
        figure.savefig(picture, format="png", dpi=110, bbox_inches="tight", facecolor="white")
    return picture.getvalue()
