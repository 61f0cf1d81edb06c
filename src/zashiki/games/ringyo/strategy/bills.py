"""Costs as the planner sees them, and the stock that could meet them. Compiled."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.games.ringyo.daimyo import Daimyo
from zashiki.games.ringyo.parts import LONGEST, Goods, length_of, log, species_of
from zashiki.games.ringyo.strategy.units import UNIT, zeros


@final
class Bill:
    """A cost by total length for each species, since splits are free and joins cheap."""

    def __init__(self, cost: Goods, actions: i64) -> None:
        self.cost = cost
        self.actions = actions
        """Beyond those that make the wood."""
        self.species = vec[i64]()
        self.lengths = vec[i64]()
        self.from_nothing = actions + UNIT * (cost.rice + cost.military + cost.research) // 2
        for kind in cost.logs:
            if species_of(kind) not in self.species:
                self.species = append(self.species, species_of(kind))
                self.lengths = append(self.lengths, 0)
                self.from_nothing += UNIT
            self.lengths[len(self.lengths) - 1] += UNIT * length_of(kind)
            self.from_nothing += UNIT * length_of(kind)


@final
class Stock:
    """Wood by species, which `use` draws down. One is refilled for each evaluation."""

    def __init__(self, species: i64, cut: i64) -> None:
        self.cut = cut
        self.felled = zeros(species)
        self.standing = zeros(species)
        self.standing_hp = zeros(species)
        """What those trees would score if left."""
        self.rice: i64 = 0
        self.military: i64 = 0
        self.research: i64 = 0
        self.logs: i64 = 0

    def refill(self, daimyo: Daimyo) -> None:
        """With the seat's stores. The caller adds the trees."""
        self.logs = 0
        for species in range(len(self.felled)):
            felled: i64 = 0
            for length in range(1, LONGEST + 1):
                logs = daimyo.logs[log(species, length)]
                felled += length * logs
                self.logs += logs
            self.felled[species] = UNIT * felled
            self.standing[species] = 0
            self.standing_hp[species] = 0
        self.rice = daimyo.rice
        self.military = daimyo.military
        self.research = daimyo.research

    def work(self, bill: Bill) -> i64:
        """The actions that the bill still takes."""
        work = bill.actions
        for index in range(len(bill.species)):
            species = bill.species[index]
            uncut = bill.lengths[index] - self.felled[species]
            if uncut > 0:
                work += self.cut + max(uncut - self.standing[species], 0)
        cost = bill.cost
        lacking = max(cost.rice - self.rice, 0) + max(cost.military - self.military, 0)
        return work + UNIT * (lacking + 3 * max(cost.research - self.research, 0))

    def hp_felled(self, bill: Bill) -> i64:
        """What the trees that the bill takes would have scored."""
        lost: i64 = 0
        for index in range(len(bill.species)):
            lost += self._hp_of(bill.species[index], bill.lengths[index] - self.felled[bill.species[index]])
        return lost

    def _hp_of(self, species: i64, uncut: i64) -> i64:
        if uncut <= 0 or self.standing_hp[species] == 0:
            return 0
        return self.standing_hp[species] * min(uncut, self.standing[species]) // max(self.standing[species], 1)

    def use(self, bill: Bill) -> None:
        for index in range(len(bill.species)):
            species = bill.species[index]
            uncut = bill.lengths[index] - self.felled[species]
            self.felled[species] = max(-uncut, 0)
            self.standing_hp[species] -= self._hp_of(species, uncut)
            self.standing[species] = max(self.standing[species] - max(uncut, 0), 0)
        self.rice = max(self.rice - bill.cost.rice, 0)
        self.military = max(self.military - bill.cost.military, 0)
        self.research = max(self.research - bill.cost.research, 0)
