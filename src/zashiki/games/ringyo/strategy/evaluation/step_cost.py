"""How much slower a search step is than on the standard pack, estimated from sizes alone. Compiled.

A search charges its budget this much for each step, so one effort takes about the same time with any pack and still
gives the same answer on every machine. The weights are roughly nanoseconds on the machine that they were measured on.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, members
from zashiki.games.ringyo.rules import scoring, solo
from zashiki.games.ringyo.rules.components import Goods
from zashiki.games.ringyo.rules.conditions import GROVE, NOTHING, Condition
from zashiki.games.ringyo.rules.decks import GOALS
from zashiki.games.ringyo.rules.table import Tabletop

_STANDARD_STEP: Final = 4000
_BASE: Final = 1000
_PER_AREA: Final = 60
_PER_STRUCTURE: Final = 110
_PER_CONDITION: Final = 20
_MOST_FOR_FAVORS: Final = 16_000


def favors_to_plan_for(table: Tabletop, seat: i64) -> i64:
    """The seat's hand or, if that would slow every step too much, the most valuable favors that fit the limit."""
    daimyo, favors = table.seats[seat], table.parts.favors
    chosen: i64 = 0
    room: i64 = _MOST_FOR_FAVORS
    for _, favor in sorted([(-favors[held].hp, held) for held in members(daimyo.favors)]):
        weight = _needs_weight(favors[favor].needs, count(daimyo.province.land))
        if weight <= room:
            chosen |= bit(favor)
            room -= weight
    return chosen


def step_cost(table: Tabletop, seat: i64, favors: i64) -> i64:
    """At least 1, which it always is on the standard pack. `favors` are from `favors_to_plan_for`."""
    parts, areas = table.parts, count(table.seats[seat].province.land)
    weight = _BASE + _PER_AREA * areas
    for structure in parts.structures:
        weight += _PER_STRUCTURE + _ways_weight(structure.ways)
    for tile in range(table.tiles):
        weight += _ways_weight(table.demand(tile).ways)
    for favor in members(favors if scoring.favors_score(table) else 0):
        weight += _needs_weight(parts.favors[favor].needs, areas)
    for ahead in range(min(GOALS - table.goals_gone, 2) if table.players == 1 else 0):
        weight += _needs_weight(solo.goal(table, ahead).needs, areas)
    return max(weight // _STANDARD_STEP, 1)


def _ways_weight(ways: vec[Goods]) -> i64:
    """Small, since the ways of paying are tried once for all the steps from a position."""
    return len(ways) * len(ways[0].logs)


def _needs_weight(conditions: vec[Condition], areas: i64) -> i64:
    """A grove or a `next_to` walks over the areas, and the evaluation measures a condition once for each height."""
    weight: i64 = 0
    for condition in conditions:
        walks: i64 = (2 if condition.counts == GROVE else 0) + (0 if condition.next_to == NOTHING else 1)
        weight += (_PER_CONDITION + walks * areas) * (1 + condition.min_height) + _needs_weight(condition.parts, areas)
    return weight
