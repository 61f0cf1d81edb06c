"""How bots play Ukiyo."""

from zashiki.core.rng import Rng
from zashiki.core.view import imagine
from zashiki.games.ukiyo.rules import UkiyoState
from zashiki.games.ukiyo.strategy import casual
from zashiki.games.ukiyo.strategy.kit import Kit
from zashiki.games.ukiyo.view import UkiyoView
from zashiki.search.budget import Budget
from zashiki.search.strategy import Strategy


class UkiyoStrategy(Strategy[UkiyoView]):
    def budget(self, view: UkiyoView, level: str) -> Budget:
        return Budget(None, 2000)

    def plan(self, view: UkiyoView, level: str, budget: Budget, rng: Rng) -> list[int]:
        state = imagine(view, rng)
        assert isinstance(state, UkiyoState)
        return [casual.choose(Kit(state.components), state, budget, rng)]


STRATEGY = UkiyoStrategy()
