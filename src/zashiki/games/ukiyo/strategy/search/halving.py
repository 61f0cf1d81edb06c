"""Successive halving: tries every option, and drops the worse half after each round of trials. Compiled."""

from abc import abstractmethod

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.rng import Rng
from zashiki.search.budget import Budget


class SuccessiveHalving:
    """Options are numbered from 0, likeliest first. All get the same random numbers, so luck cancels out."""

    def __init__(self, rng: Rng) -> None:
        self.trial_rng = Rng(0)
        """The only source of chance that `trial` may use."""
        self.first_trials: i64 = 8
        """The trials that an option gets before any is dropped."""
        self.max_trials: i64 = 1 << 14
        """The most trials that an option gets in each later round."""
        self._rng = rng
        self._seeds = vec[i64]()

    @abstractmethod
    def trial(self, option: i64, budget: Budget) -> i64:
        """Simulates one game, spends its cost, and returns its value."""

    def prior(self, option: i64) -> i64:
        """What is added to the option's total, for what was known of it before any trial."""
        return 0

    def sample(self, option: i64, number: i64, budget: Budget) -> i64:
        """A trial whose random numbers depend only on `number`."""
        while len(self._seeds) < 4 * number + 4:
            self._seeds = append(self._seeds, self._rng.next())
        rng = self.trial_rng
        rng.a = self._seeds[4 * number] | 1
        rng.b = self._seeds[4 * number + 1]
        rng.c = self._seeds[4 * number + 2]
        rng.d = self._seeds[4 * number + 3]
        return self.trial(option, budget)

    def run(self, options: i64, wanted: i64, budget: Budget) -> list[int]:
        """The best options, best first: at least one, and as many as are `wanted` if the budget reached so many."""
        totals = self._first_round(options, budget)
        remaining = ranking(totals) or [0]
        samples: i64 = self.first_trials
        while len(remaining) > wanted and not budget.over:
            rounds: i64 = 1
            while wanted << rounds < len(remaining):
                rounds += 1
            part = budget.share(1000 // rounds)
            samples = self._round(remaining, totals, samples, part)
            budget.absorb(part)
            order = ranking(vec[i64]([totals[option] for option in remaining]))
            remaining = [remaining[place] for place in order[: max((len(remaining) + 1) // 2, wanted)]]
        return remaining[:wanted]

    def _first_round(self, options: i64, budget: Budget) -> vec[i64]:
        """Totals for as many options as a quarter of the budget can try."""
        part = budget.share(250)
        totals = vec[i64]()
        for option in range(options):
            total = self.prior(option)
            for number in range(self.first_trials):
                if not part.over:
                    total += self.sample(option, number, part)
            if part.over:
                break
            totals = append(totals, total)
        budget.absorb(part)
        return totals

    def _round(self, remaining: list[int], totals: vec[i64], samples: i64, budget: Budget) -> i64:
        """Adds whole passes over the remaining options until the budget ends, and returns the new number of samples."""
        worths = vec[i64]([0] * len(remaining))
        for _ in range(self.max_trials):
            for place in range(len(remaining)):
                worths[place] = self.sample(remaining[place], samples, budget)
                if budget.over:
                    return samples
            for place in range(len(remaining)):
                totals[remaining[place]] += worths[place]
            samples += 1
        return samples


def ranking(values: vec[i64]) -> list[int]:
    """The positions of the values, from the highest down; equal ones keep their order."""
    keys = sorted([place - values[place] * 0x10000 for place in range(len(values))])
    return [key & 0xFFFF for key in keys]
