"""Judging tasks on a tableau. Compiled."""

from abc import ABC, abstractmethod
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.core.bits import count, lowest
from zashiki.games.ukiyo.tableau import COLUMN, ROW, SIZE, SQUARE, STRIDE, Picture, Tableau, beside, box

STRAIGHT: Final = [1, STRIDE]
DIAGONAL: Final = [STRIDE + 1, STRIDE - 1]


class Task(ABC):
    @abstractmethod
    def holds(self, tableau: Tableau) -> bool: ...

    @abstractmethod
    def cells(self, tableau: Tableau) -> i64:
        """The cells that show why the task holds, given that it does."""


@final
class Full(Task):
    def holds(self, tableau: Tableau) -> bool:
        return tableau.covered() == SQUARE

    def cells(self, tableau: Tableau) -> i64:
        return SQUARE


@final
class Line(Task):
    def __init__(self, symbol: i64, length: i64, steps: list[int]) -> None:
        """`steps` are the bit distances between neighbours along each direction allowed."""
        self.symbol = symbol
        self.length = length
        self.steps = vec[i64](steps)

    def _starts(self, tableau: Tableau, step: i64) -> i64:
        starts = tableau.showing(self.symbol)
        for _shift in range(self.length - 1):
            starts &= starts >> step
        return starts

    def holds(self, tableau: Tableau) -> bool:
        for step in self.steps:
            if self._starts(tableau, step):
                return True
        return False

    def cells(self, tableau: Tableau) -> i64:
        cells: i64 = 0
        for step in self.steps:
            starts = self._starts(tableau, step)
            for distance in range(self.length):
                cells |= starts << (step * distance)
        return cells


@final
class Shape(Task):
    def __init__(self, picture: Picture) -> None:
        self.pictures = vec[Picture]()
        """Each different rotation and mirror image."""
        seen: list[list[str]] = []
        for _ in range(4):
            picture = picture.turned()
            for image in (picture, picture.mirrored()):
                if image.rows not in seen:
                    seen.append(image.rows)
                    self.pictures = append(self.pictures, image)

    def holds(self, tableau: Tableau) -> bool:
        for picture in self.pictures:
            if _corners(picture, tableau):
                return True
        return False

    def cells(self, tableau: Tableau) -> i64:
        for picture in self.pictures:
            corners = _corners(picture, tableau)
            if corners:
                return picture.cells << lowest(corners)
        return 0


def _corners(picture: Picture, tableau: Tableau) -> i64:
    """Where the picture's top left can lie so that all its symbols match."""
    corners = box(SIZE + 1 - picture.width, SIZE + 1 - picture.height)
    for symbol in range(4):
        wanted = picture.showing(symbol)
        while wanted and corners:
            corners &= tableau.showing(symbol) >> lowest(wanted)
            wanted &= wanted - 1
    return corners


class SymbolTask(Task):
    """A task about all the cells that show one symbol."""

    def __init__(self, symbol: i64) -> None:
        self.symbol = symbol

    def cells(self, tableau: Tableau) -> i64:
        return tableau.showing(self.symbol)


@final
class Count(SymbolTask):
    def __init__(self, symbol: i64, at_least: i64, at_most: i64) -> None:
        super().__init__(symbol)
        self.at_least = at_least
        self.at_most = at_most

    def holds(self, tableau: Tableau) -> bool:
        return self.at_least <= count(tableau.showing(self.symbol)) <= self.at_most


@final
class Apart(SymbolTask):
    def holds(self, tableau: Tableau) -> bool:
        cells = tableau.showing(self.symbol)
        return cells & beside(cells) == 0


@final
class EveryLine(SymbolTask):
    def holds(self, tableau: Tableau) -> bool:
        cells = tableau.showing(self.symbol)
        for index in range(SIZE):
            if not (cells >> (STRIDE * index)) & ROW or not (cells >> index) & COLUMN:
                return False
        return True


@final
class Group(Task):
    def __init__(self, symbol: i64, size: i64) -> None:
        self.symbol = symbol
        self.size = size

    def holds(self, tableau: Tableau) -> bool:
        return self.cells(tableau) != 0

    def cells(self, tableau: Tableau) -> i64:
        rest = tableau.showing(self.symbol)
        while count(rest) >= self.size:
            group = joined(rest & -rest, rest)
            if count(group) >= self.size:
                return group
            rest &= ~group
        return 0


def joined(start: i64, cells: i64) -> i64:
    """Those of `cells` that are joined by edges to `start`."""
    while True:
        grown = start | (beside(start) & cells)
        if grown == start:
            return start
        start = grown


@final
class Combined(Task):
    def __init__(self, parts: list[Task], needs_all: bool) -> None:
        self.parts = vec[Task](parts)
        self.needs_all = needs_all

    def holds(self, tableau: Tableau) -> bool:
        for part in self.parts:
            if part.holds(tableau) != self.needs_all:
                return not self.needs_all
        return self.needs_all

    def cells(self, tableau: Tableau) -> i64:
        cells: i64 = 0
        for part in self.parts:
            if part.holds(tableau):
                cells |= part.cells(tableau)
        return cells
