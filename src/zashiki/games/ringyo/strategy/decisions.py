"""A seat's next plan, whatever the phase. Compiled."""

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.games.ringyo.rules.moves import FORESEE, move
from zashiki.games.ringyo.rules.table import DIPLOMATS, GIFTS, PROVINCE
from zashiki.games.ringyo.strategy.phases import demands, edo, foresight, trials
from zashiki.games.ringyo.strategy.search.planner import Planner
from zashiki.games.ringyo.strategy.search.steps import NONE, moves_to
from zashiki.search.budget import Budget


def decide(planner: Planner, budget: Budget) -> vec[i64]:
    state = planner.state
    if state.phase == PROVINCE or state.seats[planner.seat].must_answer():
        plan = _province(planner, budget)
        return plan if state.phase == PROVINCE else plan[:1]
    if state.phase == DIPLOMATS:
        return vec[i64]([edo.choose_diplomat(planner, budget)])
    if state.phase == GIFTS:
        return vec[i64]([edo.choose_gift(planner, budget)])
    return demands.choose_claim(planner, budget)


def _province(planner: Planner, budget: Budget) -> vec[i64]:
    if not planner.state.seats[planner.seat].must_answer():
        part = budget.share(150)
        slot = foresight.card_to_foresee(planner, part)
        budget.absorb(part)
        if slot != NONE:
            return vec[i64]([move(FORESEE, slot)])
    line = trials.best_line(planner, budget)
    return moves_to(planner.state, planner.seat, line.last, line.complete)
