"""A seat's chance of winning after a move, from its view alone."""

from functools import cached_property

from zashiki.core import bits
from zashiki.core.rng import Rng
from zashiki.core.view import imagine
from zashiki.games.ukiyo.coach.effort import Effort
from zashiki.games.ukiyo.rules import OVER, UkiyoState
from zashiki.games.ukiyo.strategy import STRATEGY, casual
from zashiki.games.ukiyo.strategy.kit import Kit
from zashiki.games.ukiyo.view import UkiyoView
from zashiki.search.budget import Budget


class Odds:
    """For a view whose seat is to move."""

    def __init__(self, view: UkiyoView, state: UkiyoState, effort: Effort) -> None:
        """The state is a redeal of the view."""
        self.view = view
        self.state = state
        self.effort = effort
        self.kit = Kit(state.components)

    @cached_property
    def advised(self) -> int:
        """The hint's move."""
        return self._expert(self.effort.hint)

    @cached_property
    def likely(self) -> int:
        """A quick idea of the best move."""
        return self._expert(self.effort.glance)

    def _expert(self, effort: int) -> int:
        return STRATEGY.plan(self.view, "expert", Budget(effort=effort), Rng("hint"))[0]

    def after(self, moves: list[int], rng: Rng) -> list[float]:
        """An estimate for each move, all from the same imagined deals."""
        lucks = [rng.next() for _ in range(self.effort.games // 4)]
        return [sum(self._wins(move, Rng(luck)) for luck in lucks) / len(lucks) for move in moves]

    def exactly(self, move: int) -> float | None:
        """The chance with best play after the move, if it can be worked out."""
        return float(self._wins(move, Rng(0))) if self.view.players == 1 and not self.view.unseen else None

    def _wins(self, move: int, rng: Rng) -> bool:
        seat, world = self.state.turn, self.state.copy()
        assert isinstance(world, UkiyoState)
        world.reshuffle(seat, rng)
        world.apply(seat, move)
        while world.phase != OVER:
            world.apply(world.turn, casual.choose(self.kit, world, Budget(effort=self.effort.games), rng))
        return bits.has(world.winners(), seat)


def odds_for(view: UkiyoView, effort: Effort) -> Odds:
    state = imagine(view, Rng(0))
    assert isinstance(state, UkiyoState)
    return Odds(view, state, effort)
