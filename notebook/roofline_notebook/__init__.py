"""The notebook's cell. Every number comes from roofline-engine; this package only shows it."""

from .cell import run

__all__ = ["run"]
