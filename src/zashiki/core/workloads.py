"""The loops that `zashiki bench` times. Compiled. Each returns a digest of all that it played."""

from typing import Final

from mypy_extensions import i64

from zashiki.base.rng import Rng
from zashiki.core.state import NOBODY, State

_DIGEST: Final = 0xFFFFFFFFFFFF


def _fold(digest: i64, value: i64) -> i64:
    return (digest * 8191 + value + (digest >> 35)) & _DIGEST


def random_games(starts: list[State], games: i64, rng: Rng) -> i64:
    """Copies each start in turn, plays it out at random and scores it."""
    digest: i64 = 0
    for game in range(games):
        state = starts[game % len(starts)].copy()
        state.play_out(rng)
        digest = _fold(_fold(digest, state.winners()), state.score(0))
    return digest


def random_steps(starts: list[State], steps: i64, rng: Rng) -> i64:
    """Repeats a search's step: copy the state, list the moves, apply one. When a game ends, the next starts."""
    digest: i64 = 0
    game: i64 = 0
    state = starts[0]
    for _ in range(steps):
        if state.mover() == NOBODY:
            game += 1
            state = starts[game % len(starts)]
        state = state.copy()
        seat = state.mover()
        moves = state.moves(seat)
        move = moves[rng.below(len(moves))]
        state.apply(seat, move)
        digest = _fold(digest, move + len(moves))
    return digest
