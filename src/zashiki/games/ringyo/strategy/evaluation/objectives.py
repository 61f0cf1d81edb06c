"""How far a province is from a favor or a goal. Compiled."""

from typing import Final

from mypy_extensions import i64

from zashiki.base.bits import count
from zashiki.games.ringyo.rules import needs
from zashiki.games.ringyo.rules.components import Objective
from zashiki.games.ringyo.rules.conditions import (
    ALL_OF,
    ANY_OF,
    FLOODS,
    FORESTRY,
    GROVE,
    LOGS,
    PADDIES,
    RESEARCH,
    TREES,
    WOOD,
    Condition,
)
from zashiki.games.ringyo.rules.daimyo import Daimyo
from zashiki.games.ringyo.rules.province import Province
from zashiki.games.ringyo.strategy.evaluation.units import UNIT

OUT_OF_REACH: Final = 30 * UNIT
# Less than a structure really takes, since it also scores its own HP.
_STRUCTURE_WORK: Final = 2 * UNIT


def work_for(objective: Objective, daimyo: Daimyo) -> i64:
    """Roughly the actions that would make it hold; 0 only if it does."""
    work: i64 = 0
    for condition in objective.needs:
        work += _work(condition, daimyo)
    return min(work, OUT_OF_REACH)


def _work(condition: Condition, daimyo: Daimyo) -> i64:
    if condition.counts <= GROVE:
        return _work_on_land(condition, daimyo.province)
    if condition.counts < ANY_OF:
        return _work_on_stores(condition, needs.measure(condition, daimyo, daimyo.province))
    work: i64 = 0 if condition.counts == ALL_OF else OUT_OF_REACH
    for part in condition.parts:
        work = work + _work(part, daimyo) if condition.counts == ALL_OF else min(work, _work(part, daimyo))
    return work


def _work_on_stores(condition: Condition, found: i64) -> i64:
    if found > condition.at_most:
        return OUT_OF_REACH if condition.counts == FORESTRY else UNIT * (found - condition.at_most) // 2
    lacking = max(condition.at_least - found, 0)
    if condition.counts == LOGS:
        return UNIT * lacking * (condition.min_height + 1)
    if condition.counts == WOOD:
        return 3 * UNIT * lacking // 2
    return UNIT * lacking * (3 if condition.counts in (RESEARCH, FORESTRY) else 1)


def _work_on_land(condition: Condition, province: Province) -> i64:
    found = condition.measure(province, condition.min_height)
    if found > condition.at_most:
        can_be_cleared = condition.counts >= FLOODS
        return UNIT * (found - condition.at_most) if can_be_cleared else OUT_OF_REACH
    lacking = condition.at_least - found
    if lacking <= 0:
        return 0
    areas = condition.counted_areas(province)
    if condition.counts == FLOODS:
        return 3 * UNIT * lacking
    if condition.counts == PADDIES:
        return UNIT * (lacking + 2 * max(lacking - count(areas & province.floods), 0))
    if condition.counts < TREES:
        return _STRUCTURE_WORK * lacking if count(areas) >= condition.at_least else OUT_OF_REACH
    if count(areas & ~province.paddies & ~province.fortresses) < condition.at_least:
        return OUT_OF_REACH
    # Each missing tree takes one action for every height that it has yet to reach.
    for height in range(1, condition.min_height):
        lacking += max(condition.at_least - condition.measure(province, height), 0)
    return UNIT * lacking
