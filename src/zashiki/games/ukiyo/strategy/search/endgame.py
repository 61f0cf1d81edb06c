"""The last cards of a solo game, played exactly. Compiled."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, lowest, members
from zashiki.games.ukiyo.rules.tableau import Tableau
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.evaluation.goals import Goal
from zashiki.games.ukiyo.strategy.evaluation.spots import fix_frame, frame_count
from zashiki.games.ukiyo.strategy.evaluation.win_chance import WIN
from zashiki.search.budget import Budget


@final
class Endgame:
    def __init__(self, evaluator: Evaluator, tasks: i64, budget: Budget) -> None:
        self.evaluator = evaluator
        self.tasks = tasks
        self.budget = budget
        self._goals = vec[Goal]([evaluator.goal(card) for card in members(tasks)])
        self._framed = Tableau()

    def chance(self, tableau: Tableau, cards: i64) -> i64:
        """The chance of winning with best play, out of WIN. If the budget runs out, it is only a lower bound."""
        if cards == 0:
            return WIN if self.evaluator.components.holding(self.tasks, tableau) == self.tasks else 0
        if cards & (cards - 1) == 0:
            return WIN if self._can_finish(tableau, lowest(cards)) else 0
        if frame_count(tableau) == 1 and tableau.width and not self._within_reach(tableau, cards):
            return 0
        total: i64 = 0
        rest = cards
        while rest:
            card = lowest(rest)
            rest &= rest - 1
            total += self._best_chance(tableau, card, cards & ~bit(card))
        return total // count(cards)

    def _best_chance(self, tableau: Tableau, card: i64, later: i64) -> i64:
        components = self.evaluator.components
        after = Tableau()
        best: i64 = 0
        for move in components.placements(tableau, bit(card)):
            if best == WIN or not self.budget.spend():
                break
            after.become(tableau)
            components.lay(after, move)
            best = max(best, self.chance(after, later))
        return best

    def _within_reach(self, tableau: Tableau, cards: i64) -> bool:
        for goal in self._goals:
            if not goal.within_reach(self.evaluator.spots, cards, tableau):
                return False
        return True

    def _can_finish(self, tableau: Tableau, card: i64) -> bool:
        spots = self.evaluator.spots
        framed = self._framed
        for frame in range(frame_count(tableau)):
            framed.become(tableau)
            fix_frame(framed, frame)
            upright = turned = spots.allowed(framed)
            for goal in self._goals:
                if upright | turned:
                    first, second = goal.finishes(spots, card, framed)
                    upright &= first
                    turned &= second
            if upright | turned:
                return True
        return False
