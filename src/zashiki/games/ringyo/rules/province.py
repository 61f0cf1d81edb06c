"""One seat's land and what stands on it, and how weather changes it. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, has, lowest
from zashiki.games.ringyo.rules.geometry import NOWHERE, Slope

TALLEST: Final = 5

Slide = tuple[int, int]
"""The area that a flood token slid off, and its `Province.slide_target`."""


@final
class Province:
    """Every field but the first two is a set of areas."""

    def __init__(self, slope: Slope, woods: vec[i64], land: i64) -> None:
        self.slope = slope
        self.woods = woods
        """The areas of each species. Copies share it, so it is replaced and never changed."""
        self.land = land
        self.floods: i64 = 0
        self.paddies: i64 = 0
        """Includes the paddies that have a farm."""
        self.farms: i64 = 0
        self.fortresses: i64 = 0
        self.trees: i64 = 0
        self.tall2: i64 = 0
        """The trees at least 2 tall, and so on up. Kept as sets so that rain grows a whole species at once."""
        self.tall3: i64 = 0
        self.tall4: i64 = 0
        self.tall5: i64 = 0

    def copy(self) -> "Province":
        other = Province(self.slope, self.woods, self.land)
        other.floods = self.floods
        other.paddies = self.paddies
        other.farms = self.farms
        other.fortresses = self.fortresses
        other.trees = self.trees
        other.tall2 = self.tall2
        other.tall3 = self.tall3
        other.tall4 = self.tall4
        other.tall5 = self.tall5
        return other

    def empty(self) -> i64:
        return self.land & ~(self.trees | self.floods | self.paddies | self.fortresses)

    def at_least(self, height: i64) -> i64:
        """The trees of this height or more."""
        if height <= 2:
            return self.tall2 if height == 2 else self.trees
        if height <= 4:
            return self.tall4 if height == 4 else self.tall3
        return self.tall5 if height == TALLEST else i64(0)

    def height(self, area: i64) -> i64:
        low = ((self.trees >> area) & 1) + ((self.tall2 >> area) & 1) + ((self.tall3 >> area) & 1)
        return low + ((self.tall4 >> area) & 1) + ((self.tall5 >> area) & 1)

    def species(self, area: i64) -> i64:
        """The species of an area, which must have land."""
        species: i64 = 0
        while not has(self.woods[species], area):
            species += 1
        return species

    def rice(self, areas: i64) -> i64:
        """What the paddies and farms among these areas yield."""
        return count(self.paddies & areas) + count(self.farms & areas)

    def free_sites(self) -> i64:
        """The expansion sites that could take a tile."""
        sites = self.slope.cells & ~self.land
        free: i64 = 0
        while sites:
            if self.slope.neighbours[lowest(sites)] & self.land:
                free |= sites & -sites
            sites &= sites - 1
        return free

    def add_land(self, site: i64, species: i64) -> None:
        self.woods = self.woods[:]
        self.woods[species] |= bit(site)
        self.land |= bit(site)

    def plant(self, areas: i64) -> None:
        self.floods &= ~areas
        self.trees |= areas

    def grow(self, areas: i64) -> None:
        self.tall5 |= self.tall4 & areas
        self.tall4 |= self.tall3 & areas
        self.tall3 |= self.tall2 & areas
        self.tall2 |= self.trees & areas

    def clear(self, areas: i64) -> None:
        """Removes the trees, paddies and structures there."""
        kept = ~areas
        self.paddies &= kept
        self.farms &= kept
        self.fortresses &= kept
        self.trees &= kept
        self.tall2 &= kept
        self.tall3 &= kept
        self.tall4 &= kept
        self.tall5 &= kept

    def slide_target(self, area: i64, slides_left: bool) -> i64:
        """Where a flood token that slides off this area comes to rest, or NOWHERE if it is lost."""
        below = self.slope.below(area, slides_left)
        return below if below != NOWHERE and has(self.land & ~self.floods, below) else NOWHERE

    def flood(self, species: i64, slides_left: bool, slides: list[Slide] | None = None) -> None:
        """Floods the species' empty areas, and slides a token off each of its flooded ones. Reports to `slides`."""
        sources = self.floods & self.woods[species]
        reached: i64 = 0
        while sources:
            target = self.slide_target(lowest(sources), slides_left)
            if target != NOWHERE:
                reached |= bit(target)
            if slides is not None:
                slides.append((lowest(sources), target))
            sources &= sources - 1
        self.floods |= (self.empty() & self.woods[species]) | reached
        self.clear(reached)


def bare_province(slope: Slope, woods: list[int], land: i64) -> Province:
    """For interpreted callers: mypyc leaks a vec that they pass as an argument."""
    return Province(slope, vec[i64](woods), land)
