"""Puts the words and charts in the cell's output, or in files where there is no notebook."""

import html
import importlib
import sys
from collections.abc import Iterator
from pathlib import Path

from .charts import png_of
from .engine import Data

# A piece of HTML, or a PNG.
Piece = str | bytes


def tag(name: str, text: str, style: str = "") -> str:
    # A notebook reads what stands between two $ as a formula, unless each is in an element.
    escaped = html.escape(text).replace("$", "<span>$</span>")
    return f'<{name} style="text-align:left;{style}">{escaped}</{name}>' if text else ""


def warning(text: str) -> str:
    return tag("div", text, "border-left:3px solid #d99000;padding-left:6px;white-space:pre-wrap")


def result_html(result: Data) -> str:
    lines = [tag("b", result["label"]), tag("small", " · " + result["settings"])]
    lines.append(tag("div", result.get("figures", "")))
    lines += [warning(text) for text in result["warnings"]]
    details = "".join(tag("div", text) for text in result["details"])
    if verdict := result.get("verdict"):
        details = f"<details>{tag('summary', verdict, 'display:list-item')}{details}</details>"
    return f'<div style="margin:8px 0">{"".join(lines)}{details}</div>'


def section_pieces(section: Data, before: Data) -> Iterator[Piece]:
    """Leaves out the charts and results that the section before has just shown."""
    texts = [tag("p", text) for text in (section["answer"], *section["notes"])]
    yield tag("h3", section["title"]) + tag("small", section["stamp"]) + "".join(texts)
    for chart in section["charts"]:
        if chart not in before.get("charts", []):
            yield png_of(chart, section["stamp"])
    if section["results"] and section["results"] != before.get("results"):
        yield "".join(map(result_html, section["results"]))
    if rows := ["".join(tag("td", text) for text in row) for row in section["table"]]:
        yield f"<table><tr>{'</tr><tr>'.join(rows)}</tr></table>"


def pieces_of(page: Data) -> Iterator[Piece]:
    before: Data = {}
    for section in page["sections"]:
        yield from section_pieces(section, before)
        before = section


def show_in_notebook(pieces: list[Piece]) -> None:
    display = importlib.import_module("IPython.display")
    for piece in pieces:
        if isinstance(piece, bytes):
            display.display(display.Image(piece))
        else:
            display.display(
                display.HTML(f'<div class="tex2jax_ignore mathjax_ignore">{piece}</div>')
            )


def write_files(pieces: list[Piece], folder: Path) -> None:
    folder.mkdir()
    parts = ['<!DOCTYPE html><meta charset="utf-8">']
    for piece in pieces:
        if isinstance(piece, bytes):
            name = f"{len(parts):02}.png"
            (folder / name).write_bytes(piece)
            parts.append(f'<p><img src="{name}"></p>')
        else:
            parts.append(piece)
    (folder / "index.html").write_text("\n".join(parts), encoding="utf-8")
    print(f"The charts are in {folder}, and index.html there shows them with their text.")


def present(pieces: list[Piece], folder: Path) -> None:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if hasattr(shell, "kernel"):
        show_in_notebook(pieces)
    else:
        write_files(pieces, folder)
