"""The back of a card: waves, and a roundel that tells one deck from another."""

import math

from zashiki.printing.colours import RAISED, WHITE, mix
from zashiki.printing.geometry import Box
from zashiki.printing.pen import Pen
from zashiki.printing.text import Style

_BORDER = 3.5
"""Left white, so that a back printed a little askew marks no card."""
_WAVE = 6.0


def card_back(symbol: str, colour: str, name: str, pen: Pen, box: Box) -> None:
    field = box.inset(_BORDER)
    if not pen.ink_saving:
        _waves(pen, field, colour)
    pen.rect(field, line=colour, weight=0.5)
    (x, y), radius = box.centre, min(field.width, field.height) * (0.36 if name else 0.42)
    pen.disc((x, y), radius, fill=WHITE if pen.ink_saving else RAISED, line=colour, weight=0.5)
    pen.disc((x, y), radius * 0.92, line=colour, weight=0.15)
    if name:
        pen.art(symbol, Box.around(x, y - radius * 0.2, radius * 1.05), colour)
        pen.text(name, Box.around(x, y + radius * 0.52, radius * 1.2, radius * 0.3), Style(11, True, colour))
    else:
        pen.art(symbol, Box.around(x, y, radius * 1.3), colour)


def _waves(pen: Pen, field: Box, colour: str) -> None:
    crest = mix(colour, WHITE, 0.45)

    def wave() -> None:
        for radius in (1, 0.7, 0.4):
            pen.disc((0, 0), _WAVE * radius, fill=colour, line=crest, weight=0.3)

    reach = math.ceil(field.width / _WAVE / 4) + 1
    with pen.clipped(field):
        for row in range(math.ceil(2 * field.height / _WAVE) + 3):
            for column in range(-reach, reach):
                with pen.moved(field.centre[0] + (2 * column + row % 2) * _WAVE, field.y + row * _WAVE / 2):
                    pen.stamp(("wave", colour), Box.around(0, 0, 2 * _WAVE + 1), wave)
