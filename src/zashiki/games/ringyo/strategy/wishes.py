"""How far a province is from a favor or a goal. Compiled."""

from typing import Final

from mypy_extensions import i64

from zashiki.core.bits import count
from zashiki.games.ringyo.conditions import FLOODS, PADDIES, TREES, Condition
from zashiki.games.ringyo.parts import Wish
from zashiki.games.ringyo.province import Province
from zashiki.games.ringyo.strategy.units import UNIT

OUT_OF_REACH: Final = 30 * UNIT
# A structure takes more, but it earns its own HP on the way.
_STRUCTURE_WORK: Final = 2 * UNIT


def work_for(wish: Wish, province: Province) -> i64:
    """Roughly the actions that would make it hold; 0 only if it does."""
    work: i64 = 0
    for condition in wish.needs:
        work += _work(condition, province)
    return min(work, OUT_OF_REACH)


def _work(condition: Condition, province: Province) -> i64:
    found = condition.measure(province)
    if found > condition.at_most:
        can_be_cleared = condition.counts >= FLOODS
        return UNIT * (found - condition.at_most) if can_be_cleared else OUT_OF_REACH
    lacking = condition.at_least - found
    if lacking <= 0:
        return 0
    areas = condition.looks_at(province)
    if condition.counts == FLOODS:
        return 3 * UNIT * lacking
    if condition.counts == PADDIES:
        return UNIT * (lacking + 2 * max(lacking - count(areas & province.floods), 0))
    if condition.counts < TREES:
        return _STRUCTURE_WORK * lacking if count(areas) >= condition.at_least else OUT_OF_REACH
    if count(areas & ~province.paddies & ~province.fortresses) < condition.at_least:
        return OUT_OF_REACH
    # Each tree short of each height on the way up is one action.
    for height in range(1, condition.min_height):
        lacking += max(condition.at_least - condition.measure_from(province, height), 0)
    return UNIT * lacking
