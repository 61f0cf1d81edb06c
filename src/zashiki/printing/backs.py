"""The back of a card: a pattern of waves, and a circle with the deck's symbol and name."""

import math

from zashiki.printing.colours import RAISED, WHITE, mix
from zashiki.printing.geometry import Box
from zashiki.printing.pen import Pen
from zashiki.printing.text import Style

_BORDER = 3.5
"""Left white, so that a slightly misaligned back does not make a card recognisable."""
_WAVE = 6.0


def card_back(symbol: str, colour: str, name: str, pen: Pen, box: Box) -> None:
    inner = box.inset(_BORDER)
    if not pen.ink_saving:
        _waves(pen, inner, colour)
    pen.rect(inner, line=colour, weight=0.5)
    (x, y), radius = box.centre, min(inner.width, inner.height) * (0.36 if name else 0.42)
    pen.disc((x, y), radius, fill=WHITE if pen.ink_saving else RAISED, line=colour, weight=0.5)
    pen.disc((x, y), radius * 0.92, line=colour, weight=0.15)
    if name:
        pen.art(symbol, Box.around(x, y - radius * 0.2, radius * 1.05), colour)
        pen.text(name, Box.around(x, y + radius * 0.52, radius * 1.2, radius * 0.3), Style(11, True, colour))
    else:
        pen.art(symbol, Box.around(x, y, radius * 1.3), colour)


def _waves(pen: Pen, inner: Box, colour: str) -> None:
    crest = mix(colour, WHITE, 0.45)

    def wave() -> None:
        for radius in (1, 0.7, 0.4):
            pen.disc((0, 0), _WAVE * radius, fill=colour, line=crest, weight=0.3)

    columns_each_side = math.ceil(inner.width / _WAVE / 4) + 1
    with pen.clipped(inner):
        for row in range(math.ceil(2 * inner.height / _WAVE) + 3):
            for column in range(-columns_each_side, columns_each_side):
                with pen.moved(inner.centre[0] + (2 * column + row % 2) * _WAVE, inner.y + row * _WAVE / 2):
                    pen.reuse(("wave", colour), Box.around(0, 0, 2 * _WAVE + 1), wave)
