"""What rivals are likely to hold, from the cards that they let go and where they put them. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, lowest, members
from zashiki.base.rng import Rng
from zashiki.games.ukiyo.rules.moves import card_of
from zashiki.games.ukiyo.rules.state import ALL_CARDS, PLAY, TableState
from zashiki.games.ukiyo.rules.tableau import Tableau
from zashiki.games.ukiyo.strategy.frame import fix, middle_frame
from zashiki.games.ukiyo.strategy.kit import Kit
from zashiki.games.ukiyo.strategy.prospects import Prospects
from zashiki.games.ukiyo.strategy.race import WIN
from zashiki.games.ukiyo.strategy.weights import weights_for
from zashiki.search.budget import Budget

_EVEN: Final = 1 << 12
_ALTERNATIVES: Final = 16
_CARD_DOUBT: Final = 100
_PLACE_DOUBT: Final = 300
"""Chances, out of WIN, small enough that a rival may have paid them no heed."""


@final
class Belief:
    """The weight of each unseen card in each rival's hand. It reads only the seat's own hand and the public moves."""

    def __init__(self, kit: Kit, state: TableState) -> None:
        self.kit = kit
        self.seat = state.turn
        self.players = state.players
        self.first = state.first
        self.unseen = ALL_CARDS & ~state.played & ~state.hands[self.seat]
        self.weights = vec[i64]([_EVEN] * (17 * state.players))
        self._prospects = Prospects(kit, weights_for(state.players))

    def study(self, moves: list[int], rounds: i64, budget: Budget, rng: Rng) -> None:
        """Weighs the moves so far, latest first. Each seat places `rounds` cards in all."""
        tableaux = [Tableau()]
        played = [0]
        for move in moves:
            tableaux.append(tableaux[-1].copy())
            self.kit.components.lay(tableaux[-1], move)
            played.append(played[-1] | bit(card_of(move)))
        for index in range(len(moves) - 1, -1, -1):
            rival = (self.first + index) % self.players
            if rival != self.seat and not budget.over:
                later_seats = self.players - 1 - index % self.players
                self._prospects.look(
                    ALL_CARDS & ~played[index + 1], self.players, rounds - 1 - index // self.players, later_seats
                )
                self._weigh(rival, tableaux[index], moves[index], rng)
                budget.spend(_ALTERNATIVES)

    def _weigh(self, rival: i64, before: Tableau, move: i64, rng: Rng) -> None:
        prospects = self._prospects
        components = self.kit.components
        let_go = card_of(move)
        usual = vec[i64]([0] * 17)
        for _ in range(_ALTERNATIVES):
            after = self._after(before, components.random_placement(before, let_go, rng))
            for card in members(self.unseen):
                usual[card] += prospects.chance(card, after, True)
        after = self._after(before, move)
        others = prospects.unseen
        for card in members(self.unseen):
            # It would hardly let go of a better card than this one, or place it so as to harm this one's task.
            prospects.unseen = others & ~bit(card)
            if card == lowest(self.unseen):
                prospects.pressing(after)
            prospects.judge(after, bit(card) | bit(let_go), bit(lowest(self.unseen)) & prospects.unseen)
            kept = prospects.worths[card] + _CARD_DOUBT
            weight = self.weights[17 * rival + card] * 2 * kept // (kept + prospects.worths[let_go] + _CARD_DOUBT)
            weight = (
                weight
                * (prospects.chance(card, after, True) + _PLACE_DOUBT)
                // (usual[card] // _ALTERNATIVES + _PLACE_DOUBT)
            )
            self.weights[17 * rival + card] = min(max(weight, 1), 256 * WIN)

    def _after(self, before: Tableau, move: i64) -> Tableau:
        after = before.copy()
        self.kit.components.lay(after, move)
        fix(after, middle_frame(after))
        return after

    def redeal(self, state: TableState, rng: Rng) -> None:
        """Gives the rivals hands of the same sizes, a card at a time in turn."""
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
