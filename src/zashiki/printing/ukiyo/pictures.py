"""Symbols on their tiles, and the pictures of tasks."""

from collections.abc import Sequence

from zashiki.games.ukiyo.pack.symbols import ANYTHING, MARKED, SAME, SYMBOLS
from zashiki.printing.colours import INDIGO, INK, LINE, WHITE, mix
from zashiki.printing.geometry import Box
from zashiki.printing.pen import Pen
from zashiki.printing.text import Style

Rows = Sequence[str]


def draw_picture(rows: Rows, pen: Pen, box: Box) -> None:
    """`box` must have the picture's proportions."""
    for letter, cell in zip("".join(rows), box.grid(len(rows[0]), len(rows)), strict=True):
        tile = cell.inset(cell.width * 0.04)
        if letter == ANYTHING:
            pen.rect(tile, line=LINE, weight=0.1, radius=cell.width / 9)
        elif letter == MARKED:
            pen.rect(tile, fill=mix(INDIGO, WHITE, 0.35), radius=cell.width / 9)
        elif letter == SAME:
            pen.rect(tile, fill=INDIGO, radius=cell.width / 9)
            pen.label("?", *tile.centre, Style(2.4 * cell.width, True, WHITE))
        else:
            tint = SYMBOLS[letter].tint
            pen.rect(tile, background=tint, line=mix(tint, INK, 0.4), weight=0.1, radius=cell.width / 9)
            pen.art(f"ukiyo-{SYMBOLS[letter].name}", tile)
