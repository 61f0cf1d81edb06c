"""Ukiyo's moves, cards and views, numbered for research interfaces."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import product
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from zashiki.base import bits
from zashiki.core.observer import Observer
from zashiki.envs.encoding import Encoding, Pile
from zashiki.games.ukiyo.pack.deal import HAND_SIZES, SoloDeal, TableDeal
from zashiki.games.ukiyo.pack.model import CARDS
from zashiki.games.ukiyo.rules.moves import PASS, placement
from zashiki.games.ukiyo.rules.state import PLAY
from zashiki.games.ukiyo.ruleset import Deal, Ukiyo
from zashiki.games.ukiyo.view import observation

_NUMBERS = range(1, CARDS + 1)
_COORDINATES = range(-observation.MARGIN, observation.MARGIN + 1)


class UkiyoEncoding(Encoding[Ukiyo]):
    options: ClassVar[dict[str, Any]] = {"challenge": 0}

    def list_moves(self) -> Iterable[int]:
        yield PASS
        for card, turns, y, x in product(_NUMBERS, range(4), _COORDINATES, _COORDINATES):
            yield placement(card, x, y, turns)

    @cached_property
    def _numbers(self) -> NDArray[np.intp]:
        return np.searchsorted(self.moves, np.arange(self.moves[-1] + 1))

    def number(self, moves: Any) -> NDArray[np.intp]:
        """A state has hundreds of moves, so NumPy maps them without a copy."""
        return self._numbers.take(np.frombuffer(moves, np.int64))

    def list_piles(self) -> Iterable[Pile]:
        players = self.rules.players
        cards = tuple(card for card in _NUMBERS if card not in self.rules.tasks)
        if players == 1:
            return [Pile("deck", cards, len(cards))]
        return [Pile("first", tuple(range(players)), 1), Pile("hands", cards, players * HAND_SIZES[players])]

    def observe(self, out: Observer, state: Any, seat: int, played: list[tuple[int, int]]) -> None:
        observation.observe(out, state, seat, played)

    def longest_game(self) -> int:
        return CARDS

    def deal(self, draws: Sequence[Sequence[int]]) -> Deal:
        if self.rules.players == 1:
            return SoloDeal(deck=tuple(draws[0]))
        (first,), cards = draws
        size = HAND_SIZES[self.rules.players]
        hands = (tuple(sorted(cards[start : start + size])) for start in range(0, len(cards), size))
        return TableDeal(first=first, hands=tuple(hands))

    def draws(self, deal: Deal) -> Sequence[Sequence[int]]:
        if isinstance(deal, SoloDeal):
            return [deal.deck]
        return [[deal.first], [card for hand in deal.hands for card in hand]]

    def seen(self, deal: Deal, state: Any, seat: int) -> str:
        if isinstance(deal, SoloDeal):
            return f"deck {deal.deck[: state.placed + 1]}"
        shown = "" if state.phase == PLAY else f", last cards {[bits.lowest(hand) for hand in state.hands]}"
        return f"first {deal.first}, hand {deal.hands[seat]}{shown}"
