"""The Province phase: placing workers, and their eight actions. Compiled."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import bit, has, lowest
from zashiki.games.ringyo.rules.components import Components, log
from zashiki.games.ringyo.rules.daimyo import Daimyo
from zashiki.games.ringyo.rules.moves import (
    ARTISAN,
    BUILD,
    CUT,
    GREEN,
    GROW,
    HARVEST,
    MUSTER,
    PADDY,
    PLACE,
    PLANT,
    STUDY,
    VILLAGER,
    YELLOW,
    move,
    target_of,
)

MUSTERED: Final = 2


def actions_of(worker: i64) -> i64:
    return 1 if worker == VILLAGER else 3 if worker == GREEN else 2


def last_action(worker: i64) -> i64:
    """A worker knows the actions from PLANT to this one."""
    return HARVEST if worker == VILLAGER else BUILD if worker == ARTISAN else STUDY


def is_open(daimyo: Daimyo, junction: i64) -> bool:
    province = daimyo.province
    return province.slope.junctions[junction] & ~province.land == 0 and not daimyo.has_taken(junction)


def areas_for(parts: Components, daimyo: Daimyo, action: i64) -> i64:
    """Where an action other than BUILD can be done, by a worker who knows it and is in reach."""
    province = daimyo.province
    if action == PLANT:
        return province.empty() | province.floods
    if action == GROW:
        return province.trees & ~province.tall5
    if action == CUT:
        return province.trees
    if action == HARVEST:
        return province.paddies
    if action == PADDY:
        return province.floods
    if action == MUSTER:
        return province.fortresses
    if daimyo.studied == len(parts.forestry):
        return 0
    step = parts.forestry[daimyo.studied]
    return province.woods[step.species] & province.at_least(step.height) & ~province.at_least(step.height + 1)


def is_available(parts: Components, daimyo: Daimyo, structure: i64) -> bool:
    """Unlocked and not yet built."""
    return not has(daimyo.built, structure) and parts.structures[structure].is_unlocked(daimyo.built)


def plots_for(parts: Components, daimyo: Daimyo, structure: i64) -> i64:
    """The areas that could hold a structure, whatever it costs."""
    province = daimyo.province
    return province.paddies & ~province.farms if parts.structures[structure].is_farm else province.empty()


def list_placements(moves: vec[i64], daimyo: Daimyo) -> vec[i64]:
    """For speed, the open junctions are found for the first kind of worker and copied for the others."""
    start = len(moves)
    end = start
    for worker in range(GREEN + 1):
        if not daimyo.unplaced(worker):
            continue
        for index in range(start, end):
            moves = append(moves, move(PLACE, target_of(moves[index]), worker))
        if end == start:
            for junction in range(len(daimyo.province.slope.junctions)):
                if is_open(daimyo, junction):
                    moves = append(moves, move(PLACE, junction, worker))
            end = len(moves)
    return moves


def list_actions(moves: vec[i64], parts: Components, daimyo: Daimyo) -> vec[i64]:
    if daimyo.actions == 0:
        return moves
    for action in range(last_action(daimyo.worker) + 1):
        if action == BUILD:
            moves = _list_builds(moves, parts, daimyo)
            continue
        areas = areas_for(parts, daimyo, action) & daimyo.reach
        while areas:
            moves = append(moves, move(action, lowest(areas)))
            areas &= areas - 1
    return moves


def _list_builds(moves: vec[i64], parts: Components, daimyo: Daimyo) -> vec[i64]:
    for structure in range(len(parts.structures)):
        if not is_available(parts, daimyo, structure):
            continue
        ways = parts.structures[structure].ways
        for way in range(len(ways)):
            areas = plots_for(parts, daimyo, structure) & daimyo.reach if daimyo.can_pay(ways[way]) else i64(0)
            while areas:
                if daimyo.rice >= daimyo.province.slope.row_costs[lowest(areas)]:
                    moves = append(moves, move(BUILD, lowest(areas), structure, way))
                areas &= areas - 1
    return moves


def place(daimyo: Daimyo, worker: i64, junction: i64) -> None:
    start_turn(daimyo, worker)
    daimyo.take(junction)
    daimyo.reach = daimyo.province.slope.junctions[junction]


def start_turn(daimyo: Daimyo, worker: i64) -> None:
    """Takes a worker from the supply. Separate from `place`, so that a bot can choose the junction last."""
    if worker == VILLAGER:
        daimyo.villagers -= 1
    elif worker == ARTISAN:
        daimyo.artisans -= 1
    elif worker == YELLOW:
        daimyo.yellow -= 1
    else:
        daimyo.green -= 1
    daimyo.worker = worker
    daimyo.actions = actions_of(worker)


def act(parts: Components, daimyo: Daimyo, action: i64, area: i64, structure: i64, way: i64 = 0) -> None:
    province = daimyo.province
    daimyo.actions -= 1
    daimyo.reach &= ~bit(area)
    if action == PLANT:
        province.plant(bit(area))
    elif action == GROW:
        province.grow(bit(area))
    elif action == CUT:
        daimyo.store(log(province.species(area), province.height(area)))
        province.clear(bit(area))
    elif action == HARVEST:
        daimyo.rice += province.rice(bit(area))
    elif action == PADDY:
        province.floods &= ~bit(area)
        province.paddies |= bit(area)
    elif action == BUILD:
        _build(parts, daimyo, structure, area, way)
    elif action == MUSTER:
        daimyo.military += MUSTERED
    else:
        daimyo.gain(parts.forestry[daimyo.studied].reward)
        daimyo.studied += 1


def _build(parts: Components, daimyo: Daimyo, structure: i64, area: i64, way: i64) -> None:
    province = daimyo.province
    daimyo.pay(parts.structures[structure].ways[way])
    daimyo.rice -= province.slope.row_costs[area]
    if parts.structures[structure].is_farm:
        province.farms |= bit(area)
    else:
        province.fortresses |= bit(area)
    daimyo.built |= bit(structure)
    for bonus in parts.bonuses:
        if has(bonus.needs, structure) and bonus.needs & ~daimyo.built == 0:
            daimyo.gain(bonus.reward)
