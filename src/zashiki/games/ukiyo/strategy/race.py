"""Finds the best of many options by trial, halving the field as the budget runs down. Compiled."""

from abc import abstractmethod
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.rng import Rng
from zashiki.search.budget import Budget

WIN: Final = 1 << 12
"""The worth of a sure win, wherever a chance is held as an integer."""


class Race:
    """Options are numbered from 0, likeliest first. All meet the same luck, so that it cancels between them."""

    def __init__(self, rng: Rng) -> None:
        self.luck = Rng(0)
        """The only source of chance that `trial` may use."""
        self.heat: i64 = 8
        """The trials that an option gets before any is dropped."""
        self.passes: i64 = 1 << 14
        """The most that it gets in each later round."""
        self._rng = rng
        self._seeds = vec[i64]()

    @abstractmethod
    def trial(self, option: i64, budget: Budget) -> i64:
        """Plays one imagined game, spends its cost, and returns its worth."""

    def sample(self, option: i64, number: i64, budget: Budget) -> i64:
        """A trial under the luck of that number."""
        while len(self._seeds) < 4 * number + 4:
            self._seeds = append(self._seeds, self._rng.next())
        luck = self.luck
        luck.a = self._seeds[4 * number] | 1
        luck.b = self._seeds[4 * number + 1]
        luck.c = self._seeds[4 * number + 2]
        luck.d = self._seeds[4 * number + 3]
        return self.trial(option, budget)

    def run(self, options: i64, wanted: i64, budget: Budget) -> list[int]:
        """The best options, best first: at least one, and as many as are `wanted` if the budget reached so many."""
        totals = self._heats(options, budget)
        field = ranking(totals) or [0]
        samples: i64 = self.heat
        while len(field) > wanted and not budget.over:
            rounds: i64 = 1
            while wanted << rounds < len(field):
                rounds += 1
            part = budget.share(1000 // rounds)
            samples = self._round(field, totals, samples, part)
            budget.absorb(part)
            order = ranking(vec[i64]([totals[option] for option in field]))
            field = [field[place] for place in order[: max((len(field) + 1) // 2, wanted)]]
        return field[:wanted]

    def _heats(self, options: i64, budget: Budget) -> vec[i64]:
        """Totals for as many options as a quarter of the budget can try."""
        part = budget.share(250)
        totals = vec[i64]()
        for option in range(options):
            total: i64 = 0
            for number in range(self.heat):
                if not part.over:
                    total += self.sample(option, number, part)
            if part.over:
                break
            totals = append(totals, total)
        budget.absorb(part)
        return totals

    def _round(self, field: list[int], totals: vec[i64], samples: i64, budget: Budget) -> i64:
        """Adds whole passes over the field until the budget ends, and returns the new number of samples."""
        worths = vec[i64]([0] * len(field))
        for _ in range(self.passes):
            for place in range(len(field)):
                worths[place] = self.sample(field[place], samples, budget)
                if budget.over:
                    return samples
            for place in range(len(field)):
                totals[field[place]] += worths[place]
            samples += 1
        return samples


def ranking(values: vec[i64]) -> list[int]:
    """The positions of the values, from the highest down; equal ones keep their order."""
    keys = sorted([place - values[place] * 0x10000 for place in range(len(values))])
    return [key & 0xFFFF for key in keys]
