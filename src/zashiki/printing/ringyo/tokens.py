"""Tokens. One that can change, such as a flood into a paddy, has its other state on its back."""

import math
from collections.abc import Iterable
from functools import partial

from zashiki.games.ringyo.pack.model import RingyoPack
from zashiki.games.ringyo.picture.legend import GOODS
from zashiki.games.ringyo.rules.decks import TILES
from zashiki.printing.colours import INK, MOSS, RAISED, WHITE
from zashiki.printing.geometry import Box
from zashiki.printing.kit import Drawing, Pieces
from zashiki.printing.pen import Pen
from zashiki.printing.ringyo import supply
from zashiki.printing.ringyo.looks import MARKER, SEATS, TOKEN, SeatLook, Species, species
from zashiki.printing.text import Style

_SIZE = (TOKEN, TOKEN)
COIN_TINTS = {"rice": "#e3ecf3", "military": "#f6dcd2", "research": "#e6e0ef", "hp": "#fbecb4"}
"""The goods that are counted with numbered tokens."""


def one_sided(pack: RingyoPack) -> list[Pieces]:
    structures = [(_named(kind, kind, "#efe3c4"), len(SEATS)) for kind in supply.structures(pack)]
    logs = [
        (partial(_log, species(pack, letter), length), supply.logs(pack, f"{letter}{length}"))
        for letter in pack.species
        for length in range(1, 6)
    ]
    coins = [
        (partial(_coin, GOODS[kind].art, value, tint), count)
        for kind, tint in COIN_TINTS.items()
        for value, count in supply.coins(pack, kind).items()
    ]
    others = [(_named("gift", "round"), 1), (_named("green", "solo"), 1), (_named("demand", "closed"), TILES)]
    markers = [(partial(_marker, seat), supply.markers(pack)) for seat in SEATS]
    counted_goods = "Rice, military, research and HP" if supply.coins(pack, "hp")[1] else "Rice, military and research"
    return [
        Pieces("Farms and fortresses", _SIZE, _copies(structures)),
        Pieces("Logs", _SIZE, _copies(logs)),
        Pieces(counted_goods, _SIZE, _copies(coins)),
        Pieces("Round and solo tokens", _SIZE, _copies(others)),
        Pieces("Players' markers", (MARKER, MARKER), _copies(markers)),
    ]


def two_sided(pack: RingyoPack) -> list[Pieces]:
    areas, (samurai, temporary) = supply.areas(pack), supply.workers(pack)
    tree = {height: partial(_tree, height) for height in range(1, 6)}
    trees = [
        (tree[1], tree[2], areas),
        (tree[3], tree[4], math.ceil(areas / 2)),
        (tree[5], tree[4], math.ceil(areas / 4)),
    ]
    water = [(_named("flood", "flood", "#cfdfee"), _named("paddy", "paddy", "#dcebe2"), areas)]
    workers = [
        (_named("yellow", "2 areas", "#fbecb4"), _named("green", "3 areas", "#cfe3c0"), samurai),
        (_named("villager", "1 area"), _named("artisan", "2 areas"), temporary),
    ]
    return [
        Pieces(name, _SIZE, _copies((front, n) for front, _, n in kinds), _copies((back, n) for _, back, n in kinds))
        for name, kinds in (("Trees", trees), ("Floods, backed by paddies", water), ("Workers", workers))
    ]


def _copies(counts: Iterable[tuple[Drawing, int]]) -> list[Drawing]:
    return [drawing for drawing, count in counts for _ in range(count)]


def _named(symbol: str, name: str, tint: str = RAISED) -> Drawing:
    def draw(pen: Pen, box: Box) -> None:
        pen.rect(box, background=tint)
        pen.art(f"ringyo-{symbol}", Box.around(TOKEN / 2, 6.1, 10.4), MOSS)
        pen.label(name, TOKEN / 2, 12.6, Style(6))

    return draw


def _tree(height: int, pen: Pen, box: Box) -> None:
    """The art has empty space above a short tree, so a shorter tree is drawn at a larger scale."""
    pen.rect(box, background="#dfe8c8")
    side = 22 - 2 * height
    pen.art(f"ringyo-tree-{height}", Box(6 - side / 2, 13 - 0.94 * side, side, side), "#4f8a55")
    _badge(height, pen)


def _coin(symbol: str, value: int, tint: str, pen: Pen, box: Box) -> None:
    pen.rect(box, background=tint)
    pen.art(f"ringyo-{symbol}", Box(1, 1, 11, 11))
    _badge(value, pen)


def _badge(number: int, pen: Pen) -> None:
    style = Style(9 if number < 100 else 7, bold=True)
    width = max(4.8, style.width(str(number)) + 1.4)
    badge = Box(13.7 - width, 8.9, width, 4.8)
    pen.rect(badge, fill=WHITE, line=INK, weight=0.2, radius=2.3)
    pen.label(str(number), *badge.centre, style)


def _log(kind: Species, length: int, pen: Pen, box: Box) -> None:
    pen.rect(box, background=kind.tint)
    kind.crest(pen, Box(1.6, 1.8, 6, 6))
    pen.label(str(length), 10.8, 4.9, Style(14, bold=True))
    pen.art(f"ringyo-log-{length}", Box(1, 9, 13, 4), kind.colour)


def _marker(seat: SeatLook, pen: Pen, box: Box) -> None:
    pen.rect(box, background=seat.colour)
    pen.art(seat.emblem, box.inset(1), seat.colour if pen.ink_saving else WHITE)
