"""What is playable in a Ringyō pack but probably not meant."""

from collections.abc import Callable, Iterator
from itertools import permutations

from zashiki.base import bits
from zashiki.base.english import counted, listing
from zashiki.core.ruleset import MAX_PLAYERS
from zashiki.formats.problems import Finding, Path
from zashiki.formats.validation import repeats
from zashiki.games.ringyo.pack import setup
from zashiki.games.ringyo.pack.compile import areas_in_rows, components
from zashiki.games.ringyo.pack.hexmap import SITE, read_map
from zashiki.games.ringyo.pack.model import AREA_COUNTS, AnyNeed, AnyOf, Cost, Need, Needs, RingyoPack
from zashiki.games.ringyo.pack.notation import Notation, notation
from zashiki.games.ringyo.rules.components import Components, SoloSide
from zashiki.games.ringyo.rules.geometry import ABSENT
from zashiki.games.ringyo.rules.solo import FIRST_OUTER, PLACES
from zashiki.games.ringyo.rules.table import CENTRE, INNER

# For each kind of board that set-up deals: the keys of an ordinary pack that it fills, and their paths within it.
_WITHIN: dict[str, dict[str | int, Path]] = {
    "province": {"province": ()},
    "structure_board": {"structures": ("structures",), "structure_bonuses": ("bonuses",)},
    "forestry_track": {"forestry": ("steps",)},
}


def find(pack: RingyoPack) -> Iterator[Finding]:
    """Each board that set-up can deal is tried in turn. A fault that only some of them cause names those."""
    everywhere = dict.fromkeys(_ordinary(setup.dealt(pack, setup.Boards())))
    for kind, within in _WITHIN.items():
        boards = setup.alternatives(pack, kind)
        if not boards:
            continue
        found = [dict.fromkeys(_ordinary(dealt)) for _, dealt in setup.each_dealt(pack, kind)]
        shared = {each for each in set(found[0]).intersection(*found) if each[0][0] not in within}
        everywhere = {each: None for each in everywhere if each in shared}
        for index, board in enumerate(boards):
            for path, message in (each for each in found[index] if each not in shared):
                place = ("setup", f"{kind}s", index, *within[path[0]], *path[1:]) if path[0] in within else path
                yield place, f"{message} ({kind.replace('_', ' ')} “{board.name}”)"
        for name in repeats([board.name for board in boards]):
            yield ("setup", f"{kind}s"), f"two are called “{name}”, so players cannot tell which was dealt"
    yield from everywhere


def _ordinary(pack: RingyoPack) -> Iterator[Finding]:
    parts, names = components(pack), notation(pack)
    for index in range(len(pack.boards)):
        yield from _province(pack, parts, names, index)
    if not any(gain.samurai + gain.artisan for gain in pack.gains):
        yield ("start",), "neither it nor any reward gives an artisan or a samurai, so nothing can be built"
    unlocked = _closure(
        0, lambda built: bits.from_members([at for at, item in enumerate(parts.structures) if item.is_unlocked(built)])
    )
    for index in range(len(pack.structures)):
        if not bits.has(unlocked, index):
            yield ("structures", index), "can never be unlocked: no chain of structures joins it to row 1"
    spots = parts.layouts[MAX_PLAYERS - 1].spots
    yield from _species(pack)
    yield from _rewards(pack)
    for index, structure in enumerate(pack.structures):
        if not structure.logs:
            yield ("structures", index, "logs"), "there are none, so it takes no wood to build"
    for index, demand in enumerate(pack.demands):
        if demand.cost == Cost():
            yield ("demands", index, "cost"), "is empty, so the demand can be fulfilled for nothing"
        if demand.spots and not any(demand.spots):
            yield ("demands", index, "spots"), "are all worth 0 HP"
        if len(demand.spots) < spots:
            yield ("demands", index, "spots"), f"four players would use {spots}, and it has {len(demand.spots)}"
    for index, favor in enumerate(pack.favors):
        if not favor.hp:
            yield ("favors", index, "hp"), "is 0, so the favor scores nothing"
    for deck in ("favors", "goals"):
        for index, card in enumerate(getattr(pack, deck)):
            if not card.needs:
                yield (deck, index, "needs"), "there are none, so it always holds"
            yield from _all_of(parts, names, (deck, index, "needs"), card.needs)
    yield from _solo(("solo", "normal", "links"), parts.normal)
    yield from _solo(("solo", "hard", "links"), parts.hard)


def _species(pack: RingyoPack) -> Iterator[Finding]:
    first: dict[str, str] = {}
    for letter, name in pack.species.items():
        other = first.setdefault(" ".join(name.casefold().split()), letter)
        if other != letter:
            yield ("species",), f"{other} and {letter} are both called {name}, so players cannot tell them apart"


def _rewards(pack: RingyoPack) -> Iterator[Finding]:
    """A forestry step may have no reward, since it can still score trees or lead to the next step."""
    for path, reward in pack.rewards.items():
        if reward.is_empty and path[0] in ("gifts", "structure_bonuses"):
            yield path, "is empty, so it gives nothing"
        elif any(option.is_empty for option in reward.one_of):
            yield path, "one of its options gives nothing"
        elif repeats(reward.one_of):
            yield path, "two of its options are the same"


def _closure(found: int, more: Callable[[int], int]) -> int:
    """Adds `more(found)` to a set until it stops growing."""
    while (grown := found | more(found)) != found:
        found = grown
    return found


def _province(pack: RingyoPack, parts: Components, names: Notation, index: int) -> Iterator[Finding]:
    board, province = pack.boards[index], parts.provinces[index]
    path: Path = ("province",) if pack.province else ("provinces", index)
    cells, slope, which = read_map(board.map), province.slope, "" if pack.province else f" in province {index + 1}"
    letters = [cell.letter for cell in cells]
    for letter, name in pack.species.items():
        if letter not in letters and letter not in pack.lands:
            yield ("species",), f"{name} has no area{which} and no land tile"
    if len(pack.lands) > (sites := letters.count(SITE)):
        yield ("lands",), f"{counted(len(pack.lands), 'tile')}, but the map has {counted(sites, 'site')}{which}"
    if len(board.row_costs) > cells[-1].row + 1:
        yield (*path, "row_costs"), f"there are {len(board.row_costs)}, for {counted(cells[-1].row + 1, 'row')}"
    worked = _union([trio for trio in slope.junctions if not trio & ABSENT])
    if not any(trio & ~province.land == 0 for trio in slope.junctions):
        yield (*path, "map"), "no three areas all touch, so no worker can be placed"
    elif idle := province.land & ~worked:
        yield (*path, "map"), f"no junction touches {listing(names.names(idle))}, so no worker can act there"
    if cut_off := slope.cells & ~_closure(province.land, slope.touching):
        yield (*path, "map"), f"no land can ever reach {listing(names.names(cut_off))}"


def _union(sets: list[int]) -> int:
    return bits.from_members([member for members in sets for member in bits.members(members)])


def _all_of(parts: Components, names: Notation, path: Path, needs: Needs) -> Iterator[Finding]:
    """Checks each need, and whether two that count the same thing contradict each other."""
    for index, need in enumerate(needs):
        yield from _any_need(parts, names, (*path, index), need)
    for low, high in permutations([need for need in needs if isinstance(need, Need)], 2):
        if high.at_most is not None and (low.at_least or 0) > high.at_most and _counted(low) == _counted(high):
            yield path, f"can never all hold: one asks for at least {low.at_least}, and another at most {high.at_most}"
            return


def _counted(need: Need) -> dict[str, object]:
    return need.model_dump(exclude={"at_least", "at_most"})


def _any_need(parts: Components, names: Notation, path: Path, need: AnyNeed) -> Iterator[Finding]:
    if isinstance(need, Need):
        yield from _need(parts, names, path, need)
    elif isinstance(need, AnyOf):
        for index, option in enumerate(need.any_of):
            yield from _any_need(parts, names, (*path, "any_of", index), option)
    else:
        yield from _all_of(parts, names, (*path, "all_of"), need.all_of)


def _need(parts: Components, names: Notation, path: Path, need: Need) -> Iterator[Finding]:
    absent = sorted(set(need.rows or ()) - {name[0] for name in names.areas})
    least, most = need.at_least or 0, _most(parts, names, need) if need.at_least else None
    if absent:
        yield (*path, "rows"), f"the map has no row {listing(absent, 'or')}"
    elif need.at_most is not None and least > need.at_most:
        yield path, "can never hold, since its minimum is above its maximum"
    elif most is not None and least > most:
        yield path, f"can never hold: it needs {least}, and this pack allows {most or 'none'}"
    elif not least and need.at_most is None:
        yield path, "always holds"


def _most(parts: Components, names: Notation, need: Need) -> int | None:
    """A count that no seat can exceed, if there is one."""
    pack = names.pack
    if need.count not in AREA_COUNTS:
        return len(pack.forestry) if need.count == "forestry" else None
    rows = areas_in_rows(names.areas, need.rows)
    tiles = pack.lands.count(need.species) if need.species else len(pack.lands)
    most = 0
    for province in parts.provinces:
        land = province.woods[pack.letters.index(need.species)] if need.species else province.land
        most = max(most, bits.count(land & rows) + min(tiles, bits.count(province.slope.cells & ~province.land & rows)))
    if need.count in ("farms", "fortresses"):
        return min(most, sum(item.is_farm == (need.count == "farms") for item in parts.structures))
    return min(most, 1 if need.species else len(pack.species)) if need.count == "species" else most


def _solo(path: Path, side: SoloSide) -> Iterator[Finding]:
    """The samurai leaves the centre for a face-up place, and only a goal, scored at an outer one, brings him back."""

    def onward(places: int) -> int:
        return _union([side.links[place] for place in bits.members(places)]) & ~bits.bit(CENTRE)

    reached = _closure(side.links[CENTRE] & INNER, onward)
    if lost := [place for place in range(1, PLACES) if not bits.has(reached, place)]:
        yield path, f"none leads to place {listing(lost, 'or')} from the centre"
    for place in bits.members(reached & INNER):
        if not _closure(bits.bit(place), onward) >> FIRST_OUTER:
            yield path, f"place {place} is a dead end: from it the samurai can reach no outer place to score a goal"
