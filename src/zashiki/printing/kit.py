"""What a game supplies for printing: chapters to read, and batches of pieces to cut out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from zashiki.printing.geometry import Box, Size
from zashiki.printing.pen import Pen

Drawing = Callable[[Pen, Box], None]
"""Draws within a box. Copies of a piece should share one Drawing, which the file then stores once."""


@dataclass(frozen=True)
class Pieces:
    """Pieces of one kind and size. Those with the same name share a line in the contents."""

    name: str
    size: Size
    fronts: Sequence[Drawing]
    backs: Sequence[Drawing] = ()
    """One for each front, or none."""
    label: str = ""
    """For a board that may be split across sheets: the name on each part, such as "Red province"."""
    kept_whole: Sequence[Box] = ()
    """For such a board: what a split must not cut through."""


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str
    lead: str = ""
    """A few bold words at its start. They are not wrapped, so they must not come from the pack."""
    icon: str = ""
    """A symbol from the art, to stand beside it."""


@dataclass(frozen=True)
class Figure:
    height: float
    draw: Drawing


class NewColumn:
    """Starts the right-hand column, unless the text is there already."""


Passage = Heading | Paragraph | Figure | NewColumn


@dataclass(frozen=True)
class Chapter:
    """Pages to read rather than cut."""

    name: str
    passages: Sequence[Passage]


@dataclass(frozen=True)
class Kit:
    chapters: Sequence[Chapter]
    batches: Sequence[Pieces]
    emblems: Sequence[str]
    """Symbols that replace the cover's picture when saving ink."""
