"""The work for puzzles. The coach is imported on first use, so that listing them loads none of it."""

import dataclasses
import json

from zashiki.base import build
from zashiki.core.game import Game
from zashiki.core.view import View
from zashiki.games.puzzles import Puzzle
from zashiki.service.jobs.interface import Progress
from zashiki.service.model import frames
from zashiki.service.model.table_state import Json

_MOST_CHECKED = 5
"""Of one review's costly choices. An interpreted install has time for one."""


def opening(puzzle: Puzzle) -> Json:
    """What the page needs to set the puzzle."""
    from zashiki.bots import puzzles

    game, seat = puzzle.position.replay(), puzzle.position.seat
    view = _view(game, seat, 0)
    return {"goal": puzzles.judge_of(game, seat).goal(), "frame": frames.frame(view), **frames.components(view.pack)}


def position(puzzle: Puzzle, moves: tuple[str, ...]) -> Json:
    """The frame after the moves, less the opening's history. Raises ValueError if they cannot be played."""
    from zashiki.bots import puzzles

    attempt, seat = puzzles.attempt(puzzle, moves), puzzle.position.seat
    frame = frames.frame(_view(attempt.shown, seat, len(moves)), puzzle.position.replay().view(seat).history)
    return {"frame": frame, "complete": attempt.is_complete, "unplayed": attempt.unplayed}


def _view(game: Game, seat: int, moves: int) -> View:
    """The board offers to take back only the attempt's own moves."""
    view = game.view(seat)
    return dataclasses.replace(view, undoable=min(view.undoable, moves))


def require_answer(puzzle: Puzzle, moves: tuple[str, ...]) -> None:
    """Raises ValueError unless the moves are a whole answer."""
    from zashiki.bots import puzzles

    if not puzzles.attempt(puzzle, moves).is_complete:
        raise ValueError("Those moves are only part of an answer.")


def verdict(puzzle: Puzzle, moves: tuple[str, ...]) -> Json:
    from zashiki.bots import puzzles

    return dataclasses.asdict(puzzles.verdict(puzzle, moves))


def from_mistakes(game: Game, seat: int, mistakes: list[Json], progress: Progress) -> Json:
    """The `puzzles` that a review's costliest choices make, at most one a round, each with its move count `at`."""
    from zashiki.bots import puzzles

    found: Json = {"puzzles": []}
    rounds = set()
    costliest = sorted(mistakes, key=lambda mistake: mistake["change"])[: _MOST_CHECKED if build.is_compiled() else 1]
    for done, mistake in enumerate(costliest):
        progress(done / len(costliest))
        if mistake["round"] not in rounds and (puzzle := puzzles.from_choice(game, seat, mistake["at"])):
            rounds.add(mistake["round"])
            found["puzzles"].append({"at": mistake["at"], "id": puzzle.id, "json": puzzle.model_dump_json()})
            progress(json.dumps(found))
    return found
