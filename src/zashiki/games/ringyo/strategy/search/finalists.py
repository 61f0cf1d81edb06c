"""The best finished plans that a search has met, one of each sort. Compiled."""

from typing import Final, final

from mypy_extensions import i64

from zashiki.base.bits import count
from zashiki.games.ringyo.strategy.evaluation.prices import RoundPrices
from zashiki.games.ringyo.strategy.evaluation.rivals import actions_left
from zashiki.games.ringyo.strategy.search.steps import Step
from zashiki.search.shortlist import LOWEST

_WITHIN: Final = 3500  # How far behind the best a plan may be, in thousandths of an action.


@final
class Finalist:
    def __init__(self, last: Step, value: i64) -> None:
        self.last = last
        self.value = value


@final
class Finalists:
    def __init__(self, prices: RoundPrices) -> None:
        self.seat = prices.seat
        self.within = prices.worth(_WITHIN)
        self.most: i64 = LOWEST
        self.by_sort: dict[tuple[int, int, int], Finalist] = {}

    def offer(self, last: Step, value: i64) -> None:
        daimyo = last.state.seats[self.seat]
        # A plan with actions to spare is mostly just the start of a better one.
        if value <= self.most and (value < self.most - self.within or actions_left(daimyo)):
            return
        self.most = max(self.most, value)
        sort = (int(last.niche), int(daimyo.province.paddies), int(count(daimyo.province.trees)))
        if sort not in self.by_sort or value > self.by_sort[sort].value:
            self.by_sort[sort] = Finalist(last, value)

    def best_first(self) -> list[Finalist]:
        near = [each for each in self.by_sort.values() if each.value >= self.most - self.within]
        return sorted(near, key=lambda each: -each.value)
