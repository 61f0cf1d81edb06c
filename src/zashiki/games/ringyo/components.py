"""Turns a checked pack into the tables that the compiled rules use."""

from functools import lru_cache

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.core import bits
from zashiki.games.ringyo import pack as spec
from zashiki.games.ringyo import parts
from zashiki.games.ringyo.conditions import ANY_SPECIES, COUNTS, Condition
from zashiki.games.ringyo.hexmap import MAX_CELLS, SITE, Hex, read_map
from zashiki.games.ringyo.province import Province
from zashiki.games.ringyo.slope import Slope
from zashiki.games.ringyo.solo import GOAL_HP, PLACES


@lru_cache(maxsize=32)
def components(pack: spec.RingyoPack) -> parts.Components:
    cells = read_map(pack.province.map)
    return parts.Components(
        province=_province(pack, cells),
        start=_goods(pack, pack.start),
        lands=[pack.letters.index(letter) for letter in pack.lands],
        gifts=[_goods(pack, gift.reward) for gift in pack.gifts],
        weather=[parts.Weather(card.event == "flood", _species(pack, card.species)) for card in pack.weather],
        weather_per_round=pack.weather_per_round,
        forecasts=[parts.Forecast(_species(pack, card.species), card.slide == "left") for card in pack.forecasts],
        structures=[_structure(pack, structure) for structure in pack.structures],
        bonuses=[
            parts.Bonus(bits.from_members([number - 1 for number in bonus.needs]), _goods(pack, bonus.reward))
            for bonus in pack.structure_bonuses
        ],
        forestry=[
            parts.Study(_log(pack, step.tree), _goods(pack, step.reward), step.scores_height or 0)
            for step in pack.forestry
        ],
        demands=[parts.Demand(_goods(pack, demand.cost), list(demand.spots)) for demand in pack.demands],
        favors=[parts.Wish(favor.hp, [_condition(pack, cells, need) for need in favor.needs]) for favor in pack.favors],
        goals=[parts.Wish(GOAL_HP, [_condition(pack, cells, need) for need in goal.needs]) for goal in pack.goals],
        normal=_side(pack.solo.normal),
        hard=_side(pack.solo.hard),
        rain_feeds_all=pack.rules.rain_feeds == "all",
        reopens_again=pack.rules.reopen == "again",
        solo_favors_score=pack.rules.solo_favors_score,
    )


def _species(pack: spec.RingyoPack, letter: str | None) -> int:
    return ANY_SPECIES if letter is None else pack.letters.index(letter)


def _log(pack: spec.RingyoPack, wood: str) -> int:
    return parts.log(_species(pack, wood[0]), int(wood[1]))


def _goods(pack: spec.RingyoPack, goods: spec.Reward | spec.Cost) -> parts.Goods:
    return parts.Goods([_log(pack, wood) for wood in goods.logs], **goods.model_dump(exclude={"logs"}))


def _province(pack: spec.RingyoPack, cells: list[Hex]) -> Province:
    def areas(letter: str) -> int:
        return bits.from_members([index for index, cell in enumerate(cells) if cell.letter == letter])

    slope = Slope([(cell.row, cell.column) for cell in cells], list(pack.province.row_costs))
    province = Province(slope, vec[i64]([areas(letter) for letter in pack.letters]), slope.cells & ~areas(SITE))
    for index, cell in enumerate(cells):
        match pack.province.start.get(cell.name, "").split():
            case ["flood"]:
                province.floods |= bits.bit(index)
            case ["paddy"]:
                province.paddies |= bits.bit(index)
            case ["tree", height]:
                province.plant(bits.bit(index))
                for _ in range(int(height) - 1):
                    province.grow(bits.bit(index))
    return province


def _structure(pack: spec.RingyoPack, structure: spec.Structure) -> parts.Structure:
    row, column = structure.row, structure.column
    openers = ((row - 1, column), (row, column - 1), (row, column + 1))
    unlocked_by = [index for index, other in enumerate(pack.structures) if (other.row, other.column) in openers]
    cost = _goods(pack, spec.Cost(logs=structure.logs))
    return parts.Structure(structure.kind == "farm", cost, structure.hp, row == 1, bits.from_members(unlocked_by))


def _condition(pack: spec.RingyoPack, cells: list[Hex], need: spec.Need) -> Condition:
    areas = [index for index, cell in enumerate(cells) if need.rows is None or cell.name[0] in need.rows]
    return Condition(
        COUNTS.index(need.count),
        bits.from_members(areas),
        _species(pack, need.species),
        need.min_height or 1,
        need.at_least or 0,
        MAX_CELLS if need.at_most is None else need.at_most,
    )


def _side(side: spec.SoloSide) -> parts.Side:
    links = [0] * PLACES
    for one, other in side.links:
        links[one] |= bits.bit(other)
        links[other] |= bits.bit(one)
    return parts.Side(links, side.diplomat_penalty)
