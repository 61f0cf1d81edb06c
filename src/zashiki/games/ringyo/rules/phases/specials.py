"""The special actions that need no worker; spending a favor is in `solo`. Compiled."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import bit, has, lowest
from zashiki.games.ringyo.rules.components import LONGEST, Components, log
from zashiki.games.ringyo.rules.daimyo import NO_TILE, Daimyo
from zashiki.games.ringyo.rules.moves import (
    EXPAND,
    FORESEE,
    HIRE,
    JOIN,
    LAND,
    SPLIT,
    SPLITS,
    TALLIES,
    WHOLES,
    move,
    tallied,
)

JOIN_RICE: Final = 1
HIRE_RICE: Final = 2
EXPAND_MILITARY: Final = 3
FORESEE_RESEARCH: Final = 1

_SIGNS: Final = 0x8080808080


def includes(tally: i64, part: i64) -> bool:
    """Whether one tally holds all of another. Each byte's top bit survives the subtraction if it had enough."""
    return ((tally | _SIGNS) - part) & _SIGNS == _SIGNS


def can_expand(daimyo: Daimyo) -> bool:
    has_tile = daimyo.lands_drawn < len(daimyo.land_pile)
    return daimyo.military >= EXPAND_MILITARY and has_tile and daimyo.province.free_sites() != 0


def list_specials(moves: vec[i64], parts: Components, daimyo: Daimyo, before_weather: bool) -> vec[i64]:
    for species in range(parts.species):
        tally = daimyo.tally(species)
        if tally:
            moves = _list_splits_and_joins(moves, species, tally, daimyo.rice >= JOIN_RICE)
    if before_weather and daimyo.rice >= HIRE_RICE:
        moves = append(moves, move(HIRE))
    if can_expand(daimyo):
        moves = append(moves, move(EXPAND))
    if before_weather and daimyo.research >= FORESEE_RESEARCH:
        for card in range(parts.weather_per_round):
            if not has(daimyo.foreseen, card):
                moves = append(moves, move(FORESEE, card))
    return moves


def _list_splits_and_joins(moves: vec[i64], species: i64, tally: i64, may_join: bool) -> vec[i64]:
    for way in range(SPLITS):
        if tallied(tally, WHOLES[way]):
            moves = append(moves, move(SPLIT, species, way))
    if may_join:
        for way in range(len(TALLIES)):
            if includes(tally, TALLIES[way]):
                moves = append(moves, move(JOIN, species, way))
    return moves


def list_sites(moves: vec[i64], daimyo: Daimyo) -> vec[i64]:
    sites = daimyo.province.free_sites()
    while sites:
        moves = append(moves, move(LAND, lowest(sites)))
        sites &= sites - 1
    return moves


def apply_special(daimyo: Daimyo, verb: i64, target: i64, detail: i64) -> None:
    if verb == SPLIT:
        _exchange(daimyo, target, detail, 1)
    elif verb == JOIN:
        daimyo.rice -= JOIN_RICE
        _exchange(daimyo, target, detail, -1)
    elif verb == HIRE:
        daimyo.rice -= HIRE_RICE
        daimyo.villagers += 1
    elif verb == EXPAND:
        daimyo.military -= EXPAND_MILITARY
        daimyo.tile = daimyo.land_pile[daimyo.lands_drawn]
        daimyo.lands_drawn += 1
    elif verb == LAND:
        daimyo.province.add_land(target, daimyo.tile)
        daimyo.tile = NO_TILE
    else:
        daimyo.research -= FORESEE_RESEARCH
        daimyo.foreseen |= bit(target)


def _exchange(daimyo: Daimyo, species: i64, way: i64, sign: i64) -> None:
    """Trades a whole log for its parts, or with a sign of -1 the parts for the whole."""
    logs = daimyo.logs[:]
    logs[log(species, WHOLES[way])] -= sign
    for length in range(1, LONGEST):
        logs[log(species, length)] += sign * tallied(TALLIES[way], length)
    daimyo.logs = logs
