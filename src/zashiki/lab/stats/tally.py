"""Adds samples up in constant memory, and turns the sums into estimates.

Seats of a game, and games on one deal, are not independent, so the unit is the deal. A measure is a function of sums
over deals, and its variance comes from theirs by the delta method.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from zashiki.lab.stats.estimates import Estimate, Mean, Rate
from zashiki.lab.stats.sample import SCALE, DealSample, Kind

Vector = NDArray[np.float64]

_BUFFER_DEALS = 64
_LEAST_SPREAD = 5  # A slope needs about this many observations of the rarer value of x.


class _Sums:
    """For one measure: the sums of the deals' vectors and of their products, with the packs side by side."""

    def __init__(self, kind: Kind, size: int, packs: int) -> None:
        self.kind, self.size = kind, size
        self.deals = [0] * packs
        self._buffer: list[list[int]] = []
        self._products: NDArray[Any] = np.zeros((size * packs + 1,) * 2, dtype=object)  # Python ints never overflow.

    def add(self, by_pack: Sequence[list[int] | None]) -> None:
        self._buffer.append([1, *(value for sums in by_pack for value in sums or [0] * self.size)])
        self.deals = [deals + bool(sums) for deals, sums in zip(self.deals, by_pack, strict=True)]
        if len(self._buffer) == _BUFFER_DEALS:
            self._flush()

    def _flush(self) -> None:
        if self._buffer:
            block = np.array(self._buffer, dtype=np.int64)
            self._products += (block.T @ block).astype(object)
            self._buffer.clear()

    def estimate(self, signs: Sequence[int]) -> Estimate | None:
        """The sum of the packs' figures, each times its sign: one pack's figure, or the difference of two."""
        self._flush()
        totals = self._products[0, 1:].astype(float).reshape(len(signs), self.size) / SCALE
        value, gradient = 0.0, np.zeros_like(totals)
        used = [pack for pack, sign in enumerate(signs) if sign]
        for pack in used:
            figure = (_slope if self.kind is Kind.SLOPE else _ratio)(totals[pack])
            if figure is None:
                return None
            value += signs[pack] * figure[0]
            gradient[pack] = signs[pack] * figure[1] / SCALE
        deals = min(self.deals[pack] for pack in used)
        spread = float(gradient.ravel() @ self._products[1:, 1:].astype(float) @ gradient.ravel())
        if self.kind is not Kind.RATE or len(used) > 1:
            return Mean(value, deals, math.sqrt(max(spread, 0.0) * deals / max(deals - 1, 1)))
        trials = min(value * (1 - value) / spread, float(totals[used[0], 0])) if spread > 1e-15 else deals
        # The variance of a few deals is unreliable, so the effective sample size is capped at their number.
        return Rate(value, deals, trials if deals >= 30 else min(trials, deals))


def _ratio(sums: Vector) -> tuple[float, Vector] | None:
    """The mean, and its gradient with respect to the sums."""
    count, total = sums
    return (float(total / count), np.array([-total / count**2, 1 / count])) if count else None


def _slope(sums: Vector) -> tuple[float, Vector] | None:
    """The least-squares slope, and its gradient with respect to the sums."""
    count, x, y, xx, xy = sums
    spread = count * xx - x * x
    if not count or spread < _LEAST_SPREAD * count:
        return None
    slope = (count * xy - x * y) / spread
    return float(slope), np.array([xy - slope * xx, 2 * slope * x - y, -x, -slope * count, count]) / spread


class Tally:
    def __init__(self, packs: int = 1) -> None:
        self._packs = packs
        self._sums: dict[str, _Sums] = {}

    def add(self, *by_pack: DealSample) -> None:
        """Adds one deal, with a sample for each pack."""
        for measure, (kind, sums) in {key: entry for sample in by_pack for key, entry in sample.sums.items()}.items():
            if measure not in self._sums:
                self._sums[measure] = _Sums(kind, len(sums), self._packs)
            self._sums[measure].add([sample.sums[measure][1] if measure in sample.sums else None for sample in by_pack])

    def estimates(self, pack: int = 0) -> dict[str, Estimate]:
        return self._all([int(other == pack) for other in range(self._packs)], set(Kind))

    def changes(self) -> dict[str, Estimate]:
        """The second pack's figures less the first's. Slopes are left out, since they are no basis for a finding."""
        return self._all([-1, 1], {Kind.RATE, Kind.MEAN})

    def _all(self, signs: Sequence[int], kinds: set[Kind]) -> dict[str, Estimate]:
        found = {key: sums.estimate(signs) for key, sums in sorted(self._sums.items()) if sums.kind in kinds}
        return {key: estimate for key, estimate in found.items() if estimate}
