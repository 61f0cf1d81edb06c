"""How bots play Ukiyo."""

from zashiki.base.rng import Rng
from zashiki.core.view import sample_state
from zashiki.games.ukiyo.pack import notation
from zashiki.games.ukiyo.rules.state import SoloState, TableState
from zashiki.games.ukiyo.strategy import casual, solo, table
from zashiki.games.ukiyo.strategy.kit import Kit
from zashiki.games.ukiyo.view.model import UkiyoView
from zashiki.search.budget import Budget
from zashiki.search.strategy import Strategy

EXPERT_SECONDS = 1.0
EFFORTS = {"casual": 2000, "club": 4000}


class UkiyoStrategy(Strategy[UkiyoView]):
    def budget(self, view: UkiyoView, level: str) -> Budget:
        return Budget(EXPERT_SECONDS) if level == "expert" else Budget(None, EFFORTS[level])

    def plan(self, view: UkiyoView, level: str, budget: Budget, rng: Rng) -> list[int]:
        state = sample_state(view, rng)
        assert isinstance(state, SoloState | TableState)
        kit = Kit(state.components)
        if level == "casual":
            return [casual.choose(kit, state, budget, rng)]
        if isinstance(state, SoloState):
            return [(solo.club if level == "club" else solo.expert)(kit, state, budget, rng)]
        if level == "club":
            return [table.club(kit, state, budget, rng)]
        history = [notation.parse(step.move) for step in view.history if step.move]
        return [table.expert(kit, state, history, budget, rng)]


STRATEGY = UkiyoStrategy()
