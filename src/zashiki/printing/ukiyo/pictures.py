"""Symbols on their tiles, and the pictures of tasks."""

from collections.abc import Sequence

from zashiki.games.ukiyo.pack import model as spec
from zashiki.games.ukiyo.picture.looks import SYMBOLS, TINTS
from zashiki.printing.colours import INK, LINE, mix
from zashiki.printing.geometry import Box
from zashiki.printing.pen import Pen

Rows = Sequence[str]


def shapes(task: spec.TaskSpec) -> list[Rows]:
    """The pictures that the task's sentence cannot do without, in its order."""
    return [part.rows for part in spec.parts_of(task) if isinstance(part, spec.ShapeSpec)]


def pictures(task: spec.TaskSpec) -> list[Rows]:
    """Its shapes, or an example of a line."""
    if not isinstance(task, spec.LineSpec):
        return shapes(task)
    letter, steps = spec.LETTERS[spec.SYMBOLS.index(task.symbol)], range(task.length)
    if task.direction == "diagonal":
        return [["".join(letter if x == y else spec.ANYTHING for x in steps) for y in steps]]
    return [[letter * task.length]]


def draw_picture(rows: Rows, pen: Pen, box: Box) -> None:
    """`box` must have the picture's proportions."""
    for letter, cell in zip("".join(rows), box.grid(len(rows[0]), len(rows)), strict=True):
        tile = cell.inset(cell.width * 0.04)
        if letter == spec.ANYTHING:
            pen.rect(tile, line=LINE, weight=0.1, radius=cell.width / 9)
        else:
            pen.rect(tile, wash=TINTS[letter], line=mix(TINTS[letter], INK, 0.4), weight=0.1, radius=cell.width / 9)
            pen.art(f"ukiyo-{SYMBOLS[letter]}", tile)
