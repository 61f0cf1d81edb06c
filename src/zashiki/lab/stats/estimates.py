"""A figure with its uncertainty."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import special

TAIL = 0.025
_DRAWS = 5000


@dataclass(frozen=True)
class Estimate(ABC):
    value: float
    deals: int
    """How many independent deals it is based on."""

    @property
    @abstractmethod
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval."""

    @abstractmethod
    def p_above(self, threshold: float) -> float:
        """The one-sided p-value for the true figure being above the threshold."""

    @abstractmethod
    def p_below(self, threshold: float) -> float: ...


@dataclass(frozen=True)
class Rate(Estimate):
    """Clopper and Pearson's exact interval, on an effective sample size (Korn and Graubard)."""

    trials: float
    """The number of independent yes-or-no trials that would give the same variance."""

    @property
    def hits(self) -> float:
        return self.value * self.trials

    @property
    def misses(self) -> float:
        return (1 - self.value) * self.trials

    @property
    def interval(self) -> tuple[float, float]:
        low = special.betaincinv(self.hits, self.misses + 1, TAIL) if self.hits else 0
        high = special.betaincinv(self.hits + 1, self.misses, 1 - TAIL) if self.misses else 1
        return float(low), float(high)

    def p_above(self, threshold: float) -> float:
        return float(special.betainc(self.hits, self.misses + 1, threshold)) if self.hits else 1.0

    def p_below(self, threshold: float) -> float:
        return float(special.betaincc(self.hits + 1, self.misses, threshold)) if self.misses else 1.0

    def p_above_rate(self, other: "Rate") -> float:
        """The one-sided p-value for this rate being above another measured rate."""
        pooled = (self.hits + other.hits) / (self.trials + other.trials)
        error = math.sqrt(pooled * (1 - pooled) * (1 / self.trials + 1 / other.trials))
        return float(special.ndtr((other.value - self.value) / error)) if error else 1.0


@dataclass(frozen=True)
class Mean(Estimate):
    """Student's interval, for any smooth function of sums."""

    error: float

    @classmethod
    def of_ratio(cls, totals: NDArray[np.float64], counts: NDArray[np.float64]) -> "Mean":
        """The sum of the totals over that of the counts, given one of each for every deal."""
        value, deals = float(totals.sum() / counts.sum()), len(totals)
        spread = float(((totals - value * counts) ** 2).sum()) * deals / max(deals - 1, 1)
        return cls(value, deals, math.sqrt(spread) / float(counts.sum()))

    @property
    def interval(self) -> tuple[float, float]:
        margin = float(special.stdtrit(self.deals - 1, 1 - TAIL)) * self.error if self.deals > 1 else math.inf
        return self.value - margin, self.value + margin

    def p_above(self, threshold: float) -> float:
        return self._tail(self.value - threshold)

    def p_below(self, threshold: float) -> float:
        return self._tail(threshold - self.value)

    def _tail(self, gap: float) -> float:
        # Variance is taken about the threshold, not the mean, so that a few deals that happen to agree prove nothing.
        if gap <= 1e-9:
            return 1.0
        return float(special.ndtr(-gap / math.sqrt(self.error**2 + gap**2 / self.deals)))


@dataclass(frozen=True)
class Simulated(Estimate):
    """A figure whose interval comes from simulated draws."""

    draws: tuple[float, ...]

    @property
    def interval(self) -> tuple[float, float]:
        low, high = np.quantile(self.draws, [TAIL, 1 - TAIL])
        return float(low), float(high)

    def p_above(self, threshold: float) -> float:
        return (1 + sum(draw <= threshold for draw in self.draws)) / (1 + len(self.draws))

    def p_below(self, threshold: float) -> float:
        return (1 + sum(draw >= threshold for draw in self.draws)) / (1 + len(self.draws))


@dataclass(frozen=True)
class Count(Estimate):
    """How many of some rates reach a threshold. The interval runs from those that surely do to those that may."""

    sure: int
    possible: int

    @classmethod
    def reaching(cls, threshold: float, rates: Sequence[Estimate]) -> "Count":
        by_rate = [(rate.value, *rate.interval) for rate in rates]
        value, sure, possible = (sum(each >= threshold for each in ends) for ends in zip(*by_rate, strict=True))
        return cls(value, max(rate.deals for rate in rates), sure, possible)

    @property
    def interval(self) -> tuple[float, float]:
        return self.sure, self.possible

    def p_above(self, threshold: float) -> float:
        return TAIL if self.sure > threshold else 1.0

    def p_below(self, threshold: float) -> float:
        return TAIL if self.possible < threshold else 1.0


def falling_order(rates: Sequence[Rate]) -> Simulated | None:
    """Spearman's correlation of place in the list with rarity: 1 if each rate is below the last. None if all tie."""
    values = np.array([[rate.value for rate in rates]])
    if len(rates) < 3 or values.min() == values.max():
        return None
    hits, misses = np.array([(rate.hits + 0.5, rate.misses + 0.5) for rate in rates]).T
    samples = np.vstack([values, np.random.default_rng(0).beta(hits, misses, (_DRAWS, len(rates)))])
    ranks = np.sign(samples[:, None, :] - samples[:, :, None]).sum(axis=2)  # Centred, with ties sharing a rank.
    places = np.arange(len(rates)) - (len(rates) - 1) / 2
    value, *draws = (ranks @ places / np.sqrt((ranks**2).sum(axis=1) * (places**2).sum())).tolist()
    # Noise in the draws adds to the noise in the data and pulls them towards 0, so only their spread is kept.
    centred = np.clip(np.array(draws) + value - np.median(draws), -1, 1)
    return Simulated(value, sum(rate.deals for rate in rates), tuple(centred.tolist()))
