"""Goals that count symbols, filled cells or holes. Compiled."""

from typing import Final, final

from mypy_extensions import i64

from zashiki.base.bits import bit, count
from zashiki.games.ukiyo.rules import tasks
from zashiki.games.ukiyo.rules.tableau import FILLED, HOLES, SIZE, SQUARE, Tableau
from zashiki.games.ukiyo.strategy.evaluation.global_goals import ApartGoal, EveryLineGoal, GlobalGoal, GroupGoal
from zashiki.games.ukiyo.strategy.evaluation.goals import CELL, LOST
from zashiki.games.ukiyo.strategy.evaluation.spots import FOOTPRINTS, Spots

_ALL: Final = SIZE * SIZE


def most_showing(symbols: i64, area: i64, sure: Tableau, unsettled: i64, below: Tableau, stock: i64) -> i64:
    """The arguments are those of `GlobalGoal.may_hold`."""
    lying = count(area & unsettled & below.among(symbols))
    return _settled(symbols, area, sure, unsettled) + min(lying + stock, count(area & unsettled))


def _fewest_showing(symbols: i64, area: i64, sure: Tableau, unsettled: i64, below: Tableau, cards: i64) -> i64:
    lying = count(area & unsettled & below.among(symbols))
    return _settled(symbols, area, sure, unsettled) + (lying if symbols == FILLED else max(lying - 6 * cards, 0))


def _settled(symbols: i64, area: i64, sure: Tableau, unsettled: i64) -> i64:
    return count(area & (~unsettled if symbols == FILLED else sure.among(symbols & FILLED)))


def _watched(symbols: i64) -> i64:
    """Filled cells and holes can be counted without telling symbols apart."""
    return 0 if symbols == FILLED else symbols & FILLED


class TallyGoal(GlobalGoal):
    def leading(self, spots: Spots, card: i64, tableau: Tableau, others: i64, low: i64, high: i64) -> tuple[i64, i64]:
        """The spots after which the sought symbols outnumber the `others` by `low` to `high`."""
        area = self.area
        own = tableau.among(self.sought) & area
        rival = tableau.among(others) & area
        before = count(own) - count(rival)
        untouched = low <= before <= high
        upright: i64 = 0
        turned: i64 = 0
        for footprint in range(FOOTPRINTS):
            cells = spots.cells[footprint] & area
            if not cells:
                upright |= i64(untouched) << footprint
                turned |= i64(untouched) << footprint
                continue
            kept = before - count(own & cells) + (count(rival & cells) if others else 0)
            if low <= kept + self._added(spots, card, footprint, others) <= high:
                upright |= bit(footprint)
            if low <= kept + self._added(spots, card, footprint + FOOTPRINTS, others) <= high:
                turned |= bit(footprint)
        return upright, turned

    def _added(self, spots: Spots, card: i64, spot: i64, others: i64) -> i64:
        added = count(spots.among(card, spot, self.sought) & self.area)
        return added - count(spots.among(card, spot, others) & self.area) if others else added


@final
class CountGoal(TallyGoal):
    def __init__(self, task: tasks.Count) -> None:
        super().__init__(task, task.symbols, task.area)
        self.at_least = task.at_least
        self.at_most = task.at_most

    def symbols(self) -> i64:
        """Where filling a cell can hurt, it claims to watch a symbol."""
        only_fills = self.at_least == 0 if self.sought == HOLES else self.at_most >= count(self.area)
        return _watched(self.sought) or i64(not only_fills)

    def distance(self, tableau: Tableau) -> i64:
        showing = count(tableau.among(self.sought) & self.area)
        short, over = self.at_least - showing, showing - self.at_most
        if short <= 0 and over <= 0:
            return 0
        if _watched(self.sought):
            return CELL * max(short, over)
        to_fill, overfilled = (short, over) if self.sought == FILLED else (over, short)
        return LOST if overfilled > 0 else CELL // 2 + to_fill  # Any symbol fills a hole, so one card fills several.

    def may_hold(self, sure: Tableau, unsettled: i64, below: Tableau, stock: i64, cards: i64) -> bool:
        return (
            _fewest_showing(self.sought, self.area, sure, unsettled, below, cards) <= self.at_most
            and most_showing(self.sought, self.area, sure, unsettled, below, stock) >= self.at_least
        )

    def finishes(self, spots: Spots, card: i64, tableau: Tableau) -> tuple[i64, i64]:
        if not self.within_reach(spots, bit(card), tableau):
            return 0, 0
        return self.leading(spots, card, tableau, 0, self.at_least, self.at_most)


@final
class MoreGoal(TallyGoal):
    def __init__(self, task: tasks.More) -> None:
        super().__init__(task, task.symbols, task.area)
        self.more = task

    def symbols(self) -> i64:
        """It always watches some symbol, since covering a cell can hurt."""
        watched = _watched(self.sought)
        for others in self.more.than:
            watched |= _watched(others)
        return watched or 1

    def distance(self, tableau: Tableau) -> i64:
        short = self.more.margin + self.more.to_beat(tableau) - count(tableau.among(self.sought) & self.area)
        return CELL // 2 * (short + 1) if short > 0 else 0  # Swapping one cell closes the gap by two.

    def may_hold(self, sure: Tableau, unsettled: i64, below: Tableau, stock: i64, cards: i64) -> bool:
        most = most_showing(self.sought, self.area, sure, unsettled, below, stock)
        for others in self.more.than:
            if most - _fewest_showing(others, self.area, sure, unsettled, below, cards) < self.more.margin:
                return False
        return True

    def finishes(self, spots: Spots, card: i64, tableau: Tableau) -> tuple[i64, i64]:
        upright: i64 = spots.covering(0) if self.within_reach(spots, bit(card), tableau) else 0
        turned = upright
        for others in self.more.than:
            if upright | turned:
                first, second = self.leading(spots, card, tableau, others, self.more.margin, _ALL)
                upright &= first
                turned &= second
        return upright, turned


def contradictory(global_goals: list[GlobalGoal]) -> bool:
    """Whether the goals need more of some symbol than they allow. A search would take long to prove that."""
    total: i64 = 0
    for symbol in range(4):
        fewest: i64 = 0
        most: i64 = _ALL
        joined = apart = False
        for global_goal in global_goals:
            if global_goal.sought != bit(symbol) or global_goal.area != SQUARE:
                continue
            if isinstance(global_goal, CountGoal):
                fewest, most = max(fewest, global_goal.at_least), min(most, global_goal.at_most)
            elif isinstance(global_goal, EveryLineGoal):
                fewest = max(fewest, SIZE)
            elif isinstance(global_goal, GroupGoal):
                fewest, joined = max(fewest, global_goal.size), joined or global_goal.size > 1
            elif isinstance(global_goal, ApartGoal):
                most, apart = min(most, _ALL // 2), True
        if fewest > most or (joined and apart):
            return True
        total += fewest
    return total > _ALL
