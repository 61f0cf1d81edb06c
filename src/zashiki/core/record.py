"""The record format: everything needed to replay a game."""

import json
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import Field

from zashiki.core.match import MAX_GAMES
from zashiki.core.ruleset import MAX_PLAYERS
from zashiki.formats.validation import Model, Name, SeatNumber, Text, format_number, sized, whole

RECORD_FORMAT = 1
MAX_MOVES = 20_000
MAX_MOVE_LENGTH = 100

Count = Annotated[int, whole(0, 1_000_000)]


class EarlierGame(Model):
    winners: Annotated[tuple[SeatNumber, ...], sized(1, MAX_PLAYERS)]
    scores: Annotated[tuple[Count, ...], sized(1, MAX_PLAYERS)]


class MatchPlace(Model):
    games: Annotated[int, whole(1, MAX_GAMES)]
    earlier: Annotated[tuple[EarlierGame, ...], sized(0, MAX_GAMES)] = ()


class Record(Model):
    """The pack, options and deal are checked by the game that they belong to."""

    format: Annotated[int, *format_number(RECORD_FORMAT)]
    game: Name
    players: Annotated[int, whole(1, MAX_PLAYERS)]
    options: dict[str, Any] = Field(default_factory=dict)
    names: Annotated[tuple[Name, ...], sized(0, MAX_PLAYERS)] = ()
    hints: Annotated[tuple[Count, ...], sized(0, MAX_PLAYERS)] = ()
    match: MatchPlace | None = None
    deal: dict[str, Any]
    moves: Annotated[tuple[tuple[SeatNumber, Text], ...], sized(0, MAX_MOVES)]
    pack: dict[str, Any]

    def problems(self) -> Iterable[str]:
        for key, by_seat in (("names", self.names), ("hints", self.hints)):
            if by_seat and len(by_seat) != self.players:
                yield f"{key}: needs one for each player, so {self.players}, not {len(by_seat)}"
        if self.match:
            if len(self.match.earlier) >= self.match.games:
                yield f"match, earlier: should have fewer games than the match's {self.match.games}"
            for number, game in enumerate(self.match.earlier, 1):
                if len(game.scores) != self.players or max(game.winners) >= self.players:
                    yield f"match, earlier {number}: is not the result of a game for {self.players} players"


def to_text(record: dict[str, Any]) -> str:
    """JSON with a key a line and a move a line, so that people can read it and compare two."""

    def dump(key: str, value: Any) -> str:
        if key == "moves" and value:
            return "[\n" + ",\n".join(f"  {json.dumps(move)}" for move in value) + "\n ]"
        return json.dumps(value, ensure_ascii=False)

    return "{\n" + ",\n".join(f' "{key}": {dump(key, value)}' for key, value in record.items()) + "\n}\n"
