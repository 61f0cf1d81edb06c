"""Recognises positions that a search has already reached by another order of steps. Compiled."""

from typing import Final, final

from mypy_extensions import i64

from zashiki.base.rng import Rng
from zashiki.games.ringyo.rules.components import LONGEST, Components
from zashiki.games.ringyo.rules.daimyo import Daimyo
from zashiki.games.ringyo.rules.table import Tabletop
from zashiki.games.ringyo.strategy.evaluation.units import zeros

# Their product is under 2**62, so a hash never overflows.
_MODULUS: Final = 4398046511093
_MULTIPLIER: Final = 1000003


@final
class Transpositions:
    """A hash table that overwrites on a collision: forgetting a position costs only time."""

    def __init__(self, width: i64, parts: Components) -> None:
        self.slots = zeros(min(256 * width, 1 << 19) + 1)
        self.niche: i64 = 0
        """For the position last asked about, a hash of what it has achieved and the logs that it holds."""
        rng = Rng(0)
        self.log_keys = zeros(LONGEST * parts.species)
        for kind in range(len(self.log_keys)):
            self.log_keys[kind] = rng.next()

    def seen(self, table: Tabletop, daimyo: Daimyo, junctions_taken: i64) -> bool:
        """Records the position, and says whether it was there already. Only the number of junctions taken counts."""
        province = daimyo.province
        key: i64 = 0
        for kind in range(len(self.log_keys)):
            key += self.log_keys[kind] * daimyo.logs[kind]
        key = _mix(_mix(_mix(key, daimyo.built), table.claims), daimyo.reward_hp)
        key = _mix(
            key, _bytes(len(daimyo.choices), daimyo.lands_drawn, daimyo.studied, table.samurai, table.goals_gone)
        )
        self.niche = key % _MODULUS
        key = _mix(_mix(_mix(_mix(key, province.land), province.floods), province.paddies), province.farms)
        key = _mix(_mix(_mix(_mix(key, province.fortresses), province.trees), province.tall2), province.tall3)
        key = _mix(_mix(key, province.tall4), province.tall5)
        key = _mix(key, _bytes(daimyo.rice, daimyo.military, daimyo.research, junctions_taken, daimyo.favors_drawn))
        key = _mix(key, _bytes(daimyo.villagers, daimyo.artisans, daimyo.yellow, daimyo.green, daimyo.all_green))
        key = _mix(key, table.closed | (table.goals_scored << 10))
        if daimyo.actions:
            key = _mix(_mix(key, daimyo.reach), 4 * daimyo.actions + daimyo.worker)
        key = key % _MODULUS + 1
        slot = key % len(self.slots)
        known = self.slots[slot] == key
        self.slots[slot] = key
        return known


def _mix(key: i64, field: i64) -> i64:
    return (key + field) % _MODULUS * _MULTIPLIER


def _bytes(a: i64, b: i64, c: i64, d: i64, e: i64) -> i64:
    return (a << 40) + (b << 24) + (c << 16) + (d << 8) + e
