"""Step budgets that span many searches, so that a review takes bounded time and is repeatable."""

import statistics
from collections.abc import Callable
from typing import TypeVar

from zashiki.base.rng import Rng
from zashiki.search.budget import Budget

T = TypeVar("T")

_UNLIMITED = 10**9
_MIN_STEPS = 5_000
"""A narrow beam may run this far past its budget, so none is begun with less."""


class OutOfStepsError(Exception):
    """A search could not be finished, so what it found means nothing."""


class SharedBudget:
    """Steps that several searches draw on. Each must finish within what is left."""

    def __init__(self, steps: int) -> None:
        self.steps = steps
        self.used = 0

    @property
    def left(self) -> int:
        return self.steps - self.used

    def search(self, search: Callable[[Budget], T]) -> T:
        if self.left < _MIN_STEPS:
            raise OutOfStepsError
        budget = Budget(effort=self.left)
        found = search(budget)
        self.used += budget.steps
        if budget.over:
            raise OutOfStepsError
        return found


class EqualBudgets:
    """Equal budgets, for searches that widen until theirs is spent."""

    def __init__(self, each: int) -> None:
        self.each = each
        self._budgets: list[Budget] = []

    def budget(self) -> Budget:
        self._budgets.append(Budget(effort=self.each))
        return self._budgets[-1]

    @property
    def cost(self) -> int:
        """The steps used, doubled: a wide beam's step takes twice as long as a narrow one's."""
        return 2 * sum(budget.steps for budget in self._budgets)


Trial = Callable[[SharedBudget, Rng], float]


def within_budget(
    trial: Trial, shared: SharedBudget, trials: int, each: int = 0, repeats: int = 1
) -> Callable[[Rng], float] | None:
    """The trial, or None if `trials` runs of it would overspend the budget.

    A trial that takes fewer than `each` steps is averaged over up to `repeats` runs, to cut its noise. One pilot run
    decides both, since dropping the runs that happened to be long would bias the rest.
    """
    most = shared.left // trials
    pilot = SharedBudget(most + _MIN_STEPS)
    try:
        trial(pilot, Rng("rehearsal"))
    except OutOfStepsError:
        return None
    finally:
        shared.used += pilot.used
    if pilot.used > most:
        return None
    times = min(max(min(each, most) // max(pilot.used, 1), 1), repeats)

    def repeated(rng: Rng) -> float:
        unlimited = SharedBudget(_UNLIMITED)
        mean = statistics.fmean(trial(unlimited, rng) for _ in range(times))
        shared.used += unlimited.used
        return mean

    return repeated
