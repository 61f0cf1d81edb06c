"""Which art and colour each species has, and where areas lie, as on the page. An area is 100 units wide."""

import math
from typing import NamedTuple

from zashiki.games.ringyo.pack.model import RingyoPack

RADIUS = 100 / math.sqrt(3)
HEXAGON = [
    ((RADIUS - 2.5) * math.sin(corner * math.pi / 3), (RADIUS - 2.5) * math.cos(corner * math.pi / 3))
    for corner in range(6)
]
"""Its point is up, and it is a little small so that the slope shows between areas."""

_DRAWN = {"sugi": "#2c6a4d", "hinoki": "#6b7a16", "matsu": "#2b5a85", "keyaki": "#b5481c"}
_SPARE_COLOURS = ("#77508c", "#a03d62", "#7a5233", "#1f7076", "#5d5f66", "#8a6a10")


class Look(NamedTuple):
    name: str
    art: str
    """Its name in the art: "tree" for a species that has no picture of its own, and so no crest."""
    colour: str


def look(pack: RingyoPack, letter: str) -> Look:
    name = pack.species[letter]
    if name.lower() in _DRAWN and [other.lower() for other in pack.species.values()].count(name.lower()) == 1:
        return Look(name, name.lower(), _DRAWN[name.lower()])
    return Look(name, "tree", _SPARE_COLOURS[list(pack.species).index(letter) % len(_SPARE_COLOURS)])


def centre(row: int, column: int) -> tuple[float, float]:
    return column * 50, row * RADIUS * 1.5
