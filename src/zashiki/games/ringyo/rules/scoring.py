"""Honor points. Compiled."""

from mypy_extensions import i64

from zashiki.base.bits import bit, count, lowest
from zashiki.games.ringyo.rules import solo
from zashiki.games.ringyo.rules.components import Components
from zashiki.games.ringyo.rules.needs import all_met
from zashiki.games.ringyo.rules.province import Province
from zashiki.games.ringyo.rules.table import Tabletop


def structure_hp(parts: Components, built: i64) -> i64:
    hp: i64 = 0
    while built:
        hp += parts.structures[lowest(built)].hp
        built &= built - 1
    return hp


def tree_hp(parts: Components, province: Province, studied: i64) -> i64:
    hp: i64 = 0
    for step in range(studied):
        if parts.forestry[step].scores_height:
            hp += count(province.at_least(parts.forestry[step].scores_height))
    return hp


def favors_score(table: Tabletop) -> bool:
    return table.players > 1 or table.parts.solo_favors_score


def favor_hp(table: Tabletop, favors: i64, province: Province, seat: i64) -> i64:
    """The HP of the best three of these favors that would hold if the seat had this province."""
    first: i64 = 0
    second: i64 = 0
    third: i64 = 0
    while favors and favors_score(table):
        favor = table.parts.favors[lowest(favors)]
        favors &= favors - 1
        if favor.hp > third and all_met(favor, table.seats[seat], province):
            third = min(favor.hp, second)
            second = min(max(favor.hp, second), first)
            first = max(favor.hp, first)
    return first + second + third


def goal_hp(table: Tabletop) -> i64:
    return solo.GOAL_HP * table.goals_scored


def total(table: Tabletop, seat: i64) -> i64:
    parts, daimyo = table.parts, table.seats[seat]
    public = structure_hp(parts, daimyo.built) + tree_hp(parts, daimyo.province, daimyo.studied) + daimyo.demand_hp
    return public + daimyo.reward_hp + goal_hp(table) + favor_hp(table, daimyo.favors, daimyo.province, seat)


def final_target(table: Tabletop) -> i64:
    return solo.target(table, lowest(table.seats[0].diplomats))


def winners(table: Tabletop) -> i64:
    if table.players == 1:
        return 1 if total(table, 0) > final_target(table) else 0
    leaders: i64 = 0
    best: i64 = -1
    for seat in range(table.players):
        rank = 16 * total(table, seat) + count(table.seats[seat].claimed)  # Spots, 15 at most, only break a tie.
        if rank >= best:
            leaders = bit(seat) | (leaders if rank == best else i64(0))
            best = rank
    return leaders
