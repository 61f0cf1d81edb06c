"""The Ringyō pack format."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Discriminator, Field, Tag, WithJsonSchema

from zashiki.base.frozen import FrozenDict
from zashiki.core.pack import Pack
from zashiki.formats.problems import Path
from zashiki.formats.spelling import Normalise, squeezed, stem
from zashiki.formats.validation import ItemNumber, Model, Name, Switch, Text, bounds_problems, quote, sized, whole
from zashiki.games.ringyo.pack.hexmap import MAX_CELLS, normalise_map, read_map

MAX_SPECIES = 12
MAX_SET = 60  # Structures, bonuses and favors are held as the bits of one integer.
MAX_DECK = 500
MAX_OPTIONS = 6
MAX_ALTERNATIVES = 12
ANY_WOOD = "*"
DIPLOMAT_VALUES = range(1, 7)

Standing = Literal["paddies", "farms", "fortresses", "floods", "trees"]
Counted = Literal[Standing, "species", "grove", "rice", "military", "research", "logs", "wood", "forestry"]
TREE_COUNTS = ("trees", "species", "grove")
AREA_COUNTS = ("paddies", "farms", "fortresses", "floods", *TREE_COUNTS)
_FILTERS = {
    "species": (*AREA_COUNTS, "logs", "wood"),
    "rows": AREA_COUNTS,
    "next_to": AREA_COUNTS,
    "min_height": TREE_COUNTS,
    "min_length": ("logs",),
}


def _written_as(pattern: str, wanted: str, correct: Callable[[str], str] = squeezed) -> Any:
    """Annotations for text with a pattern. It is corrected only if it then fits, so an error quotes the original."""

    fits = re.compile(pattern).fullmatch

    def check(text: str) -> str:
        if not fits(text):
            raise ValueError(f"{quote(text)} is not {wanted}")
        return text

    def corrected(text: str) -> str:
        return better if not fits(text) and fits(better := correct(text)) else text

    described = WithJsonSchema({"type": "string", "pattern": f"^({pattern})$"})
    return Field(strict=True), AfterValidator(check), Normalise(corrected), described


def _correct_wanted(wood: str) -> str:
    return re.sub(r"^(ANY|\?)", ANY_WOOD, squeezed(wood))


def _correct_start(text: str) -> str:
    return re.sub(r"trees?(?=\d)", "tree ", stem(text)) if not re.search(r"[-.,]\d", text) else text


def _readable(picture: str) -> str:
    read_map(picture)
    return picture


Letter = Annotated[str, *_written_as("[A-Z]", "one capital letter, such as 'S'")]
Wood = Annotated[str, *_written_as("[A-Z][1-5]", "a species letter and a length from 1 to 5, such as 'S3'")]
Wanted = Annotated[
    str, *_written_as("[A-Z*][1-5]", "a species letter or '*' and a length from 1 to 5, such as 'S3'", _correct_wanted)
]
Start = Annotated[
    str, *_written_as("flood|paddy|tree [1-5]", "'flood', 'paddy' or 'tree N' with N from 1 to 5", _correct_start)
]
Amount = Annotated[int, whole(0, 99)]
Few = Annotated[int, whole(0, 20)]
Points = Annotated[int, whole(0, 999)]
Height = Annotated[int, whole(1, 5)]
Place = Annotated[int, whole(0, 8)]
Price = Annotated[tuple[Wanted, ...], sized(0, 10)]


class Gain(Model):
    """A reward with no choice in it."""

    # ../README.md lists what else a new kind needs.

    rice: Amount = 0
    military: Amount = 0
    research: Amount = 0
    villager: Few = 0
    artisan: Few = 0
    samurai: Few = 0
    upgrade: Few = 0
    favor: Annotated[int, whole(0, MAX_SET)] = 0
    logs: Annotated[tuple[Wood, ...], sized(0, 60)] = ()
    hp: Points = 0

    @property
    def is_empty(self) -> bool:
        return not any(vars(self).values())


class Reward(Gain):
    one_of: Annotated[tuple[Gain, ...], sized(0, MAX_OPTIONS)] = ()

    def problems(self) -> Iterable[str]:
        if len(self.one_of) == 1:
            yield "a choice needs at least 2 options"


class Cost(Model):
    logs: Price = ()
    rice: Amount = 0
    military: Amount = 0
    research: Amount = 0


class Need(Model):
    count: Counted
    at_least: Amount | None = None
    at_most: Amount | None = None
    species: Letter | None = None
    rows: Annotated[tuple[Letter, ...], sized(1, 26)] | None = None
    min_height: Height | None = None
    min_length: Height | None = None
    next_to: Standing | None = None
    next_to_species: Letter | None = None

    def problems(self) -> Iterable[str]:
        yield from bounds_problems(self.at_least, self.at_most)
        for key, counts in _FILTERS.items():
            if getattr(self, key) and self.count not in counts:
                yield f"“{key.replace('_', ' ')}” is for {', '.join(counts)}, not {self.count}"
        if self.next_to_species and not self.next_to:
            yield "a species to be next to also needs “next to”"


class AnyOf(Model):
    any_of: Annotated[tuple["AnyNeed", ...], sized(1, 12)]


class AllOf(Model):
    all_of: Annotated[tuple["AnyNeed", ...], sized(1, 12)]


def _form(need: object) -> str:
    keys = need if isinstance(need, Mapping) else getattr(need, "__dict__", ())
    return "AnyOf" if "any_of" in keys else "AllOf" if "all_of" in keys else "Need"


AnyNeed = Annotated[
    Annotated[Need, Tag("Need")] | Annotated[AnyOf, Tag("AnyOf")] | Annotated[AllOf, Tag("AllOf")], Discriminator(_form)
]
AnyOf.model_rebuild()
AllOf.model_rebuild()
Needs = Annotated[tuple[AnyNeed, ...], sized(0, 12)]


class Gift(Model):
    name: Name
    reward: Reward


class WeatherCard(Model):
    event: Literal["rain", "flood"]
    species: Letter | None = None
    """None means the forecast's species."""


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
    needs: Annotated[tuple[ItemNumber, ...], sized(1, MAX_SET)]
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
    map: Annotated[Text, AfterValidator(_readable), Normalise(normalise_map)]
    row_costs: Annotated[tuple[Amount, ...], sized(0, 26)] = ()
    start: Annotated[
        Mapping[Annotated[Name, Normalise(squeezed)], Start], sized(0, MAX_CELLS), AfterValidator(FrozenDict)
    ] = Field(default_factory=FrozenDict)


Structures = Annotated[tuple[Structure, ...], sized(0, MAX_SET)]
Bonuses = Annotated[tuple[StructureBonus, ...], sized(0, MAX_SET)]
Steps = Annotated[tuple[ForestryStep, ...], sized(0, MAX_SET)]


class Alternative(Model):
    name: Name


class NamedProvince(ProvinceBoard, Alternative):
    pass


class StructureBoard(Alternative):
    structures: Structures = ()
    bonuses: Bonuses = ()


class ForestryTrack(Alternative):
    steps: Steps = ()


class Setup(Model):
    """Boards of which set-up deals one of each kind, for the whole table. Each list replaces the pack's own keys."""

    provinces: Annotated[tuple[NamedProvince, ...], sized(1, MAX_ALTERNATIVES)] | None = None
    structure_boards: Annotated[tuple[StructureBoard, ...], sized(1, MAX_ALTERNATIVES)] | None = None
    forestry_tracks: Annotated[tuple[ForestryTrack, ...], sized(1, MAX_ALTERNATIVES)] | None = None


class SoloSide(Model):
    diplomat_penalty: Amount
    links: Annotated[tuple[Annotated[tuple[Place, ...], sized(2, 2)], ...], sized(0, 100)]


class SoloSides(Model):
    normal: SoloSide
    hard: SoloSide


class Layout(Model):
    """What lies on the table for one number of players. None leaves it as the rulebook has it."""

    gifts: Annotated[int, whole(1, 12)] | None = None
    demands: Annotated[int, whole(1, 15)] | None = None
    spots: Annotated[int, whole(1, 12)] | None = None


class Switches(Model):
    rain_feeds: Literal["all", "matching"] = "all"
    reopen: Literal["again", "reach"] = "again"
    solo_favors_score: Switch = False


class RingyoPack(Pack):
    game: Literal["ringyo"]
    species: Annotated[Mapping[Letter, Name], sized(1, MAX_SPECIES), AfterValidator(FrozenDict)]
    province: ProvinceBoard | None = None
    provinces: Annotated[tuple[ProvinceBoard, ...], sized(1, 4)] | None = None
    lands: Annotated[tuple[Letter, ...], sized(0, MAX_CELLS)] = ()
    start: Reward = Reward()
    gifts: Annotated[tuple[Gift, ...], sized(1, MAX_DECK)]
    weather_per_round: Few
    weather: Annotated[tuple[WeatherCard, ...], sized(0, MAX_DECK)]
    forecasts: Annotated[tuple[Forecast, ...], sized(1, MAX_DECK)]
    structures: Structures = ()
    structure_bonuses: Bonuses = ()
    forestry: Steps = ()
    setup: Setup | None = None
    demands: Annotated[tuple[Demand, ...], sized(8, MAX_DECK)]
    favors: Annotated[tuple[Favor, ...], sized(0, MAX_SET)] = ()
    goals: Annotated[tuple[Goal, ...], sized(10, MAX_DECK)]
    solo: SoloSides
    players: Annotated[Mapping[Literal["1", "2", "3", "4"], Layout], AfterValidator(FrozenDict)] = Field(
        default_factory=FrozenDict
    )
    rules: Switches = Switches()

    def least_format(self) -> int:
        return 1 if self.setup is None else 2

    @property
    def alternatives(self) -> Setup:
        return self.setup or Setup()

    @property
    def boards(self) -> tuple[ProvinceBoard, ...]:
        """The provinces, which seats take in order. There are none until one of `setup` is dealt."""
        return (self.province,) if self.province else self.provinces or ()

    @property
    def rewards(self) -> dict[Path, Reward]:
        """Every reward, by its place in the pack."""
        rewards: dict[Path, Reward] = {("start",): self.start}
        decks: dict[Path, Any] = {(deck,): getattr(self, deck) for deck in ("gifts", "structure_bonuses", "forestry")}
        for kind, deck in (("structure_boards", "bonuses"), ("forestry_tracks", "steps")):
            for index, board in enumerate(getattr(self.alternatives, kind) or ()):
                decks["setup", kind, index, deck] = getattr(board, deck)
        for path, items in decks.items():
            rewards |= {(*path, at, "reward"): item.reward for at, item in enumerate(items)}
        return rewards

    @property
    def gains(self) -> list[Gain]:
        """Every reward, and every option of one."""
        return [gain for reward in self.rewards.values() for gain in (reward, *reward.one_of)]

    def layout(self, players: int) -> Layout:
        return next((layout for count, layout in self.players.items() if count == str(players)), Layout())

    @property
    def letters(self) -> str:
        """The species' letters as the rules number them: sorted, so that their order in the file does not matter."""
        return "".join(sorted(self.species))
