"""The mutable position that rules and search share. Compiled."""

from abc import abstractmethod
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.rng import Rng

NOBODY: Final = -1


class State:
    """A position with all its secrets. Moves are integers, and `apply` trusts them to be legal."""

    def __init__(self, players: i64) -> None:
        self.players = players

    @abstractmethod
    def copy(self) -> "State": ...

    @abstractmethod
    def may_move(self, seat: i64) -> bool: ...

    @abstractmethod
    def moves(self, seat: i64) -> vec[i64]:
        """The seat's legal moves in a stable order, each once; none when it may not move."""

    @abstractmethod
    def apply(self, seat: i64, move: i64) -> None: ...

    @abstractmethod
    def reshuffle(self, seat: i64, rng: Rng) -> None:
        """Redeals all that the seat cannot see, in place. It must be fast enough to run in every simulation."""

    @abstractmethod
    def stage(self) -> i64:
        """A number that rises whenever a phase ends, the last one included."""

    @abstractmethod
    def score(self, seat: i64) -> i64:
        """The seat's final score, once the game is over."""

    @abstractmethod
    def winners(self) -> i64:
        """The winning seats as bits, once the game is over."""

    def simultaneous(self) -> bool:
        """Whether seats act at once in this phase. If so, their moves commute."""
        return False

    def mover(self) -> i64:
        """The lowest seat that may move, or NOBODY at the end."""
        for seat in range(self.players):
            if self.may_move(seat):
                return seat
        return NOBODY

    def random_move(self, seat: i64, rng: Rng) -> i64:
        """One of the seat's legal moves, each as likely as any other."""
        moves = self.moves(seat)
        return moves[rng.below(len(moves))]

    def play_out(self, rng: Rng) -> None:
        """Plays random moves to the end."""
        seat = self.mover()
        while seat != NOBODY:
            self.apply(seat, self.random_move(seat, rng))
            seat = self.mover()
