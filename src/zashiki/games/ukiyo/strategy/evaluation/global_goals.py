"""Goals that depend on the whole square, such as counts, and so have no fixed place in a plan. Compiled."""

from abc import abstractmethod
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, lowest
from zashiki.games.ukiyo.rules import tasks
from zashiki.games.ukiyo.rules.tableau import (
    COLUMN,
    FILLED,
    ROW,
    SIZE,
    SQUARE,
    STRIDE,
    Tableau,
    bare_lines,
    bare_sides,
    beside,
    box,
)
from zashiki.games.ukiyo.strategy.evaluation.goals import CELL, Goal
from zashiki.games.ukiyo.strategy.evaluation.spots import EVERYWHERE, Spots

_BARE: Final = Tableau()
_TILING: Final = 6
_TILES: Final = vec[i64](
    [box(3, 2) << (STRIDE * y + x) for y in (0, 2, 4) for x in (0, 3)]
    + [box(2, 3) << (STRIDE * y + x) for y in (0, 3) for x in (0, 2, 4)]
)
"""Two ways for six cards to fill the square."""
_SIDES: Final = vec[i64]([ROW, ROW << (STRIDE * (SIZE - 1)), COLUMN, COLUMN << (SIZE - 1)])


class GlobalGoal(Goal):
    def __init__(self, task: tasks.Task, sought: i64 = FILLED, area: i64 = SQUARE) -> None:
        """`sought` is the set of symbols that it needs from the cards."""
        super().__init__(task)
        self.sought = sought
        self.symbol = lowest(sought)
        """For a goal that is about only one."""
        self.area = area

    def symbols(self) -> i64:
        """The set of symbols whose positions matter to it. If there are none, covering more cells never hurts."""
        return self.sought

    @abstractmethod
    def may_hold(self, sure: Tableau, unsettled: i64, below: Tableau, stock: i64, cards: i64) -> bool:
        """A bound for search: False only if the task must fail.

        `sure` holds the symbols that are certain to show. The `unsettled` cells show what is `below`, unless they are
        covered by the `cards` still to be laid, which have `stock` of the sought symbols between them. Every
        other cell is certain to be filled.
        """

    def within_reach(self, spots: Spots, cards: i64, tableau: Tableau) -> bool:
        return self.may_hold(_BARE, SQUARE, tableau, spots.supply(cards, self.sought), count(cards))


@final
class FullGoal(GlobalGoal):
    def symbols(self) -> i64:
        return 0

    def distance(self, tableau: Tableau) -> i64:
        holes = count(SQUARE & ~tableau.covered())
        return CELL // 2 + holes if holes else 0  # Any symbol fills a hole, so one card fills several.

    def may_hold(self, sure: Tableau, unsettled: i64, below: Tableau, stock: i64, cards: i64) -> bool:
        return count(unsettled & ~below.covered()) <= 6 * cards

    def finishes(self, spots: Spots, card: i64, tableau: Tableau) -> tuple[i64, i64]:
        footprints = spots.covering(SQUARE & ~tableau.covered())
        return footprints, footprints


def cards_to_fill(holes: i64) -> i64:
    """An upper bound on the cards needed to fill the holes."""
    return min(_tiles_over(holes, 0), _tiles_over(holes, _TILING))


def _tiles_over(holes: i64, start: i64) -> i64:
    tiles: i64 = 0
    for index in range(start, start + _TILING):
        tiles += i64(holes & _TILES[index] != 0)
    return tiles


@final
class FixedGoal(GlobalGoal):
    def symbols(self) -> i64:
        return 0

    def distance(self, tableau: Tableau) -> i64:
        return CELL // 2 * bare_sides(tableau.covered())  # Any symbol will do, and one card can reach two sides.

    def may_hold(self, sure: Tableau, unsettled: i64, below: Tableau, stock: i64, cards: i64) -> bool:
        return bare_sides((SQUARE & ~unsettled) | below.covered()) <= 2 * cards

    def finishes(self, spots: Spots, card: i64, tableau: Tableau) -> tuple[i64, i64]:
        footprints: i64 = EVERYWHERE
        for side in _SIDES:
            if not side & tableau.covered():
                footprints &= spots.overlapping(side)
        return footprints, footprints


@final
class ApartGoal(GlobalGoal):
    def distance(self, tableau: Tableau) -> i64:
        cells = tableau.showing(self.symbol) & self.area
        return CELL * count((cells & (cells >> 1)) | (cells & (cells >> STRIDE)))

    def may_hold(self, sure: Tableau, unsettled: i64, below: Tableau, stock: i64, cards: i64) -> bool:
        return self.task.holds(sure)


@final
class EveryLineGoal(GlobalGoal):
    def distance(self, tableau: Tableau) -> i64:
        rows, columns = bare_lines(tableau.showing(self.symbol))
        return (CELL - 1) * max(rows, columns) + min(rows, columns)

    def may_hold(self, sure: Tableau, unsettled: i64, below: Tableau, stock: i64, cards: i64) -> bool:
        shown = sure.showing(self.symbol)
        rows, columns = bare_lines(shown | unsettled)
        if rows or columns:
            return False
        rows, columns = bare_lines(shown | (unsettled & below.showing(self.symbol)))
        return max(rows, columns) <= stock


@final
class GroupGoal(GlobalGoal):
    def __init__(self, task: tasks.Group) -> None:
        super().__init__(task, bit(task.symbol), task.area)
        self.size = task.size

    def distance(self, tableau: Tableau) -> i64:
        cells = tableau.showing(self.symbol) & self.area
        group = tasks.largest_group(cells)
        missing = self.size - count(group)
        if missing <= 0:
            return 0
        # Symbols two steps from the group would join it along with the cell between.
        nearby = count(beside(beside(group)) & cells & ~group)
        return CELL * missing - min(2 * nearby, (CELL - 1) * (missing - 1))

    def may_hold(self, sure: Tableau, unsettled: i64, below: Tableau, stock: i64, cards: i64) -> bool:
        shown = sure.showing(self.symbol)
        lying = shown | (unsettled & below.showing(self.symbol))
        rest = (shown | unsettled) & self.area
        while count(rest) >= self.size:
            room = tasks.joined(rest & -rest, rest)
            if count(room) >= self.size and count(room & lying) + stock >= self.size:
                return True
            rest &= ~room
        return False
