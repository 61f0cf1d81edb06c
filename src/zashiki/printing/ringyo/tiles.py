"""Demand tiles and diplomats."""

import math
from functools import partial

from zashiki.games.ringyo.pack.model import DIPLOMAT_VALUES, Demand, RingyoPack
from zashiki.games.ringyo.picture.legend import PRICES
from zashiki.printing.backs import card_back
from zashiki.printing.colours import GOLD, LINE, RAISED, SOFT, VERMILION, WHITE, mix
from zashiki.printing.geometry import Box
from zashiki.printing.kit import Pieces
from zashiki.printing.pen import Pen
from zashiki.printing.ringyo.goods import draw_goods
from zashiki.printing.ringyo.looks import MARKER, SEATS, SeatLook
from zashiki.printing.text import Style

DEMAND = (52.0, 62.0)
_SPOTS_IN_A_ROW = 4
_DIPLOMAT = (31.0, 42.0)


def demands(pack: RingyoPack) -> Pieces:
    back = partial(card_back, "ringyo-demand", GOLD, "Demand")
    fronts = [partial(_demand, pack, demand) for demand in pack.demands]
    return Pieces("Demand tiles", DEMAND, fronts, [back] * len(fronts))


def _demand(pack: RingyoPack, demand: Demand, pen: Pen, box: Box) -> None:
    pen.rect(box, background=RAISED)
    inner, pitch = box.inset(2.5), MARKER + 1
    rows = math.ceil(len(demand.spots) / _SPOTS_IN_A_ROW)
    head = inner._replace(height=12 if rows < 3 else 9.5)
    pen.rect(head, background=mix(GOLD, RAISED, 0.8), line=GOLD, weight=0.2)
    pen.rect(inner, line=GOLD, weight=0.5)
    pen.text(demand.name, head.inset(0.3)._replace(x=head.x + 1, width=head.width - 2), Style(12, bold=True))
    top = inner.bottom - 1 - rows * pitch
    draw_goods(pack, demand.cost, pen, Box(inner.x + 1.5, head.bottom + 1, inner.width - 3, top - head.bottom - 2), 9.5)
    for index, hp in enumerate(demand.spots):
        row, column = divmod(index, _SPOTS_IN_A_ROW)
        columns = min(_SPOTS_IN_A_ROW, len(demand.spots))
        spot = Box.around(box.centre[0] + (column - (columns - 1) / 2) * pitch, top + (row + 0.5) * pitch, MARKER)
        pen.rect(spot, background=WHITE, line=LINE, radius=1.2)
        pen.label(str(hp), spot.centre[0], spot.y + 4, Style(12, True, VERMILION))
        pen.label("HP", spot.centre[0], spot.y + 8, Style(5, colour=SOFT))


def diplomats() -> Pieces:
    fronts = [partial(_diplomat, seat, number) for seat in SEATS for number in DIPLOMAT_VALUES]
    backs = [partial(card_back, "ringyo-diplomat", seat.colour, "") for seat in SEATS]
    return Pieces("Diplomats", _DIPLOMAT, fronts, [back for back in backs for _ in DIPLOMAT_VALUES])


def _diplomat(seat: SeatLook, number: int, pen: Pen, box: Box) -> None:
    pen.rect(box, background=RAISED)
    pen.rect(box.inset(2.2), line=seat.colour, weight=0.5)
    pen.label(str(number), 8, 9, Style(24, True, seat.colour))
    pen.art(seat.emblem, Box(20, 4.5, 7.5, 7.5), seat.colour)
    pen.art("ringyo-diplomat", Box.around(box.centre[0], 24, 20))
    caption = f"costs {PRICES.diplomat} rice" if number == DIPLOMAT_VALUES[-1] else "diplomat"
    pen.label(caption, box.centre[0], 36.5, Style(7.5))
