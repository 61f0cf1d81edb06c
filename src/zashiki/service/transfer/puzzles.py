"""Puzzles in the file of everything: a line for each one that has been tried, or that came from a game."""

import json
from typing import Annotated

from pydantic import Field

from zashiki.games import puzzles
from zashiki.games.puzzles import Puzzle
from zashiki.service.jobs import puzzle_jobs
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json
from zashiki.service.model.transfer_file import Id, Part, Time, line
from zashiki.service.service import Service
from zashiki.service.storage import puzzle_queries


class PuzzleEntry(Part):
    id: Id
    misses: Annotated[int, Field(ge=0, le=1_000_000)]
    shown: bool
    due: Time
    solved: Time | None
    puzzle: Puzzle | None
    """None for a built-in one."""


async def lines(service: Service, visitor: str, left_out: list[str]) -> list[bytes]:
    written = []
    for row in await service.storage.run(puzzle_queries.every, visitor):
        try:
            own = row["puzzle"] and json.loads(row["puzzle"])
            written.append(line({"kind": "puzzle", **row, "shown": bool(row["shown"]), "puzzle": own}))
        except ValueError:
            left_out.append("One of your own puzzles is damaged.")
    return written


async def merge(service: Service, visitor: str, given: Json) -> None:
    """Raises ValueError if the entry is damaged."""
    row = await service.offloader.run(visitor, _checked, PuzzleEntry.model_validate(given))
    if not await service.storage.run(puzzle_queries.merge, visitor, row):
        most = puzzle_queries.MOST_OWN
        raise Refusal("too_many", f"It is a puzzle, and you have {most} of your own to solve, which is the limit.")


def _checked(entry: PuzzleEntry) -> Json:
    puzzle = entry.puzzle or puzzles.built_in_with(entry.id)
    if puzzle is None:
        raise Refusal("missing", "It is your progress with a puzzle that this Zashiki does not have.")
    own = None if puzzles.built_in_with(puzzle.id) else puzzle.model_dump_json()
    if own:
        if len(own) > puzzle_queries.OWN_BYTES:
            raise Refusal("too_large", "It is a puzzle that is too large to keep.")
        for answer in (puzzle.best, puzzle.tempting):
            puzzle_jobs.require_answer(puzzle, answer)
    return dict(entry) | {"id": puzzle.id, "game": puzzle.position.game, "puzzle": own}
