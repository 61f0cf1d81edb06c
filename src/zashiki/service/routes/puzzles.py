"""Puzzles. The page keeps an attempt's moves and sends them all each time, so an attempt makes no table."""

import datetime
from collections.abc import Callable
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, Response
from pydantic import Field, ValidationError

from zashiki.games import puzzles, registry
from zashiki.games.puzzles import MOST_MOVES, Move, Puzzle
from zashiki.service.jobs import puzzle_jobs
from zashiki.service.model.messages import Message
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json, stored_time
from zashiki.service.routes.dependencies import Call, ThisCall
from zashiki.service.storage import puzzle_queries
from zashiki.service.storage.interface import Row

T = TypeVar("T")

router = APIRouter(prefix="/api/puzzles")


class Attempt(Message):
    moves: tuple[Move, ...] = Field(max_length=MOST_MOVES)


def now() -> datetime.datetime:
    return datetime.datetime.now(datetime.UTC)


async def _puzzle(puzzle_id: str, call: ThisCall) -> Puzzle:
    if found := puzzles.built_in_with(puzzle_id):
        return found
    row = await call.query(puzzle_queries.find, puzzle_id)
    if not row or not row["puzzle"]:
        raise Refusal("missing", "There is no such puzzle. One that comes from a player's own game is theirs alone.")
    try:
        puzzle = Puzzle.model_validate_json(row["puzzle"])
    except ValidationError:
        puzzle = None
    if puzzle is None or puzzle.id != puzzle_id:
        await call.query(puzzle_queries.delete, puzzle_id)
        raise Refusal("damaged", "That puzzle was damaged, so it has been taken off your list.")
    return puzzle


Chosen = Annotated[Puzzle, Depends(_puzzle)]


@router.get("")
async def listing(call: ThisCall) -> Json:
    """The visitor's own `puzzles`, then the built-in ones, easiest first.

    Each has its `id`, `game`, `number`, `grade` ("own" for the visitor's), the time when it is `due` back, and its
    `state`: "new", "waiting" until it is due, "due" or "solved". Its `theme` is given once it is solved.
    """
    rows = {row["id"]: row for row in await call.query(puzzle_queries.listing)}
    listed = []
    for game in registry.NAMES:
        own = (row for row in rows.values() if row["own"] and row["game"] == game)
        listed += [_entry(row["id"], game, number, "own", row["theme"], row) for number, row in enumerate(own, 1)]
        for number, each in enumerate(puzzles.of_game(game), 1):
            listed.append(_entry(each.id, game, number, each.grade, each.theme, rows.get(each.id)))
    return {"puzzles": listed}


def _entry(puzzle_id: str, game: str, number: int, grade: str, theme: str, row: Row | None) -> Json:
    entry = {"id": puzzle_id, "game": game, "number": number, "grade": grade, "state": "new", "due": None}
    if row and row["solved"]:
        return entry | {"state": "solved", "theme": theme}
    if row:
        return entry | {"state": "waiting" if stored_time(now()) < row["due"] else "due", "due": row["due"]}
    return entry


@router.get("/{puzzle_id}")
async def opening(puzzle: Chosen, call: ThisCall) -> Response:
    """The puzzle's `game`, `goal`, first `frame`, `pack` and `catalogue`."""
    call.service.warm_up()
    return await call.json(lambda: {"game": puzzle.position.game, **puzzle_jobs.opening(puzzle)})


@router.post("/{puzzle_id}/position")
async def position(attempt: Attempt, puzzle: Chosen, call: ThisCall) -> Response:
    """The `frame` after the `moves`, and whether they are a `complete` answer. It leaves out any that is `unplayed`."""
    found = await _if_legal(call, puzzle_jobs.position, puzzle, attempt)
    return await call.json(lambda: found)


@router.post("/{puzzle_id}/answer")
async def answer(attempt: Attempt, puzzle: Chosen, call: ThisCall) -> Json:
    """The `outcome` of the `moves` ("solved", "near" or "missed") and its `reason`, with the `theme` if solved."""
    await _if_legal(call, puzzle_jobs.require_answer, puzzle, attempt)
    verdict = await call.in_worker(puzzle_jobs.verdict, puzzle, attempt.moves)
    if verdict["outcome"] != "solved":
        await call.query(puzzle_queries.note_miss, puzzle.position.game, puzzle.id, now(), False)
        return verdict
    await call.query(puzzle_queries.note_solved, puzzle.position.game, puzzle.id, now())
    return verdict | {"theme": puzzle.theme}


@router.post("/{puzzle_id}/solution")
async def solution(puzzle: Chosen, call: ThisCall) -> Json:
    """The best `moves`, their `reason` and the `theme`. The puzzle then counts as solved only once it is due again."""
    verdict = await call.in_worker(puzzle_jobs.verdict, puzzle, puzzle.best)
    await call.query(puzzle_queries.note_miss, puzzle.position.game, puzzle.id, now(), True)
    return {"moves": puzzle.best, "reason": verdict["reason"], "theme": puzzle.theme}


async def _if_legal(call: Call, work: Callable[[Puzzle, tuple[str, ...]], T], puzzle: Puzzle, attempt: Attempt) -> T:
    try:
        return await call.off_loop(work, puzzle, attempt.moves)
    except ValueError as error:
        raise Refusal("illegal", str(error)) from error
