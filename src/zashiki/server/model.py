"""What the server knows of a table beyond its game."""

import dataclasses
import secrets
from dataclasses import dataclass, field
from typing import Any, Literal

from zashiki.core.game import Game

Json = dict[str, Any]

Origin = Literal["dealt", "practice", "upload"]
"""Only a game that the server dealt, unseen by anyone, counts towards ladders and bests."""


@dataclass(frozen=True)
class Seat:
    name: str
    bot: str | None = None
    visitor: str | None = None
    token: str = field(default_factory=lambda: secrets.token_urlsafe(18))
    revision: int = 0
    """Rises with the seat's own moves and undos and with each new turn, but not with rivals' simultaneous moves."""
    request: str | None = None
    """The last request that changed the seat, so that sending it again counts once."""


@dataclass(frozen=True)
class Sitting:
    """A table at one moment, as it is on the disk. Its game is never played on: a move makes a new sitting."""

    game: Game
    seats: tuple[Seat, ...]
    host: str
    origin: Origin
    daily: str | None = None
    successor: str | None = None
    id: str = field(default_factory=lambda: secrets.token_hex(8))

    @property
    def match_goes_on(self) -> bool:
        match = self.game.match
        return self.origin == "dealt" and match is not None and match.number < match.games

    @property
    def is_open(self) -> bool:
        return self.game.result is None or (self.match_goes_on and self.successor is None)

    def summary(self) -> Json:
        """What lists show. All of it is public."""
        game = self.game
        return {
            "players": len(self.seats),
            "seats": [{"name": seat.name, "bot": seat.bot} for seat in self.seats],
            "options": game.options.model_dump(mode="json", exclude_none=True),
            "to_move": list(game.to_move),
            "hinted": any(game.hints),
            "match": game.match and {"number": game.match.number, "games": game.match.games},
            "result": game.result and dataclasses.asdict(game.result),
        }


def shared_prefix(old: tuple[object, ...], new: tuple[object, ...]) -> int:
    """How many items the two start with in common. An undo may take a move from the middle."""
    pairs = enumerate(zip(old, new, strict=False))
    return next((index for index, (a, b) in pairs if a is not b and a != b), min(len(old), len(new)))
