"""Judging what a favor or a goal needs of a seat. Compiled.

The province is a separate argument, so that a bot can pass one that sampled weather has changed.
"""

from mypy_extensions import i64

from zashiki.games.ringyo.rules.components import Objective, length_of, species_of
from zashiki.games.ringyo.rules.conditions import (
    ANY_OF,
    ANY_SPECIES,
    FORESTRY,
    GROVE,
    LOGS,
    MILITARY,
    RESEARCH,
    RICE,
    Condition,
)
from zashiki.games.ringyo.rules.daimyo import Daimyo
from zashiki.games.ringyo.rules.province import Province


def all_met(objective: Objective, daimyo: Daimyo, province: Province) -> bool:
    for condition in objective.needs:
        if not is_met(condition, daimyo, province):
            return False
    return True


def is_met(condition: Condition, daimyo: Daimyo, province: Province) -> bool:
    return condition.at_least <= measure(condition, daimyo, province) <= condition.at_most


def measure(condition: Condition, daimyo: Daimyo, province: Province) -> i64:
    """The number that the condition's bounds apply to. For ANY_OF and ALL_OF, how many of the parts are met."""
    counts = condition.counts
    if counts <= GROVE:
        return condition.measure(province, condition.min_height)
    if counts <= RESEARCH:
        return daimyo.rice if counts == RICE else daimyo.military if counts == MILITARY else daimyo.research
    if counts == FORESTRY:
        return daimyo.studied
    found: i64 = 0
    if counts >= ANY_OF:
        for part in condition.parts:
            if is_met(part, daimyo, province):
                found += 1
        return found
    for kind in range(len(daimyo.logs)):
        suits = condition.species in (ANY_SPECIES, species_of(kind))
        if suits and length_of(kind) >= condition.min_height:
            found += daimyo.logs[kind] if counts == LOGS else daimyo.logs[kind] * length_of(kind)
    return found
