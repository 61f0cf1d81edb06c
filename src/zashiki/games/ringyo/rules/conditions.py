"""What favors and goals ask of a province. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import count
from zashiki.games.ringyo.rules.province import Province

# What a condition can count. A pack writes these names in lower case.
PADDIES: Final = 0
FARMS: Final = 1
FORTRESSES: Final = 2
FLOODS: Final = 3
TREES: Final = 4
SPECIES: Final = 5
GROVE: Final = 6
# The rest count things outside the province, so the `needs` module measures them.
RICE: Final = 7
MILITARY: Final = 8
RESEARCH: Final = 9
LOGS: Final = 10
WOOD: Final = 11
FORESTRY: Final = 12
ANY_OF: Final = 13
ALL_OF: Final = 14

ANY_SPECIES: Final = -1
NOTHING: Final = -1
NO_LIMIT: Final = 1 << 30


@final
class Condition:
    def __init__(
        self,
        counts: i64,
        areas: i64,
        species: i64,
        min_height: i64,
        at_least: i64,
        at_most: i64,
        parts: "list[Condition]",
    ) -> None:
        self.counts = counts
        """What is counted: one of the constants above."""
        self.areas = areas
        self.species = species
        self.min_height = min_height
        """A tree's least height, or a log's least length."""
        self.at_least = at_least
        self.at_most = at_most
        self.next_to: i64 = NOTHING
        """What the counted areas must touch: one of PADDIES to TREES, or NOTHING."""
        self.next_to_species: i64 = ANY_SPECIES
        self.parts: Final[vec[Condition]] = vec[Condition](parts)
        """The conditions that ANY_OF or ALL_OF combines."""

    def counted_areas(self, province: Province) -> i64:
        areas = self.areas & _land(province, self.species)
        if self.next_to == NOTHING:
            return areas
        return areas & province.slope.touching(
            _areas_with(province, self.next_to) & _land(province, self.next_to_species)
        )

    def measure(self, province: Province, min_height: i64) -> i64:
        """For the counts up to GROVE. A bot passes a `min_height` below the condition's own to see its progress."""
        areas = self.counted_areas(province)
        if self.counts < TREES:
            return count(areas & _areas_with(province, self.counts))
        trees = areas & province.at_least(min_height)
        if self.counts == TREES:
            return count(trees)
        return _species_among(province, trees) if self.counts == SPECIES else _largest_grove(province, trees)


def _land(province: Province, species: i64) -> i64:
    return province.land if species == ANY_SPECIES else province.woods[species]


def _areas_with(province: Province, thing: i64) -> i64:
    if thing <= FARMS:
        return province.paddies if thing == PADDIES else province.farms
    if thing <= FLOODS:
        return province.fortresses if thing == FORTRESSES else province.floods
    return province.trees


def _species_among(province: Province, trees: i64) -> i64:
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
