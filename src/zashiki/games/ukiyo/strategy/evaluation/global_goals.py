"""Goals that depend on the whole square, such as counts, and so have no fixed place in a plan. Compiled."""

from abc import abstractmethod
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count
from zashiki.games.ukiyo.rules import tasks
from zashiki.games.ukiyo.rules.tableau import SIZE, SQUARE, STRIDE, Tableau, bare_lines, beside, box
from zashiki.games.ukiyo.strategy.evaluation.goals import CELL, Goal
from zashiki.games.ukiyo.strategy.evaluation.spots import Spots

_BARE: Final = Tableau()
_TILING: Final = 6
_TILES: Final = vec[i64](
    [box(3, 2) << (STRIDE * y + x) for y in (0, 2, 4) for x in (0, 3)]
    + [box(2, 3) << (STRIDE * y + x) for y in (0, 3) for x in (0, 2, 4)]
)
"""Two ways for six cards to fill the square."""


class GlobalGoal(Goal):
    def __init__(self, task: tasks.Task, symbol: i64) -> None:
        super().__init__(task)
        self.symbol = symbol

    def symbols(self) -> i64:
        """The set of symbols whose positions matter to it."""
        return bit(self.symbol)

    @abstractmethod
    def may_hold(self, sure: Tableau, unsettled: i64, below: Tableau, stock: i64, cards: i64) -> bool:
        """A bound for search: False only if the task must fail.

        `sure` holds the symbols that are certain to show. The `unsettled` cells show what is `below`, unless they are
        covered by the `cards` still to be laid, which have `stock` of this goal's symbol between them.
        """

    def within_reach(self, spots: Spots, cards: i64, tableau: Tableau) -> bool:
        return self.may_hold(_BARE, SQUARE, tableau, spots.supply(cards, bit(self.symbol)), count(cards))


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

    def advances(self, spots: Spots, card: i64, tableau: Tableau) -> tuple[i64, i64]:
        holes = SQUARE & ~tableau.covered()
        start: i64 = 0 if _tiles_over(holes, 0) <= _tiles_over(holes, _TILING) else _TILING
        footprints: i64 = 0
        for index in range(start, start + _TILING):
            if holes & _TILES[index]:
                footprints |= spots.covering(holes & _TILES[index])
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
class CountGoal(GlobalGoal):
    def __init__(self, task: tasks.Count) -> None:
        super().__init__(task, task.symbol)
        self.at_least = task.at_least
        self.at_most = task.at_most

    def distance(self, tableau: Tableau) -> i64:
        showing = count(tableau.showing(self.symbol))
        return CELL * max(max(self.at_least - showing, showing - self.at_most), 0)

    def may_hold(self, sure: Tableau, unsettled: i64, below: Tableau, stock: i64, cards: i64) -> bool:
        return (
            _fewest_showing(self.symbol, sure, unsettled, below, cards) <= self.at_most
            and most_showing(self.symbol, sure, unsettled, below, stock) >= self.at_least
        )


@final
class MoreGoal(GlobalGoal):
    """One symbol outnumbers another by at least `margin`."""

    def __init__(self, task: tasks.Task, symbol: i64, than: i64, margin: i64) -> None:
        super().__init__(task, symbol)
        self.than = than
        self.margin = margin

    def symbols(self) -> i64:
        return bit(self.symbol) | bit(self.than)

    def distance(self, tableau: Tableau) -> i64:
        short = self.margin + count(tableau.showing(self.than)) - count(tableau.showing(self.symbol))
        return CELL // 2 * (short + 1) if short > 0 else 0  # Swapping one cell closes the gap by two.

    def may_hold(self, sure: Tableau, unsettled: i64, below: Tableau, stock: i64, cards: i64) -> bool:
        most = most_showing(self.symbol, sure, unsettled, below, stock)
        return most - _fewest_showing(self.than, sure, unsettled, below, cards) >= self.margin


def _fewest_showing(symbol: i64, sure: Tableau, unsettled: i64, below: Tableau, cards: i64) -> i64:
    return count(sure.showing(symbol)) + max(count(unsettled & below.showing(symbol)) - 6 * cards, 0)


def most_showing(symbol: i64, sure: Tableau, unsettled: i64, below: Tableau, stock: i64) -> i64:
    return count(sure.showing(symbol)) + min(count(unsettled & below.showing(symbol)) + stock, count(unsettled))


@final
class ApartGoal(GlobalGoal):
    def distance(self, tableau: Tableau) -> i64:
        cells = tableau.showing(self.symbol)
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
        super().__init__(task, task.symbol)
        self.size = task.size

    def distance(self, tableau: Tableau) -> i64:
        cells = tableau.showing(self.symbol)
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
        rest = shown | unsettled
        while count(rest) >= self.size:
            room = tasks.joined(rest & -rest, rest)
            if count(room) >= self.size and count(room & lying) + stock >= self.size:
                return True
            rest &= ~room
        return False


def contradictory(global_goals: list[GlobalGoal]) -> bool:
    """Whether the goals need more of some symbol than they allow. A search would take long to prove that."""
    total: i64 = 0
    for symbol in range(4):
        fewest: i64 = 0
        most: i64 = SIZE * SIZE
        joined = apart = False
        for global_goal in global_goals:
            if global_goal.symbol != symbol:
                continue
            if isinstance(global_goal, CountGoal):
                fewest, most = max(fewest, global_goal.at_least), min(most, global_goal.at_most)
            elif isinstance(global_goal, EveryLineGoal):
                fewest = max(fewest, SIZE)
            elif isinstance(global_goal, GroupGoal):
                fewest, joined = max(fewest, global_goal.size), joined or global_goal.size > 1
            elif isinstance(global_goal, ApartGoal):
                most, apart = min(most, SIZE * SIZE // 2), True
        if fewest > most or (joined and apart):
            return True
        total += fewest
    return total > SIZE * SIZE


def global_goal(task: tasks.Task) -> Goal:
    if isinstance(task, tasks.Count):
        return CountGoal(task)
    if isinstance(task, tasks.More):
        return MoreGoal(task, task.symbol, task.than, 1)
    if isinstance(task, tasks.Group):
        return GroupGoal(task)
    if isinstance(task, tasks.Apart):
        return ApartGoal(task, task.symbol)
    if isinstance(task, tasks.EveryLine):
        return EveryLineGoal(task, task.symbol)
    assert isinstance(task, tasks.Full)
    return FullGoal(task, 0)
