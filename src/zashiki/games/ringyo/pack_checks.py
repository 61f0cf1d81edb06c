"""Checks that look across a Ringyō pack: what cannot be played, and what is probably not meant."""

from collections.abc import Iterable, Iterator

from zashiki.core.schema import quote, repeats
from zashiki.core.words import counted
from zashiki.games.ringyo.hexmap import SITE, read_map
from zashiki.games.ringyo.pack import Favor, Goal, Need, RingyoPack


def problems(pack: RingyoPack) -> Iterator[str]:
    for place, letter in _species_named(pack):
        if letter not in pack.species:
            yield f"{place}: {letter!r} is not one of the species {', '.join(pack.species)}"
    areas = [cell.name for cell in read_map(pack.province.map) if cell.letter != SITE]
    for name in pack.province.start:
        if name not in areas:
            yield f"province, start: {quote(name)} is not an area with land on the map"
    if len(pack.weather) < 5 * pack.weather_per_round:
        yield f"weather: five rounds need {5 * pack.weather_per_round} cards, not {len(pack.weather)}"
    for spot in repeats(f"row {item.row}, column {item.column}" for item in pack.structures):
        yield f"structures: two lie in {spot}"
    for number, bonus in enumerate(pack.structure_bonuses, 1):
        if max(bonus.needs) > len(pack.structures):
            yield f"structure_bonus {number}, needs: there is no structure {max(bonus.needs)}"


def warnings(pack: RingyoPack) -> Iterator[str]:
    cells = read_map(pack.province.map)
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
                yield f"{kind} {number}, need {index}", need


def _species_named(pack: RingyoPack) -> Iterator[tuple[str, str]]:
    """Each species letter that the pack uses, with its place."""
    named: dict[str, Iterable[Iterable[str]]] = {
        "land {}": [[letter] for letter in pack.lands],
        "gift {}, reward, logs": [gift.reward.logs for gift in pack.gifts],
        "weather {}, species": [card.species or "" for card in pack.weather],
        "forecast {}, species": [card.species for card in pack.forecasts],
        "structure {}, logs": [structure.logs for structure in pack.structures],
        "structure_bonus {}, reward, logs": [bonus.reward.logs for bonus in pack.structure_bonuses],
        "forestry {}, tree": [[step.tree] for step in pack.forestry],
        "forestry {}, reward, logs": [step.reward.logs for step in pack.forestry],
        "demand {}, cost, logs": [demand.cost.logs for demand in pack.demands],
        "start, logs": [pack.start.logs],
    }
    for place, items in named.items():
        for number, woods in enumerate(items, 1):
            yield from ((place.format(number), wood[0]) for wood in woods)
    yield from (
        (f"province, map, {cell.name}", cell.letter) for cell in read_map(pack.province.map) if cell.letter != SITE
    )
    yield from ((f"{place}, species", need.species) for place, need in _needs(pack) if need.species)
