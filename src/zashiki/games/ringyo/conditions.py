"""What favors and goals ask of a province. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.core.bits import count
from zashiki.games.ringyo.province import Province

COUNTS: Final = ["paddies", "farms", "fortresses", "floods", "trees", "species", "grove"]
PADDIES: Final = 0
FARMS: Final = 1
FORTRESSES: Final = 2
FLOODS: Final = 3
TREES: Final = 4
SPECIES: Final = 5
GROVE: Final = 6

ANY_SPECIES: Final = -1


@final
class Condition:
    def __init__(self, counts: i64, areas: i64, species: i64, min_height: i64, at_least: i64, at_most: i64) -> None:
        self.counts = counts
        self.areas = areas
        self.species = species
        self.min_height = min_height
        self.at_least = at_least
        self.at_most = at_most

    def holds(self, province: Province) -> bool:
        found = self.measure(province)
        return self.at_least <= found <= self.at_most

    def looks_at(self, province: Province) -> i64:
        return self.areas & (province.land if self.species == ANY_SPECIES else province.woods[self.species])

    def measure(self, province: Province) -> i64:
        return self.measure_from(province, self.min_height)

    def measure_from(self, province: Province, min_height: i64) -> i64:
        areas = self.looks_at(province)
        if self.counts == PADDIES:
            return count(areas & province.paddies)
        if self.counts == FARMS:
            return count(areas & province.farms)
        if self.counts == FORTRESSES:
            return count(areas & province.fortresses)
        if self.counts == FLOODS:
            return count(areas & province.floods)
        trees = areas & province.at_least(min_height)
        if self.counts == TREES:
            return count(trees)
        return _kinds(province, trees) if self.counts == SPECIES else _largest_grove(province, trees)


def all_hold(conditions: vec[Condition], province: Province) -> bool:
    for condition in conditions:
        if not condition.holds(province):
            return False
    return True


def _kinds(province: Province, trees: i64) -> i64:
    kinds: i64 = 0
    for wood in province.woods:
        if wood & trees:
            kinds += 1
    return kinds


def _largest_grove(province: Province, trees: i64) -> i64:
    largest: i64 = 0
    while trees:
        grove: i64 = 0
        edge = trees & -trees
        while edge:
            grove |= edge
            trees &= ~edge
            edge = province.slope.touching(edge) & trees
        largest = max(largest, count(grove))
    return largest
