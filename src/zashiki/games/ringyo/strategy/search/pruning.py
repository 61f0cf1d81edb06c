"""Skips actions that did too badly in like positions to reach the beam's next level. Compiled.

That is about two in three, and the time saved buys a wider beam.
"""

from typing import Final, final

from mypy_extensions import i64

from zashiki.games.ringyo.rules.daimyo import Daimyo
from zashiki.games.ringyo.rules.moves import BUILD, CUT, GREEN, STUDY, VILLAGER, target_of, verb_of
from zashiki.games.ringyo.rules.province import TALLEST
from zashiki.games.ringyo.strategy.evaluation.prices import RoundPrices
from zashiki.games.ringyo.strategy.evaluation.units import zeros
from zashiki.games.ringyo.strategy.search.steps import NONE, Step
from zashiki.search.shortlist import Shortlist

# In thousandths of an action: the benefit of the doubt in a beam of width 1, which a wider one needs less,
# and what each skip takes off an action's loss, so that it is tried again in time.
_MARGIN: Final = 4000
_FORGIVEN: Final = 60
_SLOTS: Final = 2039
_UNTRIED: Final = 0
_HIRED: Final = 7
_ANY_LOSS: Final = 1 << 60


@final
class Pruning:
    def __init__(self, prices: RoundPrices, width: i64) -> None:
        self.margin = prices.worth(_MARGIN // width)
        self.forgiven = prices.worth(_FORGIVEN)
        self.losses = zeros(_SLOTS)
        """By a hash of an action, the value that it has lately lost."""
        self.slot: i64 = 0
        self.value: i64 = 0
        self.most_loss: i64 = 0
        self.niche = Shortlist(1)

    def branch(self, step: Step, worst: Step | None, niche: Shortlist) -> None:
        """Starts on a step's actions. `worst` is the last of its level, if that is full, and `niche` is in the next."""
        self.value = step.estimate
        self.most_loss = _ANY_LOSS if worst is None else step.value - worst.value + self.margin
        self.niche = niche

    def skips(self, daimyo: Daimyo, worker: i64, code: i64) -> bool:
        who: i64 = GREEN + daimyo.actions if worker == NONE else worker
        if worker == VILLAGER and not daimyo.villagers:
            who = _HIRED
        self.slot = ((code * (_HIRED + 1) + who) * (TALLEST + 1) + daimyo.province.height(target_of(code))) % _SLOTS
        loss, verb = self.losses[self.slot], verb_of(code)
        if loss == _UNTRIED or verb in (BUILD, STUDY):
            return False
        # Of the actions left, only a cut leaves the step's niche.
        if loss <= self.most_loss and (verb == CUT or self.value - loss >= self.niche.bar()):
            return False
        self.losses[self.slot] -= self.forgiven
        return True

    def record(self, value: i64) -> None:
        """Notes the value after the action that was last let through. One bad result counts for only a quarter."""
        loss, known = self.value - value, self.losses[self.slot]
        self.losses[self.slot] = loss if known == _UNTRIED else min(loss, (loss + 3 * known) // 4)
