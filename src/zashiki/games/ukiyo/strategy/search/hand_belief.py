"""What rivals are likely to hold, inferred from which cards they played and where. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, lowest, members
from zashiki.base.rng import Rng
from zashiki.games.ukiyo.rules.moves import card_of
from zashiki.games.ukiyo.rules.state import ALL_CARDS, PLAY, TableState
from zashiki.games.ukiyo.rules.tableau import Tableau
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.evaluation.weights import weights_for
from zashiki.games.ukiyo.strategy.evaluation.win_chance import WIN, WinEstimator
from zashiki.search.budget import Budget

_PRIOR: Final = 1 << 12
_ALTERNATIVES: Final = 16
_CARD_SMOOTHING: Final = 100
_PLACE_SMOOTHING: Final = 300
"""Smoothing terms, out of WIN: a rival may have ignored chances this small."""


@final
class HandBelief:
    """The weight of each unseen card in each rival's hand. It reads only the seat's own hand and the public moves."""

    def __init__(self, evaluator: Evaluator, state: TableState) -> None:
        self.evaluator = evaluator
        self.seat = state.turn
        self.players = state.players
        self.first = state.first
        self.unseen = ALL_CARDS & ~state.played & ~state.hands[self.seat]
        self.weights = vec[i64]([_PRIOR] * (17 * state.players))
        self._estimator = WinEstimator(evaluator, weights_for(state.players))

    def update(self, moves: list[int], rounds: i64, budget: Budget, rng: Rng) -> None:
        """Weighs the moves so far, latest first. Each seat places `rounds` cards in all."""
        tableaux = [Tableau()]
        played = [0]
        for move in moves:
            tableaux.append(self.evaluator.components.after(tableaux[-1], move))
            played.append(played[-1] | bit(card_of(move)))
        for index in range(len(moves) - 1, -1, -1):
            rival = (self.first + index) % self.players
            if rival != self.seat and not budget.over:
                later_seats = self.players - 1 - index % self.players
                self._estimator.set_stage(
                    ALL_CARDS & ~played[index + 1], self.players, rounds - 1 - index // self.players, later_seats
                )
                self._weigh(rival, tableaux[index], moves[index], rng)
                budget.spend(_ALTERNATIVES)

    def _weigh(self, rival: i64, before: Tableau, move: i64, rng: Rng) -> None:
        estimator = self._estimator
        components = self.evaluator.components
        spent = card_of(move)
        usual = vec[i64]([0] * 17)
        for _ in range(_ALTERNATIVES):
            after = self.evaluator.after(before, components.random_placement(before, spent, rng))
            for card in members(self.unseen):
                usual[card] += estimator.chance(card, after, True)
        after = self.evaluator.after(before, move)
        others = estimator.unseen
        for card in members(self.unseen):
            # A rival who held `card` would hardly play a better card, or place it so as to harm `card`'s task.
            estimator.unseen = others & ~bit(card)
            if card == lowest(self.unseen):
                estimator.find_threats(after)
            estimator.evaluate(after, bit(card) | bit(spent), bit(lowest(self.unseen)) & estimator.unseen)
            kept = estimator.worths[card] + _CARD_SMOOTHING
            weight = self.weights[17 * rival + card] * 2 * kept // (kept + estimator.worths[spent] + _CARD_SMOOTHING)
            weight = (
                weight
                * (estimator.chance(card, after, True) + _PLACE_SMOOTHING)
                // (usual[card] // _ALTERNATIVES + _PLACE_SMOOTHING)
            )
            self.weights[17 * rival + card] = min(max(weight, 1), 256 * WIN)

    def redeal(self, state: TableState, rng: Rng) -> None:
        """Deals the rivals new hands of the same sizes, drawn by these weights."""
        if state.phase != PLAY:
            return
        left = self.unseen
        start = rng.below(self.players)
        for offset in range(self.players):
            rival = (start + offset) % self.players
            if rival != self.seat:
                hand: i64 = 0
                for _ in range(count(state.hands[rival])):
                    hand |= self._draw(rival, left & ~hand, rng)
                state.hands[rival] = hand
                left &= ~hand

    def hands_of(self, rival: i64, size: i64) -> tuple[list[int], list[int]]:
        """Every hand of that size, likeliest first, and their weights."""
        cards = members(self.unseen)
        top = max([self.weights[17 * rival + card] for card in cards])
        hands = [(1, 0)]
        for _ in range(size):
            hands = [
                (weight * (1 + 256 * self.weights[17 * rival + card] // top), hand | 1 << card)
                for weight, hand in hands
                for card in cards
                if 1 << card > hand
            ]
        hands.sort(reverse=True)
        return [hand for _, hand in hands], [weight for weight, _ in hands]

    def _draw(self, rival: i64, cards: i64, rng: Rng) -> i64:
        total: i64 = 0
        rest = cards
        while rest:
            total += self.weights[17 * rival + lowest(rest)]
            rest &= rest - 1
        pick = rng.below(total) - self.weights[17 * rival + lowest(cards)]
        while pick >= 0:
            cards &= cards - 1
            pick -= self.weights[17 * rival + lowest(cards)]
        return cards & -cards
