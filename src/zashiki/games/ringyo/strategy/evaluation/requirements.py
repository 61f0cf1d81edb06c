"""What a structure or a demand takes, and how much work a seat's stock leaves to do for it. Compiled."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.games.ringyo.rules.components import LONGEST, Goods, length_of, log, species_of
from zashiki.games.ringyo.rules.conditions import ANY_SPECIES
from zashiki.games.ringyo.rules.daimyo import Daimyo
from zashiki.games.ringyo.strategy.evaluation.units import UNIT, zeros


@final
class Requirement:
    """A cost by total length for each species, since splits are free and joins cheap."""

    def __init__(self, ways: vec[Goods], actions: i64) -> None:
        self.cost = ways[0]
        self.actions = actions
        """The actions needed besides growing and cutting the wood."""
        self.species = vec[i64]()
        self.lengths = vec[i64]()
        any_wood = _length(self.cost, ANY_SPECIES)
        self.work_from_scratch = (
            actions + any_wood + UNIT * (self.cost.rice + self.cost.military + self.cost.research) // 2
        )
        for kind in self.cost.logs:
            fixed = _length(self.cost, species_of(kind))
            for way in ways:
                fixed = min(fixed, _length(way, species_of(kind)))
            if fixed and species_of(kind) not in self.species:
                self._add(species_of(kind), fixed)
                any_wood -= fixed
        self.takes_any = any_wood > 0
        """Whether some wood may be of any species. It is the last entry, whose species `Stock.work` picks."""
        if any_wood:
            self._add(0, any_wood)

    def _add(self, species: i64, length: i64) -> None:
        self.species = append(self.species, species)
        self.lengths = append(self.lengths, length)
        self.work_from_scratch += UNIT


def _length(cost: Goods, species: i64) -> i64:
    length: i64 = 0
    for kind in cost.logs:
        if species in (ANY_SPECIES, species_of(kind)):
            length += UNIT * length_of(kind)
    return length


@final
class Stock:
    """Wood by species, which `use` reduces. One is refilled for each evaluation."""

    def __init__(self, species: i64, cut: i64) -> None:
        self.cut = cut
        """The work of cutting a tree."""
        self.felled = zeros(species)
        self.standing = zeros(species)
        self.standing_hp = zeros(species)
        """What those trees would score if left."""
        self.rice: i64 = 0
        self.military: i64 = 0
        self.research: i64 = 0
        self.logs: i64 = 0

    def refill(self, daimyo: Daimyo) -> None:
        """Resets it to the seat's logs and tokens. The caller adds the trees."""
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

    def work(self, need: Requirement) -> i64:
        """The actions that the requirement still takes."""
        if need.takes_any:
            need.species[len(need.species) - 1] = self._most_to_spare(need)
        work = need.actions
        for index in range(len(need.species)):
            species = need.species[index]
            uncut = need.lengths[index] - self.felled[species]
            if uncut > 0:
                work += self.cut + max(uncut - self.standing[species], 0)
        cost = need.cost
        lacking = max(cost.rice - self.rice, 0) + max(cost.military - self.military, 0)
        return work + UNIT * (lacking + 3 * max(cost.research - self.research, 0))

    def _most_to_spare(self, need: Requirement) -> i64:
        best: i64 = 0
        most: i64 = 0
        for species in range(len(self.felled)):
            spare = self.felled[species] + self.standing[species] + (self.cut if self.felled[species] else i64(0))
            for index in range(len(need.species) - 1):
                if need.species[index] == species:
                    spare -= need.lengths[index]
            if species == 0 or spare > most:
                best, most = species, spare
        return best

    def hp_felled(self, need: Requirement) -> i64:
        """What the trees that the requirement takes would have scored."""
        lost: i64 = 0
        for index in range(len(need.species)):
            lost += self._hp_of(need.species[index], need.lengths[index] - self.felled[need.species[index]])
        return lost

    def _hp_of(self, species: i64, uncut: i64) -> i64:
        if uncut <= 0 or self.standing_hp[species] == 0:
            return 0
        return self.standing_hp[species] * min(uncut, self.standing[species]) // max(self.standing[species], 1)

    def use(self, need: Requirement) -> None:
        for index in range(len(need.species)):
            species = need.species[index]
            uncut = need.lengths[index] - self.felled[species]
            self.felled[species] = max(-uncut, 0)
            self.standing_hp[species] -= self._hp_of(species, uncut)
            self.standing[species] = max(self.standing[species] - max(uncut, 0), 0)
        self.rice = max(self.rice - need.cost.rice, 0)
        self.military = max(self.military - need.cost.military, 0)
        self.research = max(self.research - need.cost.research, 0)
