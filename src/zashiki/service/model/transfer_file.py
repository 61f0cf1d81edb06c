"""The file that takes everything to another Zashiki: JSON, one entry a line. service/README.md describes it."""

import datetime
import json
import secrets
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, PlainValidator, StringConstraints

from zashiki.games import registry
from zashiki.service.model import limits
from zashiki.service.model.messages import AnyBot, Count
from zashiki.service.model.table_state import Json, Origin, Rating, stored_time

FORMAT = 1
START = b'{"zashiki":"everything"'


def line(entry: Json) -> bytes:
    """In ASCII, since a draft may hold half of a surrogate pair."""
    return json.dumps(entry, separators=(",", ":")).encode() + b"\n"


def family(item_id: str) -> str:
    """What all copies of a table, a result or a pack have in common: the id that the original was given."""
    return item_id[:16]


def copy_id(item_id: str) -> str:
    """A new id in the same family. Ids are unique in a database, and several visitors may import one file."""
    return family(item_id) + secrets.token_hex(6)


def game_label(game: str, time: str, names: list[str]) -> str:
    """How a message names a game."""
    title = registry.ruleset(game).title if game in registry.NAMES else "A game"
    return f"{title} of {time[:10]} ({', '.join(filter(None, names))})"


Id = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{16,32}$")]
# Both are text once they have been read, as storage keeps them.
Time = Annotated[str, PlainValidator(lambda time: stored_time(datetime.datetime.fromisoformat(str(time))))]
Day = Annotated[str, PlainValidator(lambda day: datetime.date.fromisoformat(str(day)).isoformat())]
Score = Annotated[int, Field(ge=-1_000_000_000, le=1_000_000_000)]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Seat(Part):
    name: Annotated[str, StringConstraints(max_length=130, pattern=r"^\P{Cc}+$")]
    bot: AnyBot | None


class Result(Part):
    winners: list[Count] = Field(max_length=limits.SEATS)
    scores: list[Score] = Field(min_length=1, max_length=limits.SEATS)
    target: Score | None = None


class Summary(Part):
    """As `TableState.summary` makes it for a finished game."""

    players: Count
    seats: list[Seat] = Field(max_length=limits.SEATS)
    options: Json
    to_move: tuple[()] = ()
    hinted: bool
    match: dict[Literal["number", "games"], Count] | None = None
    result: Result
    rating: Rating | None = None
    resigned: list[Count] = Field([], max_length=limits.SEATS)

    def to_data(self) -> Json:
        return self.model_dump(exclude={key for key in ("rating", "resigned") if not getattr(self, key)})


class PackEntry(Part):
    id: Id
    updated: Time
    versions: list[Id] = Field(max_length=10_000)
    draft: Json


class GameEntry(Part):
    id: Id
    origin: Origin
    daily: Day | None
    successor: Id | None
    updated: Time
    seats: list[Seat] = Field(max_length=limits.SEATS)
    record: Json
    rating: Rating | None = None
    resigned: list[Count] = Field([], max_length=limits.SEATS)


class ResultEntry(Part):
    id: Id
    game: str
    pack: Id | None
    daily: Day | None
    finished: Time
    summary: Summary


class CoachedEntry(Part):
    deal: Annotated[str, StringConstraints(max_length=500, pattern=r"^[ -~]+$")]
