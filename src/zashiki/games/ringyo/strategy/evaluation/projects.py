"""Spends the actions still to come on the best projects, as a greedy knapsack. Compiled.

A project is a structure, forestry step, demand, favor or goal that the seat could still achieve.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.games.ringyo.rules.components import Goods
from zashiki.games.ringyo.strategy.evaluation.requirements import Requirement, Stock
from zashiki.games.ringyo.strategy.evaluation.units import UNIT, share, zeros
from zashiki.games.ringyo.strategy.evaluation.weights import Weights

NO_COST: Final = Requirement(vec[Goods]([Goods([])]), 0)
_CAPACITY: Final = 256  # More than a pack can have of structures, favors, demands and goals together.

# The kinds of project. In solo a DEMAND is within the samurai's reach and in an inner place.
STRUCTURE: Final = 0
LOCKED_STRUCTURE: Final = 1
STUDY: Final = 2
DEMAND: Final = 3
FAVOR: Final = 4
OUTER_DEMAND: Final = 5
FAR_DEMAND: Final = 6
HIDDEN_DEMAND: Final = 7
GOAL: Final = 8
NEXT_GOAL: Final = 9
KINDS: Final = 10


@final
class Project:
    def __init__(self) -> None:
        self.kind: i64 = STRUCTURE
        self.need = NO_COST
        self.extra: i64 = 0
        """Actions beyond the requirement's."""
        self.soon: i64 = 0
        """The prize if it is done this round."""
        self.late: i64 = 0
        """The prize if it is done in a later round."""
        self.work: i64 = 0
        """The actions that it takes if it has the first call on the stock."""
        self.gain: i64 = 0
        """What `spend` counted it for. `finished` is the actions spent once it is done."""
        self.finished: i64 = 0


@final
class Projects:
    """Reuses its entries, since every evaluation fills it anew."""

    def __init__(self, weights: Weights, stock: Stock, action_worth: i64) -> None:
        self.weights = weights
        self.stock = stock
        self.effort = share(action_worth, weights.effort)
        self.leftover = share(action_worth, weights.leftover)
        self.entries = vec[Project]()
        self.ranking = zeros(_CAPACITY)
        """Each entry's prize per action, with its index in the low bits, best first."""
        self.size: i64 = 0
        self.spent: i64 = 0

    def add(self, kind: i64, need: Requirement, extra: i64, soon: i64, late: i64) -> None:
        if soon <= 0 and late <= 0:
            return
        if self.size == len(self.entries):
            self.entries = append(self.entries, Project())
        project = self.entries[self.size]
        project.kind = kind
        project.need = need
        project.extra = extra
        project.soon = soon
        project.late = late
        project.work = self.stock.work(need) + extra
        project.gain = 0
        rate = (soon + late) * UNIT // (project.work + UNIT)
        key = rate * _CAPACITY + self.size
        ranking, at = self.ranking, self.size
        while at and ranking[at - 1] < key:
            ranking[at] = ranking[at - 1]
            at -= 1
        ranking[at] = key
        self.size += 1

    def spend(self, now: i64, in_all: i64) -> i64:
        """The value of the projects that `in_all` actions reach, `now` of them this round."""
        weights, stock = self.weights, self.stock
        value: i64 = 0
        spent: i64 = 0
        for index in range(self.size):
            project = self.entries[self.ranking[index] & (_CAPACITY - 1)]
            work = stock.work(project.need) + project.extra
            if work and spent >= in_all:
                continue
            prize = project.soon if spent + work <= now or (work == 0 and now >= 0) else project.late
            gain = share(prize - stock.hp_felled(project.need), weights.project - share(work, weights.distance))
            gain -= share(work, self.effort)
            if gain <= share(work, self.leftover) or prize <= 0:
                continue
            # A project that is only partly reached counts for less than its share.
            reached: i64 = UNIT if work <= in_all - spent or not work else UNIT * (in_all - spent) // work
            project.gain = share(share(gain, reached), (UNIT + reached) // 2)
            project.finished = spent + work
            value += project.gain
            spent = min(spent + work, in_all)
            stock.use(project.need)
        self.spent = spent
        return value + share(in_all - spent, self.leftover)
