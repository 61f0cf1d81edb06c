"""How bots play Ringyō: beam search over a whole Province phase, with an evaluation fitted by self-play."""

from typing import cast

from zashiki.base.rng import Rng
from zashiki.core.view import sample_state
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.strategy.decisions import decide
from zashiki.games.ringyo.strategy.levels import skill
from zashiki.games.ringyo.strategy.search.planner import Planner
from zashiki.games.ringyo.text.narration import REVEALS
from zashiki.games.ringyo.view.model import RingyoView
from zashiki.search.budget import Budget
from zashiki.search.strategy import Strategy

# On the standard pack, casual's and club's narrow beams finish well within these. Strong's widens until it runs out.
_EFFORT = {"casual": 10_000, "club": 80_000, "strong": 4500}
# The expert plans again after each reveal, with less effort each time, so that a whole phase takes under 3 s.
_FIRST_PLAN_EFFORT = 170_000
_REPLAN_SHARE = 0.73
_EDO_EFFORT = 100_000
# A machine slower than this, about a quarter of the usual speed, costs the expert strength instead of more time.
_LEAST_STEPS_A_SECOND = 60_000
_REPLANS = REVEALS - {"foresee"}  # The choice to foresee is made early, so it uses little effort.


def _expert_budget(effort: int) -> Budget:
    return Budget(effort=effort, most_seconds=effort / _LEAST_STEPS_A_SECOND)


class RingyoStrategy(Strategy[RingyoView]):
    def budget(self, view: RingyoView, level: str) -> Budget:
        if level in _EFFORT:
            return Budget(effort=_EFFORT[level])
        if view.phase != "province":
            return _expert_budget(_EDO_EFFORT)
        reveals = 0
        for step in reversed(view.history):
            kinds = {event.kind for event in step.events}
            if "gift" in kinds:
                break
            reveals += step.seat == view.seat and bool(kinds & _REPLANS)
        return _expert_budget(int(_FIRST_PLAN_EFFORT * _REPLAN_SHARE**reveals) + 1)

    def plan(self, view: RingyoView, level: str, budget: Budget, rng: Rng) -> list[int]:
        assert view.seat is not None
        state = cast(RingyoState, sample_state(view, rng))
        return list(decide(Planner(state, view.seat, skill(level, view.players), rng), budget))


STRATEGY = RingyoStrategy()
