"""A table as it is stored: its game, its seats and who may open it."""

import dataclasses
import datetime
import secrets
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from zashiki.bots import LEVELS
from zashiki.core.game import Game
from zashiki.core.result import Result
from zashiki.games import built_in
from zashiki.service.model.refusal import Refusal

Json = dict[str, Any]

Origin = Literal["dealt", "custom", "practice", "upload"]
"""Only "dealt" (the standard pack) and "custom" (any other) are shuffled unseen, and count in ladders and bests."""

Rating = Literal["rated", "cut_short"]
"""A rated game becomes "cut_short", and counts for no rating, once a bot has played below its level."""


def new_key() -> str:
    return secrets.token_urlsafe(18)


def stored_time(time: datetime.datetime | None = None) -> str:
    """The time, by default now, as text that sorts in order."""
    return (time or datetime.datetime.now(datetime.UTC)).astimezone(datetime.UTC).isoformat(timespec="microseconds")


def same_key(ours: str, given: str) -> bool:
    return secrets.compare_digest(ours.encode(), given.encode(errors="replace"))


@dataclass(frozen=True)
class TableSeat:
    name: str
    """Empty while the seat waits for a guest."""
    bot: str | None = None
    """A level, or the name of one of the host's own bots. It is never taken for code."""
    token: str = field(default_factory=new_key)
    revision: int = 0
    """Rises with the seat's own moves and undos and with each new turn, but not with rivals' simultaneous moves."""
    request: str | None = None
    """The last request that changed the seat, so that sending it again counts once."""
    stand_in: str | None = None
    """The level of a bot that plays for the person until they take the seat back."""
    auto_pass: bool = True
    reissued: int = 0
    resigned: bool = False
    refused: int | None = None
    """How many moves the seat had made when it was refused a take-back. It cannot ask for the same one again."""
    time_left: float | None = None
    """The seconds on its clock when that last stopped or started. None for a clock that has never run."""
    running_since: float | None = None

    @property
    def is_person(self) -> bool:
        return bool(self.name) and not self.bot

    @property
    def level(self) -> str | None:
        """The bot that plays the seat now, if any."""
        return self.bot or self.stand_in


@dataclass(frozen=True)
class Pace:
    """Each clock starts at `seconds`, and gains `increment` for each turn, but never holds more than at the start."""

    seconds: int
    increment: int


@dataclass(frozen=True)
class Remark:
    number: int
    seat: int
    text: str
    time: str


@dataclass(frozen=True)
class Sharing:
    """What makes a table an online one."""

    host: int
    hints: bool
    invitation: str = field(default_factory=new_key)
    notices: tuple[Json, ...] = ()
    """What has been done to the seats, for everyone to see: each has a `number`, a `time` and a `text`."""
    pace: Pace | None = None
    take_back: Json | None = None
    """A request: its `seat`, how many `moves` that had made and wants to `keep`, and the seats that have `agreed`."""


@dataclass(frozen=True)
class TableState:
    """A table at one moment. It is never changed: a move copies the game and makes a new state."""

    game: Game
    seats: tuple[TableSeat, ...]
    maker: str
    """The visitor who made the table."""
    origin: Origin
    daily: str | None = None
    successor: str | None = None
    """The id of the match's next game, or of the rematch."""
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    sharing: Sharing | None = None
    guests: Mapping[str, int | None] = field(default_factory=dict)
    """At a shared table, every visitor who may open it and their seat. A seat can be on several devices."""
    rating: Rating | None = None
    talk: tuple[Remark, ...] = ()

    @property
    def members(self) -> Mapping[str, int | None]:
        return self.guests if self.sharing else {self.maker: None}

    def holds(self, visitor: str, seat: int) -> bool:
        if self.sharing:
            return self.guests.get(visitor) == seat
        return visitor == self.maker and self.seats[seat].is_person

    @cached_property
    def started(self) -> bool:
        """Whether every seat is taken. No card is shown before that, or a guest could see a hand and change seats."""
        return all(seat.name for seat in self.seats)

    @cached_property
    def to_move(self) -> list[int]:
        return self.game.to_move if self.started and not self.is_conceded else []

    @cached_property
    def resigned(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.resigned]

    @property
    def is_conceded(self) -> bool:
        """Whether resigning has ended the game, by leaving nobody to play against."""
        return len(self.resigned) >= max(len(self.seats) - 1, 1)

    @property
    def concession(self) -> Result:
        """The result for whoever has resigned: a loss to all the others, with no scores."""
        count = len(self.seats)
        return Result(tuple(number for number in range(count) if number not in self.resigned), (0,) * count)

    @cached_property
    def result(self) -> Result | None:
        """The rules' result, or that of a game which was conceded."""
        return self.concession if self.is_conceded else self.game.result

    def begins_turn(self, seat: int, before: "TableState") -> bool:
        """Whether a seat that is to move has a turn or phase that it did not have `before`. Its own undo gives none."""
        if not before.started:
            return True
        if seat not in before.to_move and len(self.game.moves) > len(before.game.moves):
            return True  # The usual case, without `Game.turn`, which may count through all the moves.
        changed = before.seats[seat].revision != self.seats[seat].revision
        return changed and before.game.turn(seat) != self.game.turn(seat)

    def require_in_play(self) -> None:
        if not self.started:
            raise Refusal("illegal", "The game begins when every seat is taken.")
        if self.result:
            raise Refusal("illegal", "The game is over.")

    @property
    def pace(self) -> Pace | None:
        return self.sharing.pace if self.sharing else None

    @property
    def built_in_pack(self) -> built_in.Entry | None:
        """None for a visitor's own pack, even if it is a copy of the standard one, whose results it does not share."""
        entry = built_in.equal_to(self.game.pack)
        return None if entry and entry.is_standard and self.origin == "custom" else entry

    @property
    def allows_hints(self) -> bool:
        return self.sharing.hints if self.sharing else self.rating != "rated"

    @property
    def allows_take_backs(self) -> bool:
        return self.sharing is not None or (self.rating != "rated" and sum(seat.is_person for seat in self.seats) == 1)

    @property
    def match_goes_on(self) -> bool:
        match = self.game.match
        if self.is_conceded or (self.resigned and all(seat.resigned or seat.bot for seat in self.seats)):
            return False
        return self.origin in ("dealt", "custom") and match is not None and match.number < match.games

    @property
    def is_open(self) -> bool:
        return self.result is None or (self.match_goes_on and self.successor is None)

    def absent_bots(self, own_bots: Container[str]) -> list[int]:
        """The seats of bots that the host does not have."""
        seats = enumerate(self.seats)
        return [number for number, seat in seats if seat.bot and seat.bot not in LEVELS and seat.bot not in own_bots]

    def with_seat(self, number: int, **changes: Any) -> "TableState":
        seat = dataclasses.replace(self.seats[number], **changes)
        return dataclasses.replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_sharing(self, **changes: Any) -> "TableState":
        assert self.sharing
        return dataclasses.replace(self, sharing=dataclasses.replace(self.sharing, **changes))

    def with_hint(self, seat: int) -> "TableState":
        game = self.game.copy()
        game.mark_hint(seat)
        return dataclasses.replace(self, game=game)

    def record(self) -> Json:
        """The game's record, with the seats' names, since guests give theirs after the deal."""
        return self.game.record() | {"names": [seat.name for seat in self.seats]}

    def summary(self) -> Json:
        """What lists show. All of it is public. `hinted` covers take-backs too."""
        game, result, entry = self.game, self.result, self.built_in_pack
        return {
            "players": len(self.seats),
            "seats": [{"name": seat.name, "bot": None if seat.resigned else seat.level} for seat in self.seats],
            "options": game.options.model_dump(mode="json", exclude_none=True),
            "to_move": self.to_move,
            "hinted": any(game.hints),
            "match": game.match and {"number": game.match.number, "games": game.match.games},
            "result": result and dataclasses.asdict(result),
            **({"built_in": entry.title} if entry and not entry.is_standard else {}),
            **({"rating": self.rating} if self.rating else {}),
            **({"resigned": self.resigned} if self.resigned else {}),
        }


def shared_prefix(old: tuple[object, ...], new: tuple[object, ...]) -> int:
    """The length of the common prefix. It can be shorter than both, since an undo may remove a middle move."""
    if new[: len(old)] == old:
        return len(old)
    pairs = enumerate(zip(old, new, strict=False))
    return next((index for index, (a, b) in pairs if a is not b and a != b), len(new))
