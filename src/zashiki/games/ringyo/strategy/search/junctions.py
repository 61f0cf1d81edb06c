"""Picks a junction for a worker once its areas are known. Compiled."""

from typing import final

from mypy_extensions import i64

from zashiki.base.bits import lowest
from zashiki.games.ringyo.rules.daimyo import Daimyo
from zashiki.games.ringyo.rules.geometry import Slope
from zashiki.games.ringyo.rules.phases import workers
from zashiki.games.ringyo.strategy.evaluation.units import UNIT, zeros


@final
class Junctions:
    def __init__(self, slope: Slope) -> None:
        self.slope = slope
        self.free = zeros(len(slope.junctions))
        self.size: i64 = 0
        self.access = zeros(slope.size)
        """By area, how many free junctions touch it."""
        self.built_on: i64 = 0

    def refresh(self, daimyo: Daimyo, reserved: i64) -> None:
        """Finds the free junctions, except the one that is reserved for the current worker."""
        self.size = 0
        self.built_on = daimyo.province.farms | daimyo.province.fortresses
        for area in range(len(self.access)):
            self.access[area] = 0
        for junction in range(len(self.free)):
            if junction != reserved and workers.is_open(daimyo, junction):
                self.free[self.size] = junction
                self.size += 1
                areas = self.slope.junctions[junction]
                while areas:
                    self.access[lowest(areas)] += 1
                    areas &= areas - 1

    def reach(self, areas: i64) -> i64:
        """Where else a worker who acts on these areas could act."""
        reach: i64 = 0
        for index in range(self.size):
            junction = self.slope.junctions[self.free[index]]
            if junction & areas == areas:
                reach |= junction
        return reach & ~areas

    def least_missed(self, areas: i64) -> i64:
        """Of the free junctions that touch these areas, the one that later workers would miss least."""
        best: i64 = -1
        least: i64 = 0
        for index in range(self.size):
            junction = self.slope.junctions[self.free[index]]
            if junction & areas == areas:
                missed: i64 = 0
                others = junction & ~areas & ~self.built_on
                while others:
                    missed += UNIT // self.access[lowest(others)]
                    others &= others - 1
                if best < 0 or missed < least:
                    best, least = self.free[index], missed
        return best
