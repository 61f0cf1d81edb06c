"""Who wins a tie-break, in which the last cards are face up. Compiled."""

from typing import final

from mypy_extensions import i64

from zashiki.base.bits import bit, count, highest, lowest, nth
from zashiki.base.rng import Rng
from zashiki.games.ukiyo.rules.moves import PASS
from zashiki.games.ukiyo.rules.state import OVER, TableState
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.evaluation.spots import FOOTPRINTS, SPOTS


@final
class Tiebreak:
    """Its states have framed tableaux."""

    def __init__(self, evaluator: Evaluator, rng: Rng) -> None:
        self.evaluator = evaluator
        self.rng = rng
        self.tries: i64 = 6
        """How many placements a seat looks at. With two players it looks at all, which is exact."""
        self.steps: i64 = 0

    def winner(self, state: TableState) -> i64:
        """Who wins the tie-break, if each seat takes a win that it can find and otherwise passes."""
        if state.phase == OVER:
            return state.winner
        seat = state.turn
        fallback = self.winner_after(state, PASS)
        if fallback == seat:
            return seat
        spots = self.evaluator.spots
        tableau = state.tableau
        card = lowest(state.hands[seat])
        allowed = spots.allowed(tableau)
        upright, turned = self.evaluator.goal(card).finishes(spots, card, tableau)
        upright &= allowed
        turned &= allowed
        self.steps += 2
        if seat == state.first:
            upright, turned = self._winning_last_spots(state, upright, turned, allowed)
            return seat if upright | turned else fallback
        if self._wins_from(state, upright, turned):
            return seat
        is_highest = card == highest(state.in_hand())  # Then it needs only to spoil the others.
        return seat if is_highest and self._wins_from(state, allowed & ~upright, allowed & ~turned) else fallback

    def _wins_from(self, state: TableState, upright: i64, turned: i64) -> bool:
        """Whether the seat to move in the tie-break finds a win among these spots."""
        tableau = state.tableau
        card = lowest(state.hands[state.turn])
        for _ in range(min(SPOTS if state.players == 2 else self.tries, count(upright) + count(turned))):
            spot = self._any_spot(upright, turned)
            upright &= ~bit(spot) if spot < FOOTPRINTS else -1
            turned &= -1 if spot < FOOTPRINTS else ~bit(spot - FOOTPRINTS)
            if self.winner_after(state, self.evaluator.spots.move(card, spot, tableau.left, tableau.top)) == state.turn:
                return True
        return False

    def _winning_last_spots(self, state: TableState, upright: i64, turned: i64, allowed: i64) -> tuple[i64, i64]:
        """The spots where the last seat to move wins, given those that complete its task."""
        card = lowest(state.hands[state.turn])
        rivals = state.in_hand() & ~bit(card)
        if card > highest(rivals):
            if upright | turned:
                return upright, turned
            upright = turned = allowed
        elif state.components.first_to_complete:
            return upright, turned
        else:
            rivals &= -bit(card)
        while rivals and upright | turned:
            first, second = self.evaluator.goal(lowest(rivals)).finishes(self.evaluator.spots, card, state.tableau)
            rivals &= rivals - 1
            upright &= ~first
            turned &= ~second
        return upright, turned

    def winner_after(self, state: TableState, move: i64) -> i64:
        after = state.copy()
        after.apply(state.turn, move)
        return self.winner(after)

    def _any_spot(self, upright: i64, turned: i64) -> i64:
        index = self.rng.below(count(upright) + count(turned))
        return nth(upright, index) if index < count(upright) else FOOTPRINTS + nth(turned, index - count(upright))
