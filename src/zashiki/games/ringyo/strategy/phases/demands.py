"""The Demands phase: which spot to take first, against rivals who take their best. Compiled."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import bit, lowest
from zashiki.games.ringyo.rules.moves import DEMAND, DONE, move
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.strategy.evaluation.evaluator import ROUND_DONE
from zashiki.games.ringyo.strategy.evaluation.units import UNIT
from zashiki.games.ringyo.strategy.search.paying import affordable_tiles, payable_moves, preparation
from zashiki.games.ringyo.strategy.search.planner import Planner
from zashiki.search.budget import Budget

_LATER_CHOICES: Final = 3  # Below the root, only this many of the best spots are tried.


def choose_claim(planner: Planner, budget: Budget) -> vec[i64]:
    search = _ClaimSearch(planner, budget)
    search.best_value(planner.state, True)
    return append(preparation(planner.state, planner.seat, search.best_claim), search.best_claim)


@final
class _ClaimSearch:
    def __init__(self, planner: Planner, budget: Budget) -> None:
        self.planner = planner
        self.seat = planner.seat
        self.step_cost = planner.evaluator.prices.step_cost
        self.budget = budget
        self.best_claim = move(DONE)

    def best_value(self, state: RingyoState, at_root: bool) -> i64:
        """The value of the position with the seat to move. No seat ever plays `done`, which could end the round."""
        stopped = state.copy()
        while self._rivals_claim(stopped):
            pass
        best = self._value(stopped)
        tiles = affordable_tiles(state, state.seats[self.seat])
        tried: i64 = 0
        while tiles and (tried == 0 or (self.budget.spend(self.step_cost) and (at_root or tried < _LATER_CHOICES))):
            tile = _best_spot(state, tiles)
            tiles &= ~bit(tile)
            tried += 1
            after = state.copy()
            claim = _claim(after, self.seat, tile)
            self._rivals_claim(after)
            value = self.best_value(after, False)
            if value > best:
                best = value
                if at_root:
                    self.best_claim = claim
        return best

    def _rivals_claim(self, state: RingyoState) -> bool:
        """Each rival who has not finished takes its best spot. Returns whether any did."""
        claimed = False
        start = self.planner.state.turn
        for offset in range(1, state.players):
            rival = state.order[(start + offset) % state.players]
            tiles = 0 if state.finished & bit(rival) else affordable_tiles(state, state.seats[rival])
            if tiles:
                _claim(state, rival, _best_spot(state, tiles))
                claimed = True
        return claimed

    def _value(self, state: RingyoState) -> i64:
        value = self.planner.evaluator.value(state, ROUND_DONE)
        # Before the last round, blocking a rival counts for less, since it keeps its wood for later.
        denied = self.planner.evaluator.weights.deny if self.planner.evaluator.prices.rounds_left else UNIT
        for rival in range(state.players):
            if rival != self.seat:
                value -= denied * state.seats[rival].demand_hp // (state.players - 1)
        return value


def _best_spot(state: RingyoState, tiles: i64) -> i64:
    best = lowest(tiles)
    while tiles:
        tile = lowest(tiles)
        tiles &= tiles - 1
        if state.demand(tile).spots[state.spots_taken(tile)] > state.demand(best).spots[state.spots_taken(best)]:
            best = tile
    return best


def _claim(state: RingyoState, seat: i64, tile: i64) -> i64:
    """Plays the claim, with its splits and joins, and returns it."""
    code = payable_moves(state, state.seats[seat], move(DEMAND, state.decks.demands[tile]), 1)[0]
    for step in append(preparation(state, seat, code), code):
        state.apply(seat, step)
    return code
