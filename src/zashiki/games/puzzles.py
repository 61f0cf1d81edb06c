"""The puzzle format, and the built-in puzzles, which `benchmarks/puzzles` writes to each game's `puzzles.json`."""

import hashlib
import json
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from zashiki.core.game import Game
from zashiki.core.record import MAX_MOVE_LENGTH, MAX_MOVES
from zashiki.games import api, built_in, registry

FORMAT = 1
MOST_MOVES = 200
"""In an answer."""

Grade = Literal["easy", "medium", "hard"]
Move = Annotated[str, StringConstraints(max_length=MAX_MOVE_LENGTH)]
Answer = Annotated[tuple[Move, ...], Field(min_length=1, max_length=MOST_MOVES)]

_LEAST_FOUND: dict[Grade, float] = {"easy": 0.6, "medium": 0.25, "hard": 0}


class Position(BaseModel):
    """A redeal of what one seat saw, so it holds no secret of the game that it came from."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    game: str
    pack: str | dict[str, Any]
    """A built-in pack's name, or a whole pack."""
    players: int
    options: dict[str, Any]
    deal: dict[str, Any]
    moves: Annotated[tuple[tuple[int, Move], ...], Field(max_length=MAX_MOVES)]
    seat: int

    @staticmethod
    def of(game: Game, seat: int) -> "Position":
        record, entry = game.view(seat).redeal(0).record(), built_in.equal_to(game.pack)
        return Position.model_validate(record | {"seat": seat, "pack": entry.name if entry else record["pack"]})

    def replay(self) -> Game:
        """Raises ValueError if it is damaged."""
        return _replay(self.model_dump_json()).copy()


@lru_cache(maxsize=16)
def _replay(position: str) -> Game:
    """Cached, since each move of an attempt starts from here."""
    record = json.loads(position) | {"format": 1}
    del record["seat"]
    if isinstance(record["pack"], str):
        record["pack"] = built_in.required(record["pack"]).pack.to_data()
    return api.load_game(record)


class Puzzle(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    format: Literal[1] = 1
    position: Position
    best: Answer
    tempting: Answer
    """A clearly worse answer. Reasons compare a good one with it."""
    theme: Annotated[str, StringConstraints(max_length=40)]
    found: Annotated[float, Field(ge=0, le=1)]
    """The share of the weaker bots' tries that solved it."""

    @cached_property
    def id(self) -> str:
        return hashlib.sha256(json.dumps(self.position.model_dump(), sort_keys=True).encode()).hexdigest()[:16]

    @property
    def grade(self) -> Grade:
        return next(grade for grade, least in _LEAST_FOUND.items() if self.found >= least)


def path_of(game: str) -> Path:
    return Path(__file__).with_name(game) / "puzzles.json"


@cache
def of_game(game: str) -> tuple[Puzzle, ...]:
    """The built-in puzzles, easiest first. A game need have none."""
    path = path_of(game)
    return tuple(map(Puzzle.model_validate, json.loads(path.read_bytes())["puzzles"])) if path.exists() else ()


def built_in_with(puzzle_id: str) -> Puzzle | None:
    return next((each for game in registry.NAMES for each in of_game(game) if each.id == puzzle_id), None)
