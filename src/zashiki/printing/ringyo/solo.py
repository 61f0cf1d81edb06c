"""Both sides of the solo board."""

import math
from functools import partial
from itertools import product

from zashiki.base.english import listing
from zashiki.games.ringyo.pack.model import RingyoPack, SoloSide
from zashiki.games.ringyo.rules.solo import FIRST_OUTER, FULFILLED_HP, UNFULFILLED_HP
from zashiki.printing.colours import INDIGO, LINE, RAISED, SOFT, VERMILION, WHITE
from zashiki.printing.geometry import HEIGHT, WIDTH, Box, Point
from zashiki.printing.kit import Pieces
from zashiki.printing.pen import Pen
from zashiki.printing.ringyo.looks import TITLE, board_background
from zashiki.printing.ringyo.tiles import DEMAND
from zashiki.printing.text import Style

# The column and row of each place: the centre, the inner ones clockwise from the top, then the corners.
_PLACES = ((1, 1), (1, 0), (2, 1), (1, 2), (0, 1), (2, 0), (2, 2), (0, 2), (0, 0))
_CAPTION, _GUTTER = 7.0, 13.0
_SIZE = (DEMAND[0], DEMAND[1] + _CAPTION)


def board(pack: RingyoPack) -> Pieces:
    normal, hard = partial(_side, "normal", pack.solo.normal), partial(_side, "hard", pack.solo.hard)
    return Pieces("Solo board, normal and hard", (WIDTH, HEIGHT), [normal], [hard])


def _point(column: float, row: float) -> Point:
    return WIDTH / 2 + (column - 1) * (_SIZE[0] + _GUTTER), TITLE + 1.5 + _SIZE[1] / 2 + row * (_SIZE[1] + _GUTTER)


def _side(name: str, side: SoloSide, pen: Pen, box: Box) -> None:
    board_background(pen, box, f"Solo board: {name}")
    links = sorted({(min(link), max(link)) for link in side.links})
    for lane, link in enumerate(link for link in links if not _are_neighbours(*link)):
        pen.path(_detour(*link, lane), line=INDIGO, weight=1, dashes=(2.2, 1))
    for link in links:
        if _are_neighbours(*link):
            _road(*link, pen)
    for place, (column, row) in enumerate(_PLACES):
        linked = sorted(sum(link) - place for link in links if place in link)
        _place(place, linked, side, pen, Box.around(*_point(column, row), *_SIZE))


def _are_neighbours(one: int, other: int) -> bool:
    return math.dist(_PLACES[one], _PLACES[other]) < 1.5


def _road(one: int, other: int, pen: Pen) -> None:
    """Links neighbours. A diagonal link crosses the gap between them at 45°, so that it touches no other place."""
    (x, y), (to_x, to_y) = _PLACES[one], _PLACES[other]
    middle = _point((x + to_x) / 2, (y + to_y) / 2)
    ends = [(middle[0] + way * (to_x - x) * 10, middle[1] + way * (to_y - y) * 10) for way in (-1, 1)]
    pen.path(ends, line=VERMILION, weight=1.2 if pen.ink_saving else 3)


def _detour(one: int, other: int, lane: int) -> list[Point]:
    """A path along the gaps between places, for two that are not neighbours. `lane` keeps such paths apart."""

    def crossings(place: int) -> list[Point]:
        return [at for at in product((0.5, 1.5), (0.5, 1.5)) if math.dist(at, _PLACES[place]) < 1]

    def corner(place: int, crossing: Point) -> Point:
        (x, y), (column, row) = _point(*crossing), _PLACES[place]
        return x + 18 * (column - crossing[0]), y + 18 * (row - crossing[1])

    start, end = min(product(crossings(one), crossings(other)), key=lambda pair: math.dist(*pair))
    shift = (-3.4, 3.4, -1.7, 1.7, 0)[lane % 5]
    bends = [(x + shift, y + shift) for x, y in (_point(*start), _point(start[0], end[1]), _point(*end))]
    return [corner(one, start), *bends, corner(other, end)]


def _place(place: int, linked: list[int], side: SoloSide, pen: Pen, box: Box) -> None:
    x = box.centre[0]
    pen.rect(box.inset(-0.6), fill=WHITE, background=RAISED, line=SOFT, weight=0.35, radius=2)
    pen.label(str(place), box.x + 3.5, box.y + _CAPTION / 2, Style(12, True, INDIGO))
    caption = f"linked to {listing(linked)}" if linked else "no links"
    pen.text(caption, box.part(8, 0, box.width - 10, _CAPTION), Style(8, colour=SOFT, align="right"))
    pen.path([(box.x, box.y + _CAPTION), (box.right, box.y + _CAPTION)], line=LINE)
    if place:
        outer = place >= FIRST_OUTER
        pen.art("ringyo-goal" if outer else "ringyo-demand", Box.around(x, box.y + 30, 20))
        pen.label("Outer place" if outer else "Inner place", x, box.y + 47, Style(11, bold=True))
        pen.label(f"A demand, face {'down' if outer else 'up'}", x, box.y + 53, Style(9, colour=SOFT))
        return
    pen.art("ringyo-green", Box.around(x, box.y + 20, 18))
    pen.label("The samurai starts here.", x, box.y + 33, Style(9, colour=SOFT))
    pen.label("Beat this target", x, box.y + 43, Style(11, bold=True))
    target = (
        f"{FULFILLED_HP} for each demand fulfilled",
        f"+ {UNFULFILLED_HP} for each one not",
        f"+ {side.diplomat_penalty} × your unused diplomat",
    )
    for index, line in enumerate(target):
        pen.label(line, x, box.y + 50 + 5 * index, Style(9))
