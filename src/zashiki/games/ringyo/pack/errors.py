"""Errors between the parts of a Ringyō pack. They are found in the unvalidated data: see `Model.conflicts`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from zashiki.core.pack import MAX_PARTS
from zashiki.core.ruleset import MAX_PLAYERS
from zashiki.formats.problems import Finding, Path, pick, select, tables
from zashiki.formats.validation import quote
from zashiki.games.ringyo.pack import payments
from zashiki.games.ringyo.pack.hexmap import MAX_CELLS, MAX_JUNCTIONS, SITE, Hex, area_names, junction_names, read_map
from zashiki.games.ringyo.pack.model import MAX_ALTERNATIVES, MAX_SPECIES
from zashiki.games.ringyo.rules.decks import gifts_per_round

Data = dict[str, Any]
# Each key that names a species, with the pattern that leads from it to the names.
_NAMING_SPECIES = {"species": "", "next_to_species": "", "tree": "", "logs": ".*", "lands": ".*"}
_REPLACED = {
    "provinces": ("province", "provinces"),
    "structure_boards": ("structures", "structure_bonuses"),
    "forestry_tracks": ("forestry",),
}


def find(data: Data) -> Iterator[Finding]:
    letters = [key for key in pick(data, "species", dict) or () if re.fullmatch("[A-Z]", str(key))]
    yield from _provinces(data, letters)
    for path, table in tables(data) if letters else ():
        for key in filter(_NAMING_SPECIES.__contains__, table):
            for place, wood in select(table, key + _NAMING_SPECIES[key], str, path):
                if re.fullmatch("[A-Z][1-5]?", wood) and wood[0] not in letters:
                    yield place, _no_species(wood[0], letters)
    yield from _decks(data)
    yield from _replaced_keys(data)
    yield from _structures((), data, "structure_bonuses")
    for path, board in select(data, "setup.structure_boards.*", dict):
        yield from _structures(path, board, "bonuses")
    yield from _costs(data, "".join(letters[:MAX_SPECIES]))
    for deck in ("favors", "goals"):
        for path, needs in select(data, f"{deck}.*.needs", list):
            if (parts := sum(1 for _ in tables(needs))) > MAX_PARTS:
                yield path, f"has {parts:,} parts; the limit is {MAX_PARTS}"


def _no_species(letter: str, letters: list[str]) -> str:
    return f"{letter!r} is not one of the species {', '.join(letters)}"


def _listed(data: Data, kind: str) -> bool:
    return (pick(data, "setup", dict) or {}).get(kind) is not None


def _replaced_keys(data: Data) -> Iterator[Finding]:
    for kind, keys in _REPLACED.items():
        for key in filter(data.get, keys) if _listed(data, kind) else ():
            yield (key,), f"would never be played, since one of 'setup.{kind}' is dealt: move it there or remove it"


def _provinces(data: Data, letters: list[str]) -> Iterator[Finding]:
    given = [key for key in ("province", "provinces") if data.get(key) is not None]
    if len(given) > 1 or not (given or _listed(data, "provinces")):
        yield (), "give 'province' or 'provinces', not both" if given else "'province' is missing"
    for path, board in islice(select(data, "setup.provinces.*", dict), MAX_ALTERNATIVES):
        with suppress(ValueError):
            yield from _board(path, board, read_map(pick(board, "map", str) or ""), letters)
    maps: list[list[Hex]] = []
    for path, board in [*select(data, "province", dict), *select(data, "provinces.*", dict)][: MAX_PLAYERS + 1]:
        with suppress(ValueError):  # The map's own check reports that.
            maps.append(read_map(pick(board, "map", str) or ""))
            yield from _board(path, board, maps[-1], letters)
    for what, number, limit in (
        ("names of areas and sites", len(area_names(maps)), MAX_CELLS),
        ("junctions", len(junction_names(maps)), MAX_JUNCTIONS),
    ):
        if number > limit:
            yield ("provinces",), f"have {number} different {what} between them; the limit is {limit}"


def _board(path: Path, board: Data, cells: list[Hex], letters: list[str]) -> Iterator[Finding]:
    areas = {cell.name: cell.letter for cell in cells if cell.letter != SITE}
    for name, letter in areas.items():
        if letters and letter not in letters:
            yield (*path, "map"), f"on {name}, {_no_species(letter, letters)}"
    for name in pick(board, "start", dict) or ():
        if name not in areas:
            how = "rows are lettered from the top, and cells counted from the left"
            yield (*path, "start"), f"{quote(name)} is not an area with land on the map ({how})"


def _decks(data: Data) -> Iterator[Finding]:
    gifts, demands, weather = (pick(data, deck, list) for deck in ("gifts", "demands", "weather"))
    per_round = pick(data, "weather_per_round", int) or 0
    if weather is not None and len(weather) < per_round:
        yield ("weather",), f"a round needs {quote(per_round)} cards, not {len(weather)}"
    for key in ("gifts", "demands"):
        for path, _ in select(data, f"players.1.{key}", int):
            yield path, "the solo board fixes this; only 'spots' can be set for one player"
    offers = {}
    for players in range(1, MAX_PLAYERS + 1):
        offers[players] = pick(data, f"players.{players}.gifts", int) or gifts_per_round(players)
        if 0 < offers[players] < players:
            yield ("players", str(players), "gifts"), f"each player takes one, so it should be at least {players}"
        for path, tiles in select(data, f"players.{players}.demands", int):
            if demands and tiles > len(demands):
                yield path, f"the pack has {len(demands)} demands, so {quote(tiles)} cannot be laid out"
    players = max(offers, key=offers.__getitem__)
    if gifts and len(gifts) < offers[players]:
        yield ("gifts",), f"a round for {players} players needs {quote(offers[players])} cards, not {len(gifts)}"


def _structures(at: Path, data: Data, bonuses: str) -> Iterator[Finding]:
    """`data` is the pack, or one of its structure boards."""
    first: dict[tuple[int, int], Path] = {}
    for path, structure in select(data, "structures.*", dict, at):
        row, column = pick(structure, "row", int), pick(structure, "column", int)
        if row and column and first.setdefault((row, column), path) != path:
            other = int(first[row, column][-1]) + 1
            yield path, f"structure {other} already lies in row {quote(row)}, column {quote(column)}"
    structures = data.get("structures", [])
    for path, number in select(data, f"{bonuses}.*.needs.*", int, at):
        if isinstance(structures, list) and number > len(structures):
            yield (
                path[:-1],
                f"there is no structure {quote(number)}; the {'board' if at else 'pack'} has {len(structures)}",
            )


def _costs(data: Data, letters: str) -> Iterator[Finding]:
    total = 0
    patterns = ("structures.*.logs", "setup.structure_boards.*.structures.*.logs", "demands.*.cost.logs")
    for path, logs in (found for pattern in patterns for found in select(data, pattern, list)):
        woods = [wood for _, wood in select(logs[:10], "*", str) if re.fullmatch(".[1-5]", wood)]
        ways = payments.count_ways(woods, letters) if letters else 1
        if ways > payments.MAX_WAYS:
            yield path, f"can be paid in {ways:,} ways; the limit is {payments.MAX_WAYS:,}, so name more species"
        else:
            total += ways
    if total > payments.MAX_WAYS_IN_ALL:
        yield (), f"the costs can be paid in {total:,} ways in all; the limit is {payments.MAX_WAYS_IN_ALL:,}"
