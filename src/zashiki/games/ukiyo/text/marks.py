"""The marks of which a task's picture is made. The page draws these and knows no kinds of task.

A picture is a square of side 100. `x` and `y` give a mark's centre, or an inset's top left.
"""

from collections.abc import Sequence
from typing import Any

Mark = dict[str, Any]

HOLE = "O"
"""In a grid, a cell that must be empty. A grid may also have `SAME` and `MARKED` cells."""


def grid(
    rows: Sequence[str], x: float = 50, y: float = 50, cell: float = 0, zoom: float = 1.04, blanks: bool = False
) -> Mark:
    """Symbols in cells, which by default fill the square. Each is drawn `zoom` times as large as its cell."""
    cell = cell or 100 / max(len(rows), len(rows[0]), 2)
    return {"mark": "grid", "rows": rows, "x": x, "y": y, "cell": cell, "zoom": zoom, "blanks": blanks}


def tile(letter: str, x: float, y: float, size: float) -> Mark:
    return grid([letter], x, y, size, 1)


def label(text: str, x: float, y: float, size: float) -> Mark:
    return {"mark": "label", "text": text, "x": x, "y": y, "size": size}


def stroke(path: str, thin: bool = False) -> Mark:
    """A red line that crosses something out. `path` is SVG path data."""
    return {"mark": "stroke", "path": path, "thin": thin}


def arrow(x: float, y: float, degrees: int) -> Mark:
    """With a head at each end."""
    return {"mark": "arrow", "x": x, "y": y, "degrees": degrees}


def inset(picture: list[Mark], x: float, y: float, size: float) -> Mark:
    """Another picture, shrunk and framed."""
    return {"mark": "inset", "picture": picture, "x": x, "y": y, "size": size}
