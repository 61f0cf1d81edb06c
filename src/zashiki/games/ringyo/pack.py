"""The Ringyō pack format."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from zashiki.core.frozen import FrozenDict
from zashiki.core.pack import Pack
from zashiki.core.schema import Model, Name, Position, Switch, bounds_problems, quote, sized, whole
from zashiki.games.ringyo.hexmap import MAX_CELLS, read_map

MAX_SPECIES = 12
MAX_SET = 60  # Structures, bonuses and favors are held as the bits of one integer.
MAX_DECK = 500
TREE_COUNTS = ("trees", "species", "grove")


def _written_as(pattern: str, wanted: str) -> Any:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"{quote(text)} is not {wanted}")
        return text

    return AfterValidator(check)


def _readable(picture: str) -> str:
    read_map(picture)
    return picture


Text = Annotated[str, Field(strict=True)]
Letter = Annotated[Text, _written_as("[A-Z]", "one capital letter")]
Wood = Annotated[Text, _written_as("[A-Z][1-5]", "a species letter and a length from 1 to 5, such as 'S3'")]
Start = Annotated[Text, _written_as("flood|paddy|tree [1-5]", "'flood', 'paddy' or 'tree N' with N from 1 to 5")]
Amount = Annotated[int, whole(0, 99)]
Few = Annotated[int, whole(0, 20)]
Points = Annotated[int, whole(0, 999)]
Height = Annotated[int, whole(1, 5)]
Place = Annotated[int, whole(0, 8)]
Price = Annotated[tuple[Wood, ...], sized(0, 10)]


class Reward(Model):
    rice: Amount = 0
    military: Amount = 0
    research: Amount = 0
    villager: Few = 0
    artisan: Few = 0
    samurai: Few = 0
    upgrade: Few = 0
    favor: Annotated[int, whole(0, MAX_SET)] = 0
    logs: Annotated[tuple[Wood, ...], sized(0, 60)] = ()


class Cost(Model):
    logs: Price = ()
    rice: Amount = 0
    military: Amount = 0
    research: Amount = 0


class Need(Model):
    count: Literal["paddies", "farms", "fortresses", "floods", "trees", "species", "grove"]
    at_least: Amount | None = None
    at_most: Amount | None = None
    species: Letter | None = None
    rows: Annotated[tuple[Letter, ...], sized(1, 26)] | None = None
    min_height: Height | None = None

    def problems(self) -> Iterable[str]:
        yield from bounds_problems(self.at_least, self.at_most)
        if self.min_height and self.count not in TREE_COUNTS:
            yield f"'min_height' is for {', '.join(TREE_COUNTS)}, not {self.count}"


Needs = Annotated[tuple[Need, ...], sized(0, 12)]


class Gift(Model):
    name: Name
    reward: Reward


class WeatherCard(Model):
    event: Literal["rain", "flood"]
    species: Letter | None = None
    """None takes the forecast's."""


class Forecast(Model):
    species: Letter
    slide: Literal["left", "right"]


class Structure(Model):
    row: Annotated[int, whole(1, 20)]
    column: Annotated[int, whole(1, 20)]
    kind: Literal["farm", "fortress"]
    logs: Price
    hp: Points


class StructureBonus(Model):
    needs: Annotated[tuple[Position, ...], sized(1, MAX_SET)]
    reward: Reward


class ForestryStep(Model):
    tree: Wood
    reward: Reward = Reward()
    scores_height: Height | None = None


class Demand(Model):
    name: Name
    cost: Cost
    spots: Annotated[tuple[Points, ...], sized(0, 12)]


class Favor(Model):
    name: Name
    hp: Points
    needs: Needs


class Goal(Model):
    name: Name
    needs: Needs


class ProvinceBoard(Model):
    map: Annotated[Text, Field(max_length=5000), AfterValidator(_readable)]
    row_costs: Annotated[tuple[Amount, ...], sized(0, 26)] = ()
    start: Annotated[Mapping[Name, Start], sized(0, MAX_CELLS), AfterValidator(FrozenDict)] = Field(
        default_factory=FrozenDict
    )


class SoloSide(Model):
    diplomat_penalty: Amount
    links: Annotated[tuple[Annotated[tuple[Place, ...], sized(2, 2)], ...], sized(0, 100)]


class SoloSides(Model):
    normal: SoloSide
    hard: SoloSide


class Switches(Model):
    rain_feeds: Literal["all", "matching"] = "all"
    reopen: Literal["again", "reach"] = "again"
    solo_favors_score: Switch = False


class RingyoPack(Pack):
    game: Literal["ringyo"]
    species: Annotated[Mapping[Letter, Name], sized(1, MAX_SPECIES), AfterValidator(FrozenDict)]
    province: ProvinceBoard
    lands: Annotated[tuple[Letter, ...], sized(0, MAX_CELLS)] = ()
    start: Reward = Reward()
    gifts: Annotated[tuple[Gift, ...], sized(25, MAX_DECK)]
    weather_per_round: Few
    weather: Annotated[tuple[WeatherCard, ...], sized(0, MAX_DECK)]
    forecasts: Annotated[tuple[Forecast, ...], sized(5, MAX_DECK)]
    structures: Annotated[tuple[Structure, ...], sized(0, MAX_SET)] = ()
    structure_bonuses: Annotated[tuple[StructureBonus, ...], sized(0, MAX_SET)] = ()
    forestry: Annotated[tuple[ForestryStep, ...], sized(0, MAX_SET)] = ()
    demands: Annotated[tuple[Demand, ...], sized(8, MAX_DECK)]
    favors: Annotated[tuple[Favor, ...], sized(0, MAX_SET)] = ()
    goals: Annotated[tuple[Goal, ...], sized(10, MAX_DECK)]
    solo: SoloSides
    rules: Switches = Switches()

    @property
    def letters(self) -> str:
        """The species in the order that the rules number them, which a table's order in a file must not change."""
        return "".join(sorted(self.species))

    def problems(self) -> Iterable[str]:
        from zashiki.games.ringyo import pack_checks  # It needs the models above.

        return pack_checks.problems(self)

    def warnings(self) -> Iterable[str]:
        from zashiki.games.ringyo import pack_checks

        return pack_checks.warnings(self)
