"""Plays a redeal on from a finished Province phase to the start of the next, quickly. Compiled."""

from typing import Final, final

from mypy_extensions import i64

from zashiki.base.bits import bit, count, has, lowest
from zashiki.base.rng import Rng
from zashiki.games.ringyo.rules.moves import CHOOSE, DONE, move
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.rules.table import DEMANDS, DIPLOMATS, PROVINCE
from zashiki.games.ringyo.strategy.evaluation.units import UNIT
from zashiki.games.ringyo.strategy.phases import demands, edo
from zashiki.games.ringyo.strategy.search.paying import affordable_tiles
from zashiki.games.ringyo.strategy.search.planner import Planner, Skill
from zashiki.games.ringyo.strategy.search.steps import moves_to
from zashiki.search.budget import Budget

PLANNER_STEPS: Final = 40
"""Making a planner takes about as long as this many steps."""
_RIVAL_WIDTH: Final = 2
_CLAIM_STEPS: Final = 20
_DENIAL: Final = 400  # What each HP of a demand costs the rivals, who keep their wood, in thousandths.


@final
class NextRound:
    """After each `redeal`, every end meets the same cards, bids and gifts, so that luck cancels between them."""

    def __init__(self, root: RingyoState, seat: i64, skill: Skill, budget: Budget, rng: Rng) -> None:
        """Plans the rivals' Province phase, once."""
        self.root = root
        self.seat = seat
        self.skill = skill
        self.budget = budget
        self.rng = rng
        self.dealt = root
        self.seed: i64 = 0
        self.edo_moves: dict[tuple[int, int], int] = {}
        self.rivals_done = root.copy()
        for rival in range(root.players if root.phase == PROVINCE else 0):
            while rival != seat and self.rivals_done.may_move(rival) and not budget.over:
                planner = self.planner(self.rivals_done, rival)
                line = planner.line(self.rivals_done, planner.evaluator, budget, _RIVAL_WIDTH)
                for code in moves_to(self.rivals_done, rival, line.last, True):
                    self.rivals_done.apply(rival, code)

    def redeal(self) -> None:
        self.dealt = self.root.copy()
        self.dealt.reshuffle(self.seat, self.rng)
        self.seed = self.rng.next()
        self.edo_moves = {}

    def planner(self, state: RingyoState, seat: i64) -> Planner:
        planner = Planner(state, seat, self.skill, Rng(self.seed))
        self.budget.spend(PLANNER_STEPS * planner.evaluator.prices.step_cost)
        return planner

    def after(self, end: RingyoState) -> RingyoState:
        """The start of the next Province phase, if the seat ends this one there."""
        state, seat = end.copy(), self.seat
        state.decks = self.dealt.decks
        for rival in range(state.players):
            if rival != seat:
                state.seats[rival] = self.rivals_done.seats[rival].copy()
                state.finished |= bit(rival)
        daimyo, pile = state.seats[seat], self.dealt.seats[seat].favor_pile
        held = daimyo.favors
        daimyo.favors &= self.root.seats[seat].favors
        for drawn in range(self.root.seats[seat].favors_drawn, daimyo.favors_drawn):
            if has(held, daimyo.favor_pile[drawn]):  # The plan's own draw was only a guess.
                daimyo.favors |= bit(pile[drawn])
        daimyo.favor_pile = pile
        state.apply(seat, move(DONE))
        self.to_province(state)
        return state

    def to_province(self, state: RingyoState) -> None:
        while state.phase != PROVINCE:
            mover = state.mover()
            if state.phase != DEMANDS:
                state.apply(mover, self._edo_move(state, mover))
            elif affordable_tiles(state, state.seats[mover]):
                for code in demands.choose_claim(self.planner(state, mover), Budget(effort=_CLAIM_STEPS)):
                    state.apply(mover, code)
            else:
                state.apply(mover, move(DONE))

    def unvalued(self, start: RingyoState) -> i64:
        """What the evaluation leaves out at that start: spots just denied to rivals, or the solo diplomat unsent."""
        daimyo = start.seats[self.seat]
        if start.players > 1:
            return _DENIAL * (daimyo.demand_hp - self.root.seats[self.seat].demand_hp) // (start.players - 1)
        return -UNIT * start.side.diplomat_penalty * lowest(daimyo.diplomats) if count(daimyo.diplomats) == 1 else 0

    def _edo_move(self, state: RingyoState, mover: i64) -> i64:
        if state.seats[mover].must_answer():
            return move(CHOOSE, self.seed % len(state.seats[mover].choices[0].options))
        key = (int(state.phase), int(mover))
        if key not in self.edo_moves or self.edo_moves[key] not in list(state.moves(mover)):
            planner, instant = self.planner(state, mover), Budget(seconds=0.0)
            if state.phase == DIPLOMATS:
                self.edo_moves[key] = edo.choose_diplomat(planner, instant)
            else:
                self.edo_moves[key] = edo.choose_gift(planner, instant)
        return self.edo_moves[key]
