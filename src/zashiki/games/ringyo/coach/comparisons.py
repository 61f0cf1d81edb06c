"""Checks a candidate mistake with a full search, and if it stands, prepares its comparison with the hint's move."""

from functools import partial
from operator import attrgetter

from zashiki.games.ringyo.coach import reasons
from zashiki.games.ringyo.coach.budgets import EqualBudgets, SharedBudget, within_budget
from zashiki.games.ringyo.coach.decisions import Decision, Moves, group_moves
from zashiki.games.ringyo.coach.effort import Effort
from zashiki.games.ringyo.coach.plans import Plan, best_plan, plan_after, plan_outside_province, without_rival_moves
from zashiki.games.ringyo.coach.rollouts import Rollouts, horizon_of
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.rules.moves import DONE, verb_of
from zashiki.games.ringyo.strategy.evaluation.units import UNIT
from zashiki.games.ringyo.view.model import RingyoView
from zashiki.search.coaching import Comparison, Replay

_QUICK_DIVISOR = 8
"""A search with an eighth of a hint's steps dismisses most false candidates, so it is run first."""


class MistakeComparisons:
    """All candidates share one budget, so ask for the likeliest first. Once it is spent, every answer is None."""

    def __init__(self, replay: Replay[RingyoView], effort: Effort, rollouts: Rollouts) -> None:
        self.replay = replay
        self.effort = effort
        self.rollouts = rollouts
        self.shared = SharedBudget(effort.steps.mistakes)

    def in_province(self, run: list[Decision]) -> Comparison | None:
        """Compares the run's first decision with the hint's, each followed by the best round that can be found."""
        if self.shared.left <= 0:
            return None
        position, played = without_rival_moves(self.replay.view(run[0].at)), run[0].moves
        # The player may have found a better continuation than the search does, so that is tried too.
        openings = dict.fromkeys((played, tuple(code for decision in run for code in decision.moves)))
        quick, full = EqualBudgets(self.effort.steps.hint // _QUICK_DIVISOR), EqualBudgets(self.effort.steps.hint)
        try:
            values = {opening: plan_after(position, opening, quick).value for opening in openings}
            if best_plan(position, quick).value - max(values.values()) < UNIT:
                return None
            better = best_plan(position, full)
            # A player who follows one hint may be told by the next to go on with the same worker.
            if played[: len(better.first)] == better.first:
                return None
            plans = [plan_after(position, opening, full) for opening in openings if values[opening] >= values[played]]
        finally:
            self.shared.used += quick.cost + full.cost
        own = max(plans, key=attrgetter("value"))
        return self._comparison(position, played, own, better) if better.value - own.value >= UNIT else None

    def outside_province(self, decision: Decision) -> Comparison | None:
        if self.shared.left <= 0:
            return None
        position, budgets = without_rival_moves(self.replay.view(decision.at)), EqualBudgets(self.effort.steps.hint)
        better = best_plan(position, budgets)
        own = (
            None if better.moves[-1] == decision.moves[-1] else plan_outside_province(position, decision.moves, budgets)
        )
        self.shared.used += budgets.cost
        return self._comparison(position, decision.moves, own, better) if own else None

    def _comparison(self, position: Position, played: Moves, own: Plan, better: Plan) -> Comparison | None:
        state, effort = Position.of(position.view).state, self.effort
        gap = partial(
            self.rollouts.difference, state, own.moves, _same_length(own.moves, better.moves), horizon_of(state)
        )
        trial = within_budget(gap, self.shared, effort.most_trials, effort.steps.trial, effort.repeats)
        if trial is None:
            return None
        reason, shortfall = reasons.for_mistake(position, own, better)
        return Comparison(trial, reason, position.spell(played), position.spell(better.first), shortfall)


def _same_length(own: Moves, better: Moves) -> Moves:
    """Cuts `better` to as many decisions as `own`, so that the weaker rollout takes over both at the same point."""
    if verb_of(own[-1]) == DONE:
        return better
    return tuple(code for piece in group_moves(better)[: len(group_moves(own))] for code in piece)
