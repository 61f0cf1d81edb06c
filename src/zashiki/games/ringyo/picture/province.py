"""A province on its mountainside."""

import cmath
import math
from statistics import fmean

from zashiki.formats import svg
from zashiki.games.ringyo.pack.model import RingyoPack
from zashiki.games.ringyo.picture.legend import species_look
from zashiki.games.ringyo.picture.pieces import crest
from zashiki.games.ringyo.view.parts import AreaView, SeatView

_RADIUS = 100 / math.sqrt(3)
"""An area is a hexagon 100 units wide, with a corner at the top."""
_CORNERS = (cmath.rect(_RADIUS - 2.5, corner * math.pi / 3) for corner in range(6))
_POINTS = " ".join(f"{corner.imag:.1f},{corner.real:.1f}" for corner in _CORNERS)
"""Its outline, a little small so that the slope shows between areas."""
_GRASS, _CHALK = "#748a5e", "#f8f0dc"


def province(pack: RingyoPack, seat: SeatView, width: float, height: float) -> str:
    centres = {area.name: (area.column * 50, area.row * _RADIUS * 1.5) for area in seat.areas}
    xs, ys = zip(*centres.values(), strict=True)
    left, top = min(xs) - 60, min(ys) - _RADIUS - 56
    wide, tall = max(xs) + 60 - left, max(ys) + _RADIUS + 10 - top
    scale = min(width / wide, height / tall)
    foot = wide * 1.4 + 220 * (sum(area.row == 0 for area in seat.areas) - 1)  # Broader behind a broader top row.
    slope = svg.tag("use", href="#ringyo-mountain", x=left + (wide - foot) / 2, y=top - 8, width=foot, height=tall + 96)
    areas = (svg.group(*centres[area.name], _area(pack, area, area.name in seat.reach)) for area in seat.areas)
    workers = []
    for placement in seat.placed:
        x, y = map(fmean, zip(*map(centres.__getitem__, placement.junction.split("-")), strict=True))
        workers.append(svg.tag("circle", cx=x, cy=y, r=20, fill=svg.RAISED, stroke=svg.INK, stroke_width=1.5))
        workers.append(svg.use(f"ringyo-{placement.worker}", x, y, 36))
    x, y = (width - wide * scale) / 2 - left * scale, height - (tall + top) * scale
    sky = svg.tag("use", href="#ringyo-sky", width=width, height=height)
    return svg.tag("svg", sky, svg.group(x, y, slope, *areas, *workers, scale=scale), width=width, height=height)


def _area(pack: RingyoPack, area: AreaView, in_reach: bool) -> str:
    if area.species is None:
        outline = svg.tag("polygon", points=_POINTS, fill=_GRASS, stroke=_CHALK, stroke_width=2, stroke_dasharray="2 7")
        return outline + svg.label(area.name, 0, 0, 18, _CHALK)
    kind = species_look(pack.species, area.species)
    edge, weight = (svg.VERMILION, 5) if in_reach else (svg.INK, 1.3)
    parts = [
        svg.tag("polygon", points=_POINTS, fill="#fff8de"),
        svg.tag("polygon", points=_POINTS, fill=kind.colour, fill_opacity=0.27, stroke=edge, stroke_width=weight),
    ]
    if area.holds == "tree":
        parts.append(svg.use(f"ringyo-{kind.art}-{area.height}", 0, -16, 96, color=kind.colour))
        parts += [svg.tag("circle", cx=33, cy=6, r=12, fill=svg.INK), svg.label(area.height, 33, 6, 17, "#fff")]
    elif area.holds:
        parts.append(svg.use(f"ringyo-{area.holds}", 3, -10, 80))
    if area.holds != "tree" or kind.art == "tree":
        parts.append(crest(pack, area.species, *((-34, -15, 21) if area.holds else (0, -8, 32))))
    return "".join(parts) + svg.label(area.name, 0, 36, 17)
