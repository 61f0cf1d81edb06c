"""Plays every seat of a simulated game by the learned value, each knowing only its own hand. Compiled."""

from typing import Final, final

from mypy_extensions import i64

from zashiki.base.bits import bit, count, has, lowest, nth
from zashiki.base.rng import Rng
from zashiki.games.ukiyo.rules.state import PLAY, TableState
from zashiki.games.ukiyo.rules.tableau import Tableau
from zashiki.games.ukiyo.strategy.evaluation.spots import FOOTPRINTS, fix_frame, frame_count
from zashiki.games.ukiyo.strategy.learned.network import SURE
from zashiki.games.ukiyo.strategy.learned.table_value import TableValue
from zashiki.games.ukiyo.strategy.search.tiebreak import Tiebreak

_GOOD_ENOUGH: Final = SURE - SURE // 100
_THOROUGH_CARDS: Final = 8
"""A seat tries both ways up of every footprint once its hand, times the players, is no more than this."""
_STRIDE: Final = 11
"""It shares no factor with FOOTPRINTS, so it visits them all, in a scattered order."""


@final
class PlayoutPolicy:
    def __init__(self, value: TableValue, rng: Rng) -> None:
        self.value = value
        self.rng = rng
        self.tiebreak = Tiebreak(value.evaluator, rng)
        self.worth: i64 = 0
        """After `choose`: the mover's chance, out of SURE."""
        self._framed = Tableau()
        self._best: i64 = 0

    def spent(self) -> i64:
        """The steps taken since this was last asked."""
        steps = 1 + self.value.steps // 2 + self.tiebreak.steps
        self.value.steps = 0
        self.tiebreak.steps = 0
        return steps

    def play_out(self, state: TableState) -> i64:
        """Plays the state to the tie-break, changing it, and returns the winner."""
        while state.phase == PLAY:
            state.apply(state.turn, self.choose(state))
        fix_frame(state.tableau, self.rng.below(frame_count(state.tableau)))
        return self.tiebreak.winner(state)

    def next_worth(self, state: TableState, seat: i64) -> i64:
        """Plays on to the seat's next move, and returns its chance then. Near the end it plays the game out."""
        while state.phase == PLAY and count(state.in_hand()) > state.players + 1:
            move = self.choose(state)
            if state.turn == seat:
                return self.worth
            state.apply(state.turn, move)
        return SURE if self.play_out(state) == seat else 0

    def choose(self, state: TableState) -> i64:
        """A move before the tie-break."""
        self.value.set_mover(state)
        framed = self._framed
        framed.become(state.tableau)
        fix_frame(framed, self.rng.below(frame_count(framed)))
        allowed = self.value.evaluator.spots.allowed(framed) if framed.covered() else i64(1)
        cards = state.hands[state.turn]
        is_thorough = count(cards) * state.players <= _THOROUGH_CARDS
        self.worth = -1
        if count(cards) > 3:
            cards = self._two_to_spare(cards, allowed)
        while cards:
            self._try_card(lowest(cards), allowed, is_thorough)
            cards &= cards - 1
        return self._best

    def _two_to_spare(self, cards: i64, allowed: i64) -> i64:
        """The cards that do best on a few random footprints."""
        one = nth(allowed, self.rng.below(count(allowed)))
        other = nth(allowed, self.rng.below(count(allowed)))
        first: i64 = -1
        second: i64 = -1
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            worth = self.value.after(self._move(card, one)) + self.value.after(self._move(card, other))
            second = max(second, min(first, worth << 5 | card))
            first = max(first, worth << 5 | card)
        return bit(first & 31) | bit(second & 31)

    def _try_card(self, card: i64, allowed: i64, both_ways_up: bool) -> None:
        footprint = self.rng.below(FOOTPRINTS)
        turns = self.rng.next() << 8 | self.rng.below(256)
        for _ in range(FOOTPRINTS):
            footprint = (footprint + _STRIDE) % FOOTPRINTS
            if has(allowed, footprint) and self.worth < _GOOD_ENOUGH:
                turned = FOOTPRINTS * (turns >> footprint & 1)
                self._try_move(self._move(card, footprint + turned))
                if both_ways_up:
                    self._try_move(self._move(card, footprint + FOOTPRINTS - turned))

    def _try_move(self, move: i64) -> None:
        worth = self.value.after(move, self.worth)
        if worth > self.worth:
            self.worth = worth
            self._best = move

    def _move(self, card: i64, spot: i64) -> i64:
        return self.value.evaluator.spots.move_on(self._framed, card, spot)
