"""Boxes and paper sizes. Lengths are in millimetres, with x to the right and y down."""

from collections.abc import Iterator
from typing import NamedTuple

Point = tuple[float, float]
Size = tuple[float, float]

PT = 25.4 / 72
PAPERS: dict[str, Size] = {"a4": (210, 297), "letter": (215.9, 279.4)}
WIDTH, HEIGHT = 190.0, 254.0
"""The printed area. It fits both papers with room for cut marks, so they share one layout."""
POKER: Size = (88.9, 63.5)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @staticmethod
    def around(x: float, y: float, width: float, height: float | None = None) -> "Box":
        height = width if height is None else height
        return Box(x - width / 2, y - height / 2, width, height)

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def part(self, x: float, y: float, width: float, height: float) -> "Box":
        """A box measured from this one's corner."""
        return Box(self.x + x, self.y + y, width, height)

    def grid(self, columns: int, rows: int) -> Iterator["Box"]:
        """Equal cells, in reading order."""
        width, height = self.width / columns, self.height / rows
        return (self.part(x * width, y * height, width, height) for y in range(rows) for x in range(columns))
