"""Checks that look across a Ringyō pack: what cannot be played, and what is probably not meant."""

from collections.abc import Iterable, Iterator

from zashiki.core.ruleset import MAX_PLAYERS
from zashiki.core.schema import quote, repeats
from zashiki.core.words import counted
from zashiki.games.ringyo import payments
from zashiki.games.ringyo.components import layout
from zashiki.games.ringyo.hexmap import MAX_CELLS, MAX_JUNCTIONS, SITE, area_names, junction_names, read_map
from zashiki.games.ringyo.pack import ANY_WOOD, AnyNeed, AnyOf, Favor, Goal, Need, Reward, RingyoPack


def problems(pack: RingyoPack) -> Iterator[str]:
    for place, letter in _species_named(pack):
        if letter not in pack.species and letter != ANY_WOOD:
            yield f"{place}: {letter!r} is not one of the species {', '.join(pack.species)}"
    if bool(pack.province) == bool(pack.provinces):
        yield "give 'province' or 'provinces', not both" if pack.province else "'province' is missing"
    maps = [read_map(board.map) for board in pack.boards]
    for board, cells in zip(pack.boards, maps, strict=True):
        for name in board.start:
            if name not in [cell.name for cell in cells if cell.letter != SITE]:
                yield f"province, start: {quote(name)} is not an area with land on the map"
    if len(area_names(maps)) > MAX_CELLS or len(junction_names(maps)) > MAX_JUNCTIONS:
        yield "provinces: too many different areas or junctions"
    if len(pack.weather) < pack.weather_per_round:
        yield f"weather: a round needs {pack.weather_per_round} cards, not {len(pack.weather)}"
    if pack.layout(1).gifts or pack.layout(1).demands:
        yield "players, 1: only 'spots' can be set"
    for players in range(1, MAX_PLAYERS + 1):
        table = layout(pack, players)
        if not players <= table.gifts <= len(pack.gifts) or table.tiles > len(pack.demands):
            yield f"players, {players}: the gifts or demands do not go round"
    costs = [*(item.logs for item in pack.structures), *(item.cost.logs for item in pack.demands)]
    ways = [payments.count_ways(logs, pack.letters) for logs in costs]
    if max(ways) > payments.MAX_WAYS or sum(ways) > payments.MAX_WAYS_IN_ALL:
        yield "costs can be paid in too many ways"
    for spot in repeats(f"row {item.row}, column {item.column}" for item in pack.structures):
        yield f"structures: two lie in {spot}"
    for number, bonus in enumerate(pack.structure_bonuses, 1):
        if max(bonus.needs) > len(pack.structures):
            yield f"structure_bonus {number}, needs: there is no structure {max(bonus.needs)}"


def warnings(pack: RingyoPack) -> Iterator[str]:
    cells = [cell for board in pack.boards for cell in read_map(board.map)]
    letters = [cell.letter for cell in cells]
    for letter, name in pack.species.items():
        if letter not in letters and letter not in pack.lands:
            yield f"species: {name} has no area and no land tile"
    if len(pack.lands) > letters.count(SITE):
        yield f"lands: {counted(len(pack.lands), 'tile')}, but the map has {counted(letters.count(SITE), 'site')}"
    for number, demand in enumerate(pack.demands, 1):
        if len(demand.spots) < 3:
            yield f"demand {number}, spots: four players would use 3, and it has {len(demand.spots)}"
    rows = {cell.name[0] for cell in cells}
    for place, need in _needs(pack):
        if need.at_most is not None and (need.at_least or 0) > need.at_most:
            yield f"{place}: can never hold, since 'at_least' is above 'at_most'"
        for row in sorted(set(need.rows or ()) - rows):
            yield f"{place}, rows: the map has no row {row}"
    for name, side in (("normal", pack.solo.normal), ("hard", pack.solo.hard)):
        for spot in range(1, 9):
            if not any(spot in link and link[0] != link[1] for link in side.links):
                yield f"solo, {name}, links: none leads to place {spot}"


def _needs(pack: RingyoPack) -> Iterator[tuple[str, Need]]:
    decks: dict[str, tuple[Favor | Goal, ...]] = {"favor": pack.favors, "goal": pack.goals}
    for kind, cards in decks.items():
        for number, card in enumerate(cards, 1):
            for index, need in enumerate(card.needs, 1):
                yield from ((f"{kind} {number}, need {index}", part) for part in _parts(need))


def _parts(need: AnyNeed) -> Iterator[Need]:
    if isinstance(need, Need):
        yield need
    else:
        for part in need.any_of if isinstance(need, AnyOf) else need.all_of:
            yield from _parts(part)


def _logs(reward: Reward) -> list[str]:
    return [wood for gain in (reward, *reward.one_of) for wood in gain.logs]


def _species_named(pack: RingyoPack) -> Iterator[tuple[str, str]]:
    """Each species letter that the pack uses, with its place."""
    named: dict[str, Iterable[Iterable[str]]] = {
        "land {}": [[letter] for letter in pack.lands],
        "gift {}, reward, logs": [_logs(gift.reward) for gift in pack.gifts],
        "weather {}, species": [card.species or "" for card in pack.weather],
        "forecast {}, species": [card.species for card in pack.forecasts],
        "structure {}, logs": [structure.logs for structure in pack.structures],
        "structure_bonus {}, reward, logs": [_logs(bonus.reward) for bonus in pack.structure_bonuses],
        "forestry {}, tree": [[step.tree] for step in pack.forestry],
        "forestry {}, reward, logs": [_logs(step.reward) for step in pack.forestry],
        "demand {}, cost, logs": [demand.cost.logs for demand in pack.demands],
        "start, logs": [_logs(pack.start)],
    }
    for place, items in named.items():
        for number, woods in enumerate(items, 1):
            yield from ((place.format(number), wood[0]) for wood in woods)
    cells = [cell for board in pack.boards for cell in read_map(board.map)]
    yield from ((f"province, map, {cell.name}", cell.letter) for cell in cells if cell.letter != SITE)
    for place, need in _needs(pack):
        yield from ((f"{place}, species", letter) for letter in (need.species, need.next_to_species) if letter)
