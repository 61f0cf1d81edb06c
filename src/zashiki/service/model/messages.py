"""What the page may send, over HTTP and over a table's socket."""

import datetime
import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, TypeAdapter

from zashiki.bots import LEVELS
from zashiki.service.model import limits
from zashiki.service.model.refusal import Refusal

# Direction controls, which would reorder the rest of any sentence that the name is in.
_DIRECTIONS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def _printable(text: str) -> str:
    for letter in text:
        if unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") or unicodedata.bidirectional(letter) in _DIRECTIONS:
            raise ValueError("a name or a message cannot hold control characters")
    return text


Name = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=limits.NAME_LENGTH), AfterValidator(_printable)
]
Word = Annotated[str, StringConstraints(min_length=1, max_length=64)]


def _known_level(level: str) -> str:
    if level not in LEVELS:
        raise ValueError(f"there is no “{level}” bot; the levels are {', '.join(LEVELS)}")
    return level


Level = Annotated[Word, AfterValidator(_known_level)]
PERSON = "person"


def is_own_bot(name: str) -> bool:
    """Whether a host could offer a bot of its own under this name. The capital tells it from a level."""
    is_word = bool(re.fullmatch(r"\w[\w .-]{0,19}", name)) and name[0].isupper()
    return is_word and name.lower() not in (*LEVELS, PERSON)


AnyBot = Annotated[Word, AfterValidator(lambda name: name if is_own_bot(name) else _known_level(name))]
Player = Annotated[Word, AfterValidator(lambda player: player if player == PERSON else _known_level(player))]
Count = Annotated[int, Field(ge=0, le=1_000_000_000)]


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class SeatSetup(Message):
    name: Name = ""
    bot: AnyBot | None = None


class PaceSetup(Message):
    """With an `increment` as large as `seconds`, every turn has that long."""

    seconds: int = Field(ge=1, le=limits.SECONDS_ON_A_CLOCK)
    increment: int = Field(ge=1, le=limits.SECONDS_ON_A_CLOCK)


class Shared(Message):
    hints: bool = False
    pace: PaceSetup | None = None


class Setup(Message):
    game: Word
    seats: list[SeatSetup] = Field(min_length=1, max_length=limits.SEATS)
    options: dict[Word, Any] = {}
    daily: datetime.date | None = None
    pack: Any = None
    """A pack's data, or a built-in pack's name."""
    deal: dict[str, Any] | None = None
    moves: list[tuple[Count, Word]] = Field([], max_length=limits.MOVES_IN_SETUP)
    shared: Shared | None = None
    """Makes it an online table. The first person's seat is the host's, and the other people's wait for guests."""
    rated: bool = False
    """Only for one person against the built-in levels, with a built-in pack that Zashiki shuffles."""


class NewPack(Message):
    draft: dict[str, Any]


class PackChange(NewPack):
    revision: Count
    """The revision of the draft that this one was edited from."""


class Export(Message):
    page: dict[str, Any] = {}
    """The progress that the page keeps in the browser."""


class ByHand(Message):
    options: dict[Word, Any] = {}
    moves: list[Word] = Field([], max_length=limits.MOVES_AT_ONCE)
    turned_up: Count | None = None


class Join(Message):
    key: Word
    """The table's invitation, or a seat's token."""


class Sit(Message):
    type: Literal["sit"]
    name: Name
    or_any: bool = False
    """Take another free seat if this one is taken."""


class SeatBot(Message):
    """A bot fills an empty seat, or stands in for the person in a taken one."""

    type: Literal["bot"]
    level: Level = "club"


class SetAutoPass(Message):
    type: Literal["auto_pass"]
    on: bool


class SeatOrder(Message):
    type: Literal["vacate", "resume", "reissue"]


SeatChange = Sit | SeatBot | SetAutoPass | SeatOrder


class Retry(Message):
    """Play a finished game again, from the position after its first `moves` moves."""

    seat: Count
    moves: Count


class LookBack(Message):
    token: Word | None = None
    moves: Count


class Say(Message):
    text: Annotated[
        str,
        StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.REMARK_LENGTH),
        AfterValidator(_printable),
    ]


class SeatToken(Message):
    token: Word


class TakeBack(SeatToken):
    keep: Count


class Answer(SeatToken):
    agrees: bool


class OutOfTime(SeatToken):
    seat: Count
    choice: Literal["wait", "bot"]


class FromSeat(SeatToken):
    """`revision` is that of the frame which the player was looking at."""

    revision: Count


class Play(FromSeat):
    type: Literal["play"]
    id: Word
    moves: list[Word] = Field(min_length=1, max_length=limits.MOVES_AT_ONCE)
    undo: int = Field(0, ge=0, le=limits.MOVES_AT_ONCE)
    """How many of the seat's moves to take back first."""


class Undo(FromSeat):
    type: Literal["undo"]
    id: Word
    count: int = Field(ge=1, le=limits.MOVES_AT_ONCE)


class Watch(Message):
    """Send frames for this seat from now on, or an onlooker's without a token."""

    type: Literal["watch"]
    token: Word | None = None


class Ping(Message):
    type: Literal["ping"]


SocketMessage = Play | Undo | Watch | Ping
SOCKET_MESSAGE: TypeAdapter[SocketMessage] = TypeAdapter(Annotated[SocketMessage, Field(discriminator="type")])


_CAUSES = {
    "missing": "is missing",
    "extra_forbidden": "is not expected",
    "json_invalid": "is not JSON",
    "too_long": "is too long",
    "string_too_long": "is too long",
    "too_short": "is empty",
    "string_too_short": "is empty",
    "greater_than_equal": "is too small",
    "less_than_equal": "is too large",
}
"""By the type of pydantic's error."""


def malformed(errors: Sequence[Mapping[str, Any]]) -> Refusal:
    """The first of pydantic's errors, in words that a player could be shown."""
    error = errors[0]
    place = "" if error["type"] == "json_invalid" else ".".join(str(part) for part in error["loc"] if part != "body")
    if error["type"] == "value_error":
        cause = str(error["ctx"]["error"])
    else:
        cause = f"{f'“{place}”' if place else 'it'} {_CAUSES.get(error['type'], 'is not in the form expected')}"
    return Refusal("invalid", f"That request cannot be used: {cause}."[:300].encode(errors="replace").decode())
