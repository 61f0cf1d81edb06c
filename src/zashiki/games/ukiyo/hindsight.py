"""How a lost solo game could have been won."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from zashiki.core.game import Game
from zashiki.games.ukiyo.strategy.solver import solve

HINDSIGHT_EFFORT = 50_000


@dataclass(frozen=True)
class Hindsight:
    verdict: Literal["win", "none", "timeout"]
    moves: tuple[str, ...] = ()
    """A whole winning game."""
    kept: int = 0
    """How many of its first moves are the player's own."""


def how_to_win(game: Game, progress: Callable[[float], None]) -> Hindsight:
    """A win that keeps as many of the player's own moves as it can, so that it shows where the game was lost."""
    played = tuple(move for _, move in game.moves)
    best = None
    # A game that was given up may still have had a win after all its moves.
    positions = len(played) + (game.result is None)
    for kept in range(positions):
        progress(kept / positions)
        solution = solve(game.after(kept), effort=HINDSIGHT_EFFORT)
        if solution.verdict == "win":
            best = Hindsight("win", played[:kept] + solution.moves, kept)
        elif solution.verdict == "none":
            return best or Hindsight("timeout" if kept else "none")
    return best or Hindsight("timeout")
