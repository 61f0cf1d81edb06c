"""Spends the actions still to come on the best things left to do: a greedy knapsack. Compiled."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.games.ringyo.parts import Goods
from zashiki.games.ringyo.strategy.bills import Bill, Stock
from zashiki.games.ringyo.strategy.units import UNIT, share
from zashiki.games.ringyo.strategy.weights import Weights

NO_COST: Final = Bill(Goods([]), 0)


@final
class Project:
    def __init__(self) -> None:
        self.bill = NO_COST
        self.extra: i64 = 0
        """Actions beyond the bill's."""
        self.soon: i64 = 0
        """The prize if it is done this round."""
        self.late: i64 = 0
        self.rate: i64 = 0


@final
class Projects:
    """Reuses its entries, since every evaluation fills it anew."""

    def __init__(self, weights: Weights, stock: Stock, action_worth: i64) -> None:
        self.weights = weights
        self.stock = stock
        self.effort = share(action_worth, weights.effort)
        self.leftover = share(action_worth, weights.leftover)
        self.entries = vec[Project]()
        self.size: i64 = 0

    def add(self, bill: Bill, extra: i64, soon: i64, late: i64) -> None:
        if soon <= 0 and late <= 0:
            return
        if self.size == len(self.entries):
            self.entries = append(self.entries, Project())
        at = self.size
        project = self.entries[at]
        project.bill = bill
        project.extra = extra
        project.soon = soon
        project.late = late
        project.rate = (soon + late) * UNIT // (self.stock.work(bill) + extra + UNIT)
        while at and self.entries[at - 1].rate < project.rate:
            self.entries[at] = self.entries[at - 1]
            at -= 1
        self.entries[at] = project
        self.size += 1

    def spend(self, now: i64, in_all: i64) -> i64:
        """The value of the projects that `in_all` actions reach, `now` of them this round. Empties the list."""
        weights, stock = self.weights, self.stock
        value: i64 = 0
        spent: i64 = 0
        for index in range(self.size):
            project = self.entries[index]
            work = stock.work(project.bill) + project.extra
            if work and spent >= in_all:
                continue
            prize = project.soon if (spent + work if work else 0) <= now else project.late
            gain = share(prize - stock.hp_felled(project.bill), weights.project - share(work, weights.distance))
            gain -= share(work, self.effort)
            if gain <= share(work, self.leftover) or prize <= 0:
                continue
            # The last one counts in part, and by the square: half a project is worth less than half.
            reached = UNIT if work <= in_all - spent or not work else UNIT * (in_all - spent) // work
            value += share(share(gain, reached), (UNIT + reached) // 2)
            spent = min(spent + work, in_all)
            stock.use(project.bill)
        self.size = 0
        return value + share(in_all - spent, self.leftover)
