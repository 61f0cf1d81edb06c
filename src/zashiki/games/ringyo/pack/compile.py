"""Turns a checked pack into the tables that the compiled rules use."""

from functools import lru_cache

from zashiki.base import bits
from zashiki.core.ruleset import MAX_PLAYERS
from zashiki.games.ringyo.pack import model as spec
from zashiki.games.ringyo.pack import payments
from zashiki.games.ringyo.pack.hexmap import SITE, Hex, area_names, junction_names, read_map
from zashiki.games.ringyo.rules import components as parts
from zashiki.games.ringyo.rules import conditions
from zashiki.games.ringyo.rules.conditions import ALL_OF, ANY_OF, ANY_SPECIES, NO_LIMIT, Condition
from zashiki.games.ringyo.rules.decks import TILES, gifts_per_round
from zashiki.games.ringyo.rules.geometry import ABSENT, Slope
from zashiki.games.ringyo.rules.province import Province, bare_province
from zashiki.games.ringyo.rules.solo import GOAL_HP, PLACES


@lru_cache(maxsize=128)  # A server may have every combination of a pack's boards in play at once.
def components(pack: spec.RingyoPack) -> parts.Components:
    maps, letters = [read_map(board.map) for board in pack.boards], pack.letters
    areas, junctions = area_names(maps), junction_names(maps)

    def objective(hp: int, needs: spec.Needs) -> parts.Objective:
        return parts.Objective(hp, [_condition(letters, areas, need) for need in needs])

    return parts.Components(
        provinces=[_province(letters, board, areas, junctions) for board in pack.boards],
        layouts=[layout_for(pack, players) for players in range(1, MAX_PLAYERS + 1)],
        start=_goods(letters, pack.start),
        lands=[letters.index(letter) for letter in pack.lands],
        gifts=[_goods(letters, gift.reward) for gift in pack.gifts],
        weather=[parts.Weather(card.event == "flood", _species(letters, card.species)) for card in pack.weather],
        weather_per_round=pack.weather_per_round,
        forecasts=[parts.Forecast(_species(letters, card.species), card.slide == "left") for card in pack.forecasts],
        structures=[_structure(pack, structure) for structure in pack.structures],
        bonuses=[
            parts.StructureBonus(bits.from_members([at - 1 for at in bonus.needs]), _goods(letters, bonus.reward))
            for bonus in pack.structure_bonuses
        ],
        forestry=[
            parts.ForestryStep(_log(letters, step.tree), _goods(letters, step.reward), step.scores_height or 0)
            for step in pack.forestry
        ],
        demands=[parts.Demand(_ways(letters, demand.cost), list(demand.spots)) for demand in pack.demands],
        favors=[objective(favor.hp, favor.needs) for favor in pack.favors],
        goals=[objective(GOAL_HP, goal.needs) for goal in pack.goals],
        normal=_side(pack.solo.normal),
        hard=_side(pack.solo.hard),
        rain_feeds_all=pack.rules.rain_feeds == "all",
        reopens_again=pack.rules.reopen == "again",
        solo_favors_score=pack.rules.solo_favors_score,
    )


def _species(letters: str, letter: str | None) -> int:
    return ANY_SPECIES if letter is None else letters.index(letter)


def _log(letters: str, wood: str) -> int:
    return parts.log(letters.index(wood[0]), int(wood[1]))


def _goods(letters: str, goods: spec.Gain) -> parts.Goods:
    options = [_goods(letters, option) for option in goods.one_of] if isinstance(goods, spec.Reward) else []
    amounts = goods.model_dump(exclude={"logs", "one_of"})
    return parts.Goods([_log(letters, wood) for wood in goods.logs], options=options, **amounts)


def _ways(letters: str, cost: spec.Cost) -> list[parts.Goods]:
    return [
        parts.Goods([_log(letters, wood) for wood in logs], cost.rice, cost.military, cost.research)
        for logs in payments.exact_logs(cost.logs, letters)
    ]


def layout_for(pack: spec.RingyoPack, players: int) -> parts.Layout:
    given = pack.layout(players)
    spots = given.spots or (players - 1 if players > 1 else NO_LIMIT)
    return parts.Layout(given.gifts or gifts_per_round(players), given.demands or TILES, spots)


def _slope(cells: list[Hex], row_costs: list[int], names: list[str], junctions: list[tuple[str, str, str]]) -> Slope:
    own = junction_names([cells])
    trios = [bits.from_members([*map(names.index, trio)]) | (0 if trio in own else ABSENT) for trio in junctions]
    return Slope(len(names), {(cell.row, cell.column): names.index(cell.name) for cell in cells}, row_costs, trios)


def _province(
    letters: str, board: spec.ProvinceBoard, names: list[str], junctions: list[tuple[str, str, str]]
) -> Province:
    def areas(letter: str) -> int:
        return bits.from_members([names.index(cell.name) for cell in cells if cell.letter == letter])

    cells = read_map(board.map)
    slope = _slope(cells, list(board.row_costs), names, junctions)
    province = bare_province(slope, [areas(letter) for letter in letters], slope.cells & ~areas(SITE))
    for index, name in enumerate(names):
        match board.start.get(name, "").split():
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
    ways = _ways(pack.letters, spec.Cost(logs=structure.logs))
    return parts.Structure(structure.kind == "farm", ways, structure.hp, row == 1, bits.from_members(unlocked_by))


def _condition(letters: str, areas: list[str], need: spec.AnyNeed) -> Condition:
    if not isinstance(need, spec.Need):
        counts, given = (ANY_OF, need.any_of) if isinstance(need, spec.AnyOf) else (ALL_OF, need.all_of)
        inner = [_condition(letters, areas, part) for part in given]
        return Condition(counts, 0, ANY_SPECIES, 1, 1 if counts == ANY_OF else len(given), NO_LIMIT, inner)
    condition = Condition(
        getattr(conditions, need.count.upper()),
        areas_in_rows(areas, need.rows),
        _species(letters, need.species),
        need.min_height or need.min_length or 1,
        need.at_least or 0,
        NO_LIMIT if need.at_most is None else need.at_most,
        [],
    )
    if need.next_to:
        condition.next_to = getattr(conditions, need.next_to.upper())
        condition.next_to_species = _species(letters, need.next_to_species)
    return condition


def areas_in_rows(areas: list[str], rows: tuple[str, ...] | None) -> int:
    """The set of the areas in these rows, or for None in every row."""
    return sum(1 << at for at, name in enumerate(areas) if name[0] in rows) if rows else (1 << len(areas)) - 1


def _side(side: spec.SoloSide) -> parts.SoloSide:
    links = [0] * PLACES
    for one, other in side.links:
        links[one] |= bits.bit(other)
        links[other] |= bits.bit(one)
    return parts.SoloSide(links, side.diplomat_penalty)
