"""Ratings on Elo's scale, by Bradley and Terry's model, with errors that take the deal as the unit."""

import math
from collections.abc import Mapping
from itertools import permutations

import numpy as np
from scipy import special

from zashiki.lab.stats.estimates import Mean
from zashiki.lab.stats.sample import SCALE
from zashiki.lab.stats.tally import Vector

_ELO = 400 / math.log(10)
_NEWTON_STEPS = 100


class Ratings:
    """Adds deals up in constant memory. Bots count from 0."""

    def __init__(self, bots: int) -> None:
        self._bots = bots
        self._pairs = list(permutations(range(bots), 2))
        self._deals = 0
        self._wins = np.zeros(len(self._pairs), np.int64)
        self._products = np.zeros((len(self._pairs),) * 2, np.int64)

    def add(self, wins: Mapping[tuple[int, int], float]) -> None:
        """Adds one deal, on which bot `a` took `wins[a, b]` wins from bot `b`."""
        deal = np.array([round(wins.get(pair, 0) * SCALE) for pair in self._pairs], np.int64)
        self._deals += 1
        self._wins += deal
        self._products += np.outer(deal, deal)

    def fit(self) -> tuple[list[Mean], dict[tuple[int, int], Mean]]:
        """Each bot's rating, with their mean at 0, and for each pair the first's less the second's."""
        # Each bot also gets half a deal won and half a deal lost, or a clean sweep would be an infinite rating.
        weight, sweep = 0.5 / (self._bots - 1), 2 * self._wins.mean() / SCALE / self._deals
        wins = self._wins / SCALE + weight * sweep
        products = self._products / SCALE**2 + weight * sweep**2 * np.eye(len(self._pairs))
        bots = np.eye(self._bots)
        signs = np.array([bots[a] - bots[b] for a, b in self._pairs])
        strengths = np.zeros(self._bots)
        for _ in range(_NEWTON_STEPS):
            upsets = special.expit(-signs @ strengths)
            curvature = signs.T @ (signs * (wins * upsets * (1 - upsets))[:, None])
            influence = np.linalg.pinv(curvature, rcond=1e-12) @ signs.T * upsets  # Of one more win, on each strength.
            strengths += (step := influence @ wins)
            if abs(step).max() < 1e-12:
                break
        covariance = influence @ products @ influence.T

        def estimate(contrast: Vector) -> Mean:
            error = math.sqrt(contrast @ covariance @ contrast)
            return Mean(round(_ELO * float(contrast @ strengths), 6), self._deals, _ELO * error)

        return [estimate(bot) for bot in bots], dict(zip(self._pairs, map(estimate, signs), strict=True))
