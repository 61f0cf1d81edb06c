"""The places of the 6×6 square to which a task may be tied. Each looks the same from every side of the table."""

from dataclasses import dataclass
from functools import cached_property

from zashiki.games.ukiyo.pack.symbols import MARKED, Rows
from zashiki.games.ukiyo.rules.tableau import Picture


@dataclass(frozen=True)
class Place:
    where: str
    """As in "3 cranes on the edge"."""
    whole: str
    """As in "cranes in all corners"."""
    meaning: str
    drawing: str

    @property
    def rows(self) -> Rows:
        return tuple(self.drawing.split())

    @property
    def size(self) -> int:
        return self.drawing.count(MARKED)

    @cached_property
    def areas(self) -> tuple[int, ...]:
        """Its cells in each different rotation, of which any one will do."""
        turns = [Picture([row.replace(MARKED, "C") for row in self.rows])]
        for _ in range(3):
            turns.append(turns[-1].turned())
        return tuple(dict.fromkeys(picture.cells for picture in turns))


PLACES = {
    "corners": Place(
        "in the corners", "all corners", "the four corner cells", "#....# ...... ...... ...... ...... #....#"
    ),
    "edge": Place("on the edge", "all edge cells", "the 20 outer cells", "###### #....# #....# #....# #....# ######"),
    "centre": Place(
        "in the centre", "all four centre cells", "the middle 2×2 cells", "...... ...... ..##.. ..##.. ...... ......"
    ),
    "inside": Place(
        "away from the edge", "all inside cells", "the middle 4×4 cells", "...... .####. .####. .####. .####. ......"
    ),
    "diagonals": Place(
        "on the long diagonals",
        "all cells of both long diagonals",
        "the 12 cells of the two long diagonals",
        "#....# .#..#. ..##.. ..##.. .#..#. #....#",
    ),
    "side": Place(
        "along one side",
        "all cells of one side",
        "the six cells of any one side",
        "###### ...... ...... ...... ...... ......",
    ),
    "quarter": Place(
        "in one quarter",
        "all cells of one quarter",
        "the 3×3 cells at any one corner",
        "###... ###... ###... ...... ...... ......",
    ),
}
