"""A fast policy for every seat of a simulated game, each knowing only its own hand. Compiled."""

from typing import Final, final

from mypy_extensions import i64

from zashiki.base.bits import bit, count, highest, lowest, nth
from zashiki.base.rng import Rng
from zashiki.games.ukiyo.rules.moves import PASS, card_of
from zashiki.games.ukiyo.rules.state import OVER, PLAY, TableState
from zashiki.games.ukiyo.rules.tableau import Tableau
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.evaluation.spots import FOOTPRINTS
from zashiki.games.ukiyo.strategy.evaluation.weights import Weights
from zashiki.games.ukiyo.strategy.evaluation.win_chance import WIN, WinEstimator

_TARGETED_TRIES: Final = 4
_RANDOM_TRIES: Final = 8
"""How many random placements a seat tries, besides those that complete or advance its tasks."""
_GOOD_ENOUGH: Final = WIN - WIN // 40


@final
class PlayoutPolicy:
    """Its states have framed tableaux."""

    def __init__(self, evaluator: Evaluator, weights: Weights, rng: Rng) -> None:
        self.evaluator = evaluator
        self.rng = rng
        self.estimator = WinEstimator(evaluator, weights)
        self.tries: i64 = 6
        """How many placements a seat looks at in the tie-break."""
        self.steps: i64 = 0
        self._trial = Tableau()
        self._best: i64 = 0
        self._most: i64 = 0

    def play_out(self, state: TableState) -> i64:
        """Plays the state to the end, changing it, and returns the winner."""
        while state.phase == PLAY:
            state.apply(state.turn, self.choose(state))
        return self.tiebreak_winner(state)

    def choose(self, state: TableState) -> i64:
        """A move before the tie-break."""
        estimator = self.estimator
        tableau = state.tableau
        hand = state.hands[state.turn]
        estimator.set_mover(state)
        watched = estimator.find_threats(tableau)
        self._most = -1
        if estimator.sees_forks and count(hand) <= 3:
            self._try_every_card(tableau, hand, watched)
        else:
            self._try_spare_card(tableau, hand, watched)
        self.steps += estimator.steps
        estimator.steps = 0
        return self._best

    def _try_every_card(self, tableau: Tableau, hand: i64, watched: i64) -> None:
        """A card may be worth keeping for its symbols, so each is tried briefly before one is chosen."""
        for index in range(count(hand)):
            card = nth(hand, index)
            self._try_card(tableau, card, hand & ~bit(card), watched, _TARGETED_TRIES // 2, 1)
        card = card_of(self._best)
        self._try_card(tableau, card, hand & ~bit(card), watched, _TARGETED_TRIES, _RANDOM_TRIES)

    def _try_spare_card(self, tableau: Tableau, hand: i64, watched: i64) -> None:
        """Keeps the two best tasks, or one of them if the hand has no other card."""
        self.estimator.evaluate(tableau, hand, 0)
        first = self._best_to_keep(hand)
        second = self._best_to_keep(hand & ~bit(first))
        spare = hand & ~bit(first) & ~bit(second)
        if spare:
            if self.estimator.sees_forks:  # It also keeps a third card, to choose among later.
                spare &= ~bit(self._best_to_keep(spare))
            card = nth(spare, self.rng.below(count(spare)))
            self._try_card(tableau, card, bit(first) | bit(second), watched, _TARGETED_TRIES, _RANDOM_TRIES)
        else:
            self._try_card(tableau, second, bit(first), watched, _TARGETED_TRIES, _RANDOM_TRIES * 3 // 4)
            self._try_card(tableau, first, bit(second), watched, _TARGETED_TRIES, _RANDOM_TRIES // 4)

    def _best_to_keep(self, cards: i64) -> i64:
        worths = self.estimator.worths
        best = lowest(cards)
        while cards:
            if worths[lowest(cards)] >= worths[best]:
                best = lowest(cards)
            cards &= cards - 1
        return best

    def _try_card(self, tableau: Tableau, card: i64, kept: i64, watched: i64, aimed: i64, others: i64) -> None:
        """Tries `aimed` spots that complete or advance each kept task, and some `others`."""
        if self._most >= _GOOD_ENOUGH:
            return
        spots = self.evaluator.spots
        allowed = spots.allowed(tableau)
        tasks = kept
        while tasks:
            goal = self.evaluator.goal(lowest(tasks))
            tasks &= tasks - 1
            upright, turned = goal.finishes(spots, card, tableau)
            if not (upright | turned) & allowed:
                upright, turned = goal.advances(spots, card, tableau)
            if (upright | turned) & allowed:
                for _ in range(min(aimed, count(upright & allowed) + count(turned & allowed))):
                    self._try_spot(tableau, card, self._any_spot(upright & allowed, turned & allowed), kept, watched)
        for _ in range(others):
            self._try_spot(tableau, card, self._any_spot(allowed, allowed), kept, watched)

    def _try_spot(self, tableau: Tableau, card: i64, spot: i64, kept: i64, watched: i64) -> None:
        self.evaluator.spots.lay(tableau, card, spot, self._trial)
        worth = self.estimator.evaluate(self._trial, kept, watched)
        if worth > self._most:
            self._most = worth
            self._best = self.evaluator.spots.move(card, spot, tableau.left, tableau.top)

    def _any_spot(self, upright: i64, turned: i64) -> i64:
        if upright & turned == (1 << FOOTPRINTS) - 1:
            return self.rng.below(2 * FOOTPRINTS)
        index = self.rng.below(count(upright) + count(turned))
        return nth(upright, index) if index < count(upright) else FOOTPRINTS + nth(turned, index - count(upright))

    def tiebreak_winner(self, state: TableState) -> i64:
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
        self.steps += 1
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
        for _ in range(min(self.tries, count(upright) + count(turned))):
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
        return self.tiebreak_winner(after)
