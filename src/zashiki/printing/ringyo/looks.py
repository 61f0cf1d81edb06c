"""How species and seats look, and the small marks that many pieces share."""

from collections.abc import Iterable
from itertools import accumulate, pairwise
from typing import NamedTuple

from zashiki.games.ringyo.pack.model import RingyoPack
from zashiki.games.ringyo.picture.legend import SpeciesLook, species_look
from zashiki.printing import art
from zashiki.printing.colours import GOLD, INDIGO, MOSS, PAPER, RAISED, VERMILION, WHITE, mix
from zashiki.printing.geometry import PT, Box
from zashiki.printing.pen import Pen
from zashiki.printing.text import Style

TOKEN, MARKER = 15.0, 10.0
TITLE = 15.0
"""The height of a board's title."""
_LONGEST_NAME = 24


class SeatLook(NamedTuple):
    name: str
    colour: str
    emblem: str

    def title(self, kind: str, name: str) -> str:
        """Of this seat's copy of a board. A name from the pack is cut to fit the line."""
        name = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
        return f"{self.name} {kind}: {name}" if name else f"{self.name} {kind}"


SEATS = tuple(
    SeatLook(name, colour, f"ringyo-seat-{index}")
    for index, (name, colour) in enumerate({"Red": VERMILION, "Blue": INDIGO, "Green": MOSS, "Gold": GOLD}.items())
)


class Species(SpeciesLook):
    @property
    def tint(self) -> str:
        return mix(self.colour, RAISED, 0.74)

    def crest(self, pen: Pen, box: Box) -> None:
        """A species with no art of its own shows its letter instead."""
        if art.exists(name := f"ringyo-{self.art}-crest"):
            pen.art(name, box, self.colour)
        else:
            pen.label(self.letter, *box.centre, Style(min(box.width, box.height) / PT, True, self.colour))

    def tree(self, height: int | str, pen: Pen, box: Box) -> None:
        pen.art(f"ringyo-{self.art}-{height}", box, self.colour)


def species(pack: RingyoPack, letter: str) -> Species:
    return Species(**vars(species_look(pack.species, letter)))


def honor(hp: int, pen: Pen, box: Box) -> None:
    """Draws a number of HP on the blossom symbol."""
    pen.art("ringyo-honor", box)
    pen.disc((box.centre[0], box.centre[1] + box.height * 0.02), box.width * 0.27, fill=WHITE)
    size = box.width / PT * (0.4, 0.36, 0.27)[len(str(hp)) - 1]
    pen.label(str(hp), box.centre[0], box.centre[1] + box.height * 0.02, Style(size, bold=True))


def board_background(pen: Pen, box: Box, title: str, seat: SeatLook | None = None) -> None:
    colour = seat.colour if seat else INDIGO
    pen.rect(box, background=PAPER)
    pen.rect(box.part(0, 0, box.width, TITLE - 3), background=colour)
    ink = colour if pen.ink_saving else WHITE
    pen.path([(box.x, TITLE - 3), (box.right, TITLE - 3)], line=colour, weight=0.4)
    if seat:
        pen.art(seat.emblem, box.part(3, 1.5, 9, 9), ink)
    pen.label(title, box.x + (13 if seat else 5), 6, Style(14, True, ink, "left"))


def narrow_gaps(positions: Iterable[int], widest: int) -> dict[int, int]:
    """Maps positions to new ones from 0, with no gap wider than `widest`. Gaps keep their parity, for hexes."""
    ordered = sorted(set(positions))
    gaps = (later - earlier for earlier, later in pairwise(ordered))
    narrowed = (gap if gap <= widest else widest - (gap - widest) % 2 for gap in gaps)
    return dict(zip(ordered, accumulate(narrowed, initial=0), strict=False))
