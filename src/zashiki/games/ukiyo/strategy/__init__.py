"""How bots play Ukiyo."""

from zashiki.base.rng import Rng
from zashiki.core.view import sample_state
from zashiki.games.ukiyo.pack import notation
from zashiki.games.ukiyo.rules.state import SoloState, TableState
from zashiki.games.ukiyo.strategy import casual, multiplayer, solo
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.learned.table_value import TableValue
from zashiki.games.ukiyo.strategy.learned.weights import network
from zashiki.games.ukiyo.view.model import UkiyoView
from zashiki.search.budget import Budget
from zashiki.search.strategy import Strategy

EFFORTS = {"casual": 2000, "club": 4000, "strong": 10_000, "expert": 2_500_000}
_MOST_SECONDS = 4.0
"""The expert usually takes about a second. A slow machine costs it this long before it costs strength."""
_LEAST_EFFORT = 100
"""However costly the pack, so that a bot still compares some moves."""


class UkiyoStrategy(Strategy[UkiyoView]):
    interpreted_slowdown = 100

    def budget(self, view: UkiyoView, level: str) -> Budget:
        return Budget(effort=EFFORTS[level], most_seconds=_MOST_SECONDS if level == "expert" else 0.0)

    def plan(self, view: UkiyoView, level: str, budget: Budget, rng: Rng) -> list[int]:
        state = sample_state(view, rng)
        assert isinstance(state, SoloState | TableState)
        if not budget.timed:
            effort = max(budget.effort // state.slowdown(), min(budget.effort, _LEAST_EFFORT))
            budget = Budget(effort=effort, most_seconds=budget.most_seconds)
        evaluator = Evaluator(state.components)
        if level == "casual":
            return [casual.choose(evaluator, state, budget, rng)]
        if isinstance(state, SoloState):
            if level == "club":
                return [solo.club(evaluator, state, budget, rng)]
            return [solo.expert(evaluator, network("solo"), state, budget, rng)]
        if level == "club":
            return [multiplayer.club(evaluator, state, budget, rng)]
        history = [notation.parse(step.move) for step in view.history if step.move]
        return [multiplayer.expert(TableValue(evaluator, network("table")), state, history, budget, rng)]


STRATEGY = UkiyoStrategy()
