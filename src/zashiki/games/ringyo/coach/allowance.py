"""Counts the steps of many searches together, so that a review ends in time with any pack and still says the same."""

import statistics
from collections.abc import Callable
from typing import TypeVar

from zashiki.base.rng import Rng
from zashiki.search.budget import Budget

T = TypeVar("T")

_BOUNDLESS = 10**9
_FEWEST = 5_000
"""A narrow beam may run this far past its budget, so none is begun with less."""


class OutOfStepsError(Exception):
    """A search could not be finished, so what it found means nothing."""


class Allowance:
    def __init__(self, steps: int) -> None:
        self.steps = steps
        self.used = 0

    @property
    def left(self) -> int:
        return self.steps - self.used

    def search(self, search: Callable[[Budget], T]) -> T:
        if self.left < _FEWEST:
            raise OutOfStepsError
        budget = Budget(effort=self.left)
        found = search(budget)
        self.used += budget.steps
        if budget.over:
            raise OutOfStepsError
        return found


class Searches:
    """Equal budgets, for searches that widen until theirs is spent."""

    def __init__(self, each: int) -> None:
        self.each = each
        self._budgets: list[Budget] = []

    def budget(self) -> Budget:
        self._budgets.append(Budget(effort=self.each))
        return self._budgets[-1]

    @property
    def cost(self) -> int:
        """In the steps of a narrow beam, which take half as long."""
        return 2 * sum(budget.steps for budget in self._budgets)


Trial = Callable[[Allowance, Rng], float]


def afforded(
    trial: Trial, allowance: Allowance, trials: int, each: int = 0, repeats: int = 1
) -> Callable[[Rng], float] | None:
    """The trial, if there are steps for so many. One that takes fewer than `each` is repeated, to cut its noise.

    A rehearsal decides both, since leaving out the trials that happened to run long would bias the rest.
    """
    most = allowance.left // trials
    rehearsal = Allowance(most + _FEWEST)
    try:
        trial(rehearsal, Rng("rehearsal"))
    except OutOfStepsError:
        return None
    finally:
        allowance.used += rehearsal.used
    if rehearsal.used > most:
        return None
    times = min(max(min(each, most) // max(rehearsal.used, 1), 1), repeats)

    def repeated(rng: Rng) -> float:
        spending = Allowance(_BOUNDLESS)
        mean = statistics.fmean(trial(spending, rng) for _ in range(times))
        allowance.used += spending.used
        return mean

    return repeated
