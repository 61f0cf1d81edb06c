"""A game as a sequence of numbered actions: first the deal, a card at a time, and then one seat's move at a time."""

from collections import Counter
from functools import lru_cache
from itertools import islice
from typing import Any, Self

from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.core.game import Game
from zashiki.core.state import State
from zashiki.core.view import View
from zashiki.envs.encoding import Encoding, Pile
from zashiki.envs.layout import Observation


class Episode:
    """Where seats act at once they go in seat order, with their secret choices hidden."""

    def __init__(self, encoding: Encoding[Any]) -> None:
        self.encoding = encoding
        self.state: State | None = None
        """None until the deal is complete."""
        self._deal: Any = None
        self._drawn: tuple[int, ...] = ()
        self._played: list[tuple[int, int]] = []
        self._draws = sum(pile.size for pile in encoding.piles)
        self._game: Game | None = None
        """A cache for `game`, which may lag behind. Copies share it, so it is replaced and never changed."""

    def __deepcopy__(self, memo: object) -> Self:
        other = object.__new__(type(self))
        vars(other).update(vars(self), state=self.state and self.state.copy(), _played=self._played[:])
        return other

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "state": None, "_game": None}  # Compiled states do not pickle.

    def __setstate__(self, fields: dict[str, Any]) -> None:
        vars(self).update(fields, _played=[])
        if self._deal is not None:
            self.start(self._deal)
        for seat, move in fields["_played"]:
            self.play(seat, move)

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
        self.play(seat, encoding.moves[action])

    def start(self, deal: Any) -> None:
        self._deal, self.encoding = deal, self.encoding.for_deal(deal)
        self.state = self.encoding.rules.start(deal)

    def play(self, seat: int, move: int) -> None:
        """Trusts the move to be legal."""
        assert self.state is not None
        self._played.append((seat, move))
        self.state.apply(seat, move)

    def _draw(self, card: int) -> None:
        self._drawn += (card,)
        if len(self._drawn) == self._draws:
            cards = iter(self._drawn)
            self.start(self.encoding.deal([list(islice(cards, pile.size)) for pile in self.encoding.piles]))

    def is_over(self) -> bool:
        return self.state is not None and self.state.mover() < 0

    def is_too_long(self) -> bool:
        return len(self._played) >= self.encoding.longest_game()

    def returns(self) -> list[float]:
        """Each seat's reward: at the end the winners share 1, and until then all get 0."""
        winners = bits.members(self.state.winners()) if self.state and self.is_over() else []
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(self.encoding.rules.players)]

    def information(self, seat: int) -> str:
        """All that the seat has seen. The moves show when each card was seen, so this is perfect recall."""
        if self.state is None:
            return f"seat {seat}\n{len(self._drawn)} cards dealt"
        lines = [f"{mover}: {self.encoding.rules.spell(move)}" for mover, move in self._played]
        for index in self.encoding.hidden(self.state, seat, self._played):
            lines[index] = f"{self._played[index][0]}: ?"
        return "\n".join((f"seat {seat}", self.encoding.seen(self._deal, self.state, seat), *lines))

    def observe(self, seat: int) -> Observation:
        """Like `game` and `view`, this needs the deal to be complete."""
        return self.encoding.observation(self.state, seat, self._played)

    def game(self) -> Game:
        rules = self.encoding.rules
        game = self._game or Game(rules, self._deal)
        if missing := self._played[len(game.moves) :]:
            game = game.copy()
            for seat, move in missing:
                game.play(seat, rules.spell(move))
        self._game = game
        return game

    def view(self, seat: int) -> View:
        return _view(self.game(), seat)

    def __str__(self) -> str:
        moves = (f"{mover}: {self.encoding.rules.spell(move)}" for mover, move in self._played)
        return "\n".join((f"dealt {self._drawn}", *moves))


@lru_cache(maxsize=8)  # A search redeals the same position many times.
def _view(game: Game, seat: int) -> View:
    return game.view(seat)


def redeal_actions(encoding: Encoding[Any], view: View, rng: Rng) -> list[int]:
    """The actions of a game that the view's seat could not tell from its own, made from the view alone."""
    deal, moves = encoding.rules.redeal(view, rng)
    draws = [card for pile in encoding.draws(deal) for card in pile]
    return draws + [encoding.actions[encoding.rules.parse(move)] for _, move in moves]
