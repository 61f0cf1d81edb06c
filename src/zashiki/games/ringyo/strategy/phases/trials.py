"""Choosing among the best few plans for a round, by playing the next round after each. Compiled.

A wider beam soon gains little, since it finds the evaluation's errors. Trials correct those errors instead.
"""

from typing import Final

from mypy_extensions import i64

from zashiki.games.ringyo.rules.table import PROVINCE
from zashiki.games.ringyo.strategy.evaluation.units import UNIT
from zashiki.games.ringyo.strategy.phases.next_round import NextRound
from zashiki.games.ringyo.strategy.search.finalists import Finalist, Finalists
from zashiki.games.ringyo.strategy.search.planner import Line, Planner, Skill
from zashiki.search.budget import Budget

_LEAST_EFFORT: Final = 40_000  # With less, the beam has the better use for all of it.
_STEPS_A_SECOND: Final = 300_000  # Roughly, to judge a timed budget by.
_BEAM_SHARE: Final = 350
_STAGES: Final = 3  # Each drops the worse half of the plans.
_PRIOR: Final = 3  # A plan's evaluation counts as this many trials.
_MOST_TRIALS: Final = 60  # In one stage.


def next_width(rounds_left: i64) -> i64:
    """The beam for the round after one with this many left. In the last round, a narrow one is most erratic."""
    return 8 if rounds_left == 1 else 3


def best_line(planner: Planner, budget: Budget) -> Line:
    prices, quick = planner.evaluator.prices, planner.skill.trials
    effort: i64 = int(budget.seconds * _STEPS_A_SECOND) if budget.timed else budget.effort
    if (
        quick is None
        or planner.state.phase != PROVINCE
        or not prices.rounds_left
        or effort < _LEAST_EFFORT * prices.step_cost
    ):
        return planner.best_line(budget)
    part, finalists = budget.share(_BEAM_SHARE), Finalists(prices)
    line = planner.best_line(part, finalists)
    budget.absorb(part)
    plans = finalists.best_first()[: 1 << _STAGES]
    if len(plans) < 2 or not line.complete:
        return line
    best = _winner(planner, quick, plans, budget)
    return Line(best.last, best.value - best.last.reveal_bonus, True)


def _winner(planner: Planner, quick: Skill, plans: list[Finalist], budget: Budget) -> Finalist:
    next_round = NextRound(planner.state, planner.seat, quick, budget, planner.rng)
    width = next_width(planner.evaluator.prices.rounds_left)
    totals = {plan: _PRIOR * plan.value for plan in plans}
    for stages_left in range(_STAGES, 0, -1):
        until = budget.used() + (UNIT - budget.used()) // stages_left
        for _ in range(_MOST_TRIALS):
            if budget.used() >= until:
                break
            next_round.redeal()
            values = [_trial(next_round, plan, width) for plan in plans if not budget.over]
            if not budget.over:
                for index in range(len(plans)):
                    totals[plans[index]] += values[index]
        plans = sorted(plans, key=lambda plan: -totals[plan])[: 1 << (stages_left - 1)]
    return plans[0]


def _trial(next_round: NextRound, plan: Finalist, width: i64) -> i64:
    start = next_round.after(plan.last.state)
    planner = next_round.planner(start, next_round.seat)
    line = planner.line(start, planner.evaluator, next_round.budget, width)
    return line.value + line.last.reveal_bonus + plan.last.reveal_bonus + next_round.unvalued(start)
