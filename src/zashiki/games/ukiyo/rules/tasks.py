"""Judging tasks on a tableau. Compiled.

A task with an `area` looks only at those cells. Any area but the whole square needs a `Placed` round the task.
"""

from abc import abstractmethod
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import count, lowest
from zashiki.games.ukiyo.rules import packing
from zashiki.games.ukiyo.rules.tableau import (
    SIZE,
    SQUARE,
    STRIDE,
    Picture,
    Tableau,
    bare_lines,
    bare_sides,
    beside,
    box,
)

STRAIGHT: Final = [1, STRIDE]
DIAGONAL: Final = [STRIDE + 1, STRIDE - 1]


class Task:
    @abstractmethod
    def holds(self, tableau: Tableau) -> bool: ...

    @abstractmethod
    def cells(self, tableau: Tableau) -> i64:
        """The cells that show why the task holds, given that it does."""

    def cost(self) -> i64:
        """Roughly how long the task takes to judge or measure, in cells compared."""
        return 16


@final
class Full(Task):
    def holds(self, tableau: Tableau) -> bool:
        return tableau.covered() == SQUARE

    def cells(self, tableau: Tableau) -> i64:
        return SQUARE


@final
class Fixed(Task):
    """The symbols span six rows and six columns, so the square no longer floats."""

    def holds(self, tableau: Tableau) -> bool:
        return bare_sides(tableau.covered()) == 0

    def cells(self, tableau: Tableau) -> i64:
        return 0


@final
class Placed(Task):
    """A task about some cells of the square, which cannot hold while the square floats."""

    def __init__(self, task: Task, area: i64) -> None:
        self.task = task
        self.area = area

    def holds(self, tableau: Tableau) -> bool:
        return bare_sides(tableau.covered()) == 0 and self.task.holds(tableau)

    def cost(self) -> i64:
        return self.task.cost() + 4

    def cells(self, tableau: Tableau) -> i64:
        return self.task.cells(tableau)


class Pattern(Task):
    """A task that can be asked for several times."""

    area: i64

    @abstractmethod
    def separate(self, tableau: Tableau, times: i64) -> i64:
        """The cells of `times` copies that share no cell, or 0 if fewer show."""


class Pictured(Pattern):
    """A pattern that shows wherever one of its pictures does."""

    pictures: vec[Picture]

    def separate(self, tableau: Tableau, times: i64) -> i64:
        places = vec[i64]()
        for picture in self.pictures:
            corners = _corners(picture, tableau, self.area)
            while corners:
                places = append(places, picture.cells << lowest(corners))
                corners &= corners - 1
        return packing.separate(places, times)


@final
class Line(Pictured):
    def __init__(self, symbol: i64, length: i64, steps: list[int], area: i64 = SQUARE) -> None:
        """`steps` are the bit distances between neighbours along each direction allowed."""
        self.symbol = symbol
        self.length = length
        self.area = area
        self.steps = vec[i64](steps)
        letter = "CSAB"[symbol]
        self.pictures = vec[Picture]([_line(letter, length, step) for step in (steps if length > 1 else steps[:1])])

    def _starts(self, tableau: Tableau, step: i64) -> i64:
        starts = tableau.showing(self.symbol) & self.area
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


def _line(letter: str, length: int, step: int) -> Picture:
    if step in STRAIGHT:
        return Picture([letter * length] if step == 1 else [letter] * length)
    falling = Picture([("." * row + letter).ljust(length, ".") for row in range(length)])
    return falling if step > STRIDE else falling.mirrored()


@final
class Shape(Pictured):
    def __init__(self, picture: Picture, mirror: bool = True, area: i64 = SQUARE) -> None:
        self.area = area
        self.pictures = vec[Picture]()
        """Each different rotation and, with `mirror`, mirror image."""
        for _ in range(4):
            picture = picture.turned()
            for image in [picture, picture.mirrored()] if mirror else [picture]:
                if image.cells not in [image.matching(other) for other in self.pictures]:
                    self.pictures = append(self.pictures, image)

    def holds(self, tableau: Tableau) -> bool:
        for picture in self.pictures:
            if _corners(picture, tableau, self.area):
                return True
        return False

    def cost(self) -> i64:
        return len(self.pictures) * (2 + count(self.pictures[0].cells))

    def cells(self, tableau: Tableau) -> i64:
        for picture in self.pictures:
            corners = _corners(picture, tableau, self.area)
            if corners:
                return picture.cells << lowest(corners)
        return 0


def _corners(picture: Picture, tableau: Tableau, area: i64) -> i64:
    """Where the picture's top left can lie so that all its symbols match."""
    corners = box(SIZE + 1 - picture.width, SIZE + 1 - picture.height)
    for symbol in range(4):
        wanted = picture.showing(symbol)
        while wanted and corners:
            corners &= (tableau.showing(symbol) & area) >> lowest(wanted)
            wanted &= wanted - 1
    return corners


class SymbolTask(Task):
    """A task about all the cells that show one symbol."""

    def __init__(self, symbol: i64, area: i64 = SQUARE) -> None:
        self.symbol = symbol
        self.area = area

    def cells(self, tableau: Tableau) -> i64:
        return tableau.showing(self.symbol) & self.area


class Tally(Task):
    """A task about how many cells show any of a set of symbols."""

    def __init__(self, symbols: i64, area: i64) -> None:
        self.symbols = symbols
        self.area = area

    def cells(self, tableau: Tableau) -> i64:
        return tableau.among(self.symbols) & self.area


@final
class Count(Tally):
    def __init__(self, symbols: i64, at_least: i64, at_most: i64, area: i64 = SQUARE) -> None:
        super().__init__(symbols, area)
        self.at_least = at_least
        self.at_most = at_most

    def holds(self, tableau: Tableau) -> bool:
        return self.at_least <= count(self.cells(tableau)) <= self.at_most


@final
class More(Tally):
    """The symbols outnumber each of the sets in `than`, by at least `margin`."""

    def __init__(self, symbols: i64, than: list[int], margin: i64, area: i64 = SQUARE) -> None:
        super().__init__(symbols, area)
        self.than = vec[i64](than)
        self.margin = margin

    def to_beat(self, tableau: Tableau) -> i64:
        most: i64 = 0
        for others in self.than:
            most = max(most, count(tableau.among(others) & self.area))
        return most

    def holds(self, tableau: Tableau) -> bool:
        return count(self.cells(tableau)) - self.to_beat(tableau) >= self.margin


@final
class Apart(SymbolTask):
    def holds(self, tableau: Tableau) -> bool:
        cells = self.cells(tableau)
        return cells & beside(cells) == 0


@final
class EveryLine(SymbolTask):
    def holds(self, tableau: Tableau) -> bool:
        rows, columns = bare_lines(tableau.showing(self.symbol))
        return rows + columns == 0


@final
class Group(Pattern):
    def __init__(self, symbol: i64, size: i64, area: i64 = SQUARE) -> None:
        self.area = area
        self.symbol = symbol
        self.size = size

    def holds(self, tableau: Tableau) -> bool:
        return self.cells(tableau) != 0

    def cells(self, tableau: Tableau) -> i64:
        return self.separate(tableau, 1)

    def separate(self, tableau: Tableau, times: i64) -> i64:
        """A large group counts once, even if it could be split."""
        rest = tableau.showing(self.symbol) & self.area
        cells: i64 = 0
        while count(rest) >= self.size:
            group = joined(rest & -rest, rest)
            if count(group) >= self.size:
                cells |= group
                times -= 1
                if times == 0:
                    return cells
            rest &= ~group
        return 0


def largest_group(cells: i64) -> i64:
    largest = cells & -cells
    cells &= beside(cells)
    while cells:
        group = joined(cells & -cells, cells)
        if count(group) > count(largest):
            largest = group
        cells &= ~group
    return largest


def joined(start: i64, cells: i64) -> i64:
    """Those of `cells` that are joined by edges to `start`."""
    while True:
        grown = start | (beside(start) & cells)
        if grown == start:
            return start
        start = grown


@final
class Repeated(Task):
    def __init__(self, task: Pattern, times: i64) -> None:
        self.task = task
        self.times = times

    def holds(self, tableau: Tableau) -> bool:
        return self.task.holds(tableau) and self.task.separate(tableau, self.times) != 0

    def cost(self) -> i64:
        """The search for separate copies can double with each one."""
        return (self.times * self.task.cost()) << (self.times - 1)

    def found(self, tableau: Tableau) -> i64:
        """How many separate copies show, up to `times`."""
        found: i64 = 0
        while found < self.times and self.task.separate(tableau, found + 1):
            found += 1
        return found

    def cells(self, tableau: Tableau) -> i64:
        found = self.found(tableau)
        return self.task.separate(tableau, found) if found else i64(0)


@final
class Not(Task):
    def __init__(self, task: Task) -> None:
        self.task = task

    def holds(self, tableau: Tableau) -> bool:
        return not self.task.holds(tableau)

    def cost(self) -> i64:
        return self.task.cost()

    def cells(self, tableau: Tableau) -> i64:
        return 0


@final
class Combined(Task):
    """At least `needed` of the parts hold."""

    def __init__(self, parts: list[Task], needed: i64) -> None:
        self.parts = vec[Task](parts)
        self.needed = needed

    def holds(self, tableau: Tableau) -> bool:
        short = self.needed
        spare = len(self.parts) - short
        for part in self.parts:
            if part.holds(tableau):
                short -= 1
            else:
                spare -= 1
            if short == 0 or spare < 0:
                break
        return short == 0

    def cost(self) -> i64:
        cost: i64 = 0
        for part in self.parts:
            cost += part.cost()
        return cost

    def cells(self, tableau: Tableau) -> i64:
        cells: i64 = 0
        for part in self.parts:
            if part.holds(tableau):
                cells |= part.cells(tableau)
        return cells
