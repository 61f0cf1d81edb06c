"""A game as a sequence of numbered actions: first the deal, a card at a time, and then one seat's move at a time."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import Any, Self

from zashiki.core import bits
from zashiki.core.game import Game
from zashiki.core.rng import Rng
from zashiki.core.state import State
from zashiki.core.view import View
from zashiki.envs.encoding import Encoding, Pile


class Episode:
    """Where seats act at once they go in seat order, with their secret choices hidden."""

    def __init__(self, encoding: Encoding[Any], actions: Iterable[int] = ()) -> None:
        self.encoding = encoding
        self.state: State | None = None
        """None until the deal is complete."""
        self._deal: Any = None
        self._drawn: tuple[int, ...] = ()
        self._played: list[tuple[int, int]] = []
        self._draws = sum(pile.size for pile in encoding.piles)
        for action in actions:
            self.apply(action)

    def __deepcopy__(self, memo: object) -> Self:
        other = object.__new__(type(self))
        vars(other).update(vars(self), state=self.state and self.state.copy(), _played=self._played[:])
        return other

    def __reduce__(self) -> tuple[Any, ...]:
        actions = (self.encoding.actions[move] for _, move in self._played)
        return Episode, (type(self.encoding)(self.encoding.rules), (*self._drawn, *actions))

    def _pile(self) -> tuple[Pile, tuple[int, ...]]:
        """During the deal: the pile being drawn, and its cards so far."""
        start = 0
        for pile in self.encoding.piles:
            if len(self._drawn) < start + pile.size:
                return pile, self._drawn[start:]
            start += pile.size
        raise ValueError("the deal is complete")

    def undrawn(self) -> Counter[int]:
        pile, drawn = self._pile()
        return pile.undrawn(drawn)

    def chances(self) -> list[tuple[int, float]]:
        left = self.undrawn()
        return [(card, copies / left.total()) for card, copies in sorted(left.items())]

    def legal_actions(self, seat: int) -> list[int]:
        if self.state is None or seat != self.state.mover():
            return []
        return sorted(map(self.encoding.actions.__getitem__, self.state.moves(seat)))

    def apply(self, action: int) -> None:
        """Raises ValueError, and changes nothing, unless the action is legal."""
        state, encoding = self.state, self.encoding
        if state is None:
            pile, drawn = self._pile()
            if action not in pile.undrawn(drawn):
                raise ValueError(f"{action} cannot be drawn now for {pile.name}")
            self._draw(action)
            return
        seat = state.mover()
        if seat < 0 or not 0 <= action < len(encoding.moves) or encoding.moves[action] not in state.moves(seat):
            raise ValueError(f"action {action} is not legal now")
        self._played.append((seat, encoding.moves[action]))
        state.apply(seat, encoding.moves[action])

    def _draw(self, card: int) -> None:
        self._drawn += (card,)
        if len(self._drawn) == self._draws:
            cards = iter(self._drawn)
            self._deal = self.encoding.deal([list(islice(cards, pile.size)) for pile in self.encoding.piles])
            self.state = self.encoding.rules.start(self._deal)

    def returns(self) -> list[float]:
        """At the end the winners share 1."""
        over = self.state is not None and self.state.mover() < 0
        winners = bits.members(self.state.winners()) if self.state and over else []
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(self.encoding.rules.players)]

    def information(self, seat: int) -> str:
        """All that the seat has seen. The moves show when each card was seen, so this is perfect recall."""
        if self.state is None:
            return f"seat {seat}\n{len(self._drawn)} cards dealt"
        lines = [f"{mover}: {self.encoding.rules.spell(move)}" for mover, move in self._played]
        for index in self.encoding.hidden(self.state, seat, self._played):
            lines[index] = f"{self._played[index][0]}: ?"
        return "\n".join((f"seat {seat}", self.encoding.seen(self._deal, self.state, seat), *lines))

    def view(self, seat: int) -> View:
        """Once the deal is complete."""
        return _view(self.encoding, self._deal, tuple(self._played), seat)

    def __str__(self) -> str:
        moves = (f"{mover}: {self.encoding.rules.spell(move)}" for mover, move in self._played)
        return "\n".join((f"dealt {self._drawn}", *moves))


@lru_cache(maxsize=8)  # A search redeals the same position many times.
def _view(encoding: Encoding[Any], deal: Any, played: tuple[tuple[int, int], ...], seat: int) -> View:
    game = Game(encoding.rules, deal)
    for mover, move in played:
        game.play(mover, encoding.rules.spell(move))
    return game.view(seat)


def redealt(encoding: Encoding[Any], view: View, rng: Rng) -> list[int]:
    """The actions of a game that the view's seat could not tell from its own, made from the view alone."""
    deal, moves = encoding.rules.redeal(view, rng)
    draws = [card for pile in encoding.draws(deal) for card in pile]
    return draws + [encoding.actions[encoding.rules.parse(move)] for _, move in moves]
