"""A pack's cards and boards, as the rules use them. Compiled.

Inside the rules, items of a pack are numbered from 0, and a kind of log or tree is `log(species, length)`.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.games.ringyo.rules.conditions import Condition
from zashiki.games.ringyo.rules.province import Province

LONGEST: Final = 5


def log(species: i64, length: i64) -> i64:
    return LONGEST * species + length - 1


def species_of(kind: i64) -> i64:
    return kind // LONGEST


def length_of(kind: i64) -> i64:
    return kind % LONGEST + 1


@final
class Goods:
    """A reward or a cost."""

    def __init__(
        self,
        logs: list[int],
        rice: i64 = 0,
        military: i64 = 0,
        research: i64 = 0,
        villager: i64 = 0,
        artisan: i64 = 0,
        samurai: i64 = 0,
        upgrade: i64 = 0,
        favor: i64 = 0,
        hp: i64 = 0,
        options: "list[Goods] | None" = None,
    ) -> None:
        self.logs = vec[i64](sorted(logs, reverse=True))
        """Sorted, so that each species' logs are adjacent, longest first."""
        self.rice = rice
        self.military = military
        self.research = research
        self.villager = villager
        self.artisan = artisan
        self.samurai = samurai
        self.upgrade = upgrade
        self.favor = favor
        self.hp = hp
        self.options: vec[Goods] = vec[Goods](options or [])
        """The seat also gains one of these, as it chooses."""


@final
class Structure:
    def __init__(self, is_farm: bool, ways: list[Goods], hp: i64, on_bottom_row: bool, unlocked_by: i64) -> None:
        self.is_farm = is_farm
        self.ways = vec[Goods](ways)
        """Each exact cost that pays for it: several if it takes wood of any species."""
        self.hp = hp
        self.on_bottom_row = on_bottom_row
        self.unlocked_by = unlocked_by
        """The set of structures of which any one unlocks it."""

    def is_unlocked(self, built: i64) -> bool:
        return self.on_bottom_row or built & self.unlocked_by != 0


@final
class StructureBonus:
    def __init__(self, needs: i64, reward: Goods) -> None:
        self.needs = needs
        """The set of structures that must all be built."""
        self.reward = reward


@final
class ForestryStep:
    """A step of the forestry track. A `scores_height` of 0 scores nothing."""

    def __init__(self, tree: i64, reward: Goods, scores_height: i64) -> None:
        self.species = species_of(tree)
        self.height = length_of(tree)
        self.reward = reward
        self.scores_height = scores_height


@final
class Demand:
    def __init__(self, ways: list[Goods], spots: list[int]) -> None:
        self.ways = vec[Goods](ways)
        self.cost = ways[0]
        self.spots = vec[i64](spots)


@final
class Objective:
    """A favor or a solo goal."""

    def __init__(self, hp: i64, needs: list[Condition]) -> None:
        self.hp = hp
        self.needs = vec[Condition](needs)


@final
class Weather:
    def __init__(self, is_flood: bool, species: i64) -> None:
        self.is_flood = is_flood
        self.species = species
        """ANY_SPECIES means the forecast's species."""


@final
class Forecast:
    def __init__(self, species: i64, slides_left: bool) -> None:
        self.species = species
        self.slides_left = slides_left


@final
class SoloSide:
    """A side of the solo board."""

    def __init__(self, links: list[int], diplomat_penalty: i64) -> None:
        self.links = vec[i64](links)
        """By place, the set of places linked to it."""
        self.diplomat_penalty = diplomat_penalty


@final
class Layout:
    """For one number of players: the gifts on offer, the demand tiles, and the most spots in play on each."""

    def __init__(self, gifts: i64, tiles: i64, spots: i64) -> None:
        self.gifts = gifts
        self.tiles = tiles
        self.spots = spots


@final
class Components:
    def __init__(
        self,
        *,
        provinces: list[Province],
        layouts: list[Layout],
        start: Goods,
        lands: list[int],
        gifts: list[Goods],
        weather: list[Weather],
        weather_per_round: i64,
        forecasts: list[Forecast],
        structures: list[Structure],
        bonuses: list[StructureBonus],
        forestry: list[ForestryStep],
        demands: list[Demand],
        favors: list[Objective],
        goals: list[Objective],
        normal: SoloSide,
        hard: SoloSide,
        rain_feeds_all: bool,
        reopens_again: bool,
        solo_favors_score: bool,
    ) -> None:
        self.provinces = vec[Province](provinces)
        self.layouts = vec[Layout](layouts)
        """Indexed by the number of players, less one."""
        self.species: i64 = len(provinces[0].woods)
        self.start = start
        self.lands = vec[i64](lands)
        self.gifts = vec[Goods](gifts)
        self.weather = vec[Weather](weather)
        self.weather_per_round = weather_per_round
        self.forecasts = vec[Forecast](forecasts)
        self.structures = vec[Structure](structures)
        self.bonuses = vec[StructureBonus](bonuses)
        self.forestry = vec[ForestryStep](forestry)
        self.demands = vec[Demand](demands)
        self.favors = vec[Objective](favors)
        self.goals = vec[Objective](goals)
        self.normal = normal
        self.hard = hard
        self.rain_feeds_all = rain_feeds_all
        self.reopens_again = reopens_again
        self.solo_favors_score = solo_favors_score
