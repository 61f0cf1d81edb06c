"""The three ways a table begins: a setup, an uploaded record, or a point in a finished game."""

from collections import Counter
from collections.abc import Sequence

import zashiki
from zashiki.bots import LEVELS
from zashiki.server.messages import Retry, SeatSetup, Setup
from zashiki.server.model import Json, Seat, Sitting
from zashiki.server.refusal import Refusal

NOT_OPTIONS = {"game", "players", "pack", "seed", "deal", "names"}
STAND_IN = "club"
NICKNAMES = ("Usagi", "Tanuki", "Kitsune", "Saru")  # hare, raccoon dog, fox and monkey


def from_setup(setup: Setup, visitor: str, daily: Json | None = None) -> Sitting:
    """`daily` holds the day's options and deal, if the setup asks for it."""
    if reserved := sorted(NOT_OPTIONS & setup.options.keys()):
        raise Refusal("invalid", f"“{reserved[0]}” is not an option that can be chosen.")
    is_practice = bool(setup.pack is not None or setup.deal is not None or setup.moves)
    if daily and (is_practice or setup.options or len(setup.seats) > 1 or setup.seats[0].bot):
        raise Refusal("invalid", "The daily deal is for one person, and brings its own options.")
    seats = _seats(setup.seats, visitor)
    try:
        game = zashiki.new_game(
            setup.game,
            players=len(seats),
            pack=setup.pack,
            deal=daily["deal"] if daily else setup.deal,
            names=[seat.name for seat in seats],
            **(daily["options"] if daily else setup.options),
        )
        for seat, move in setup.moves:
            game.play(seat, move)
    except ValueError as error:
        raise Refusal("invalid", str(error)) from error
    date = setup.daily.isoformat() if setup.daily else None
    return Sitting(game, seats, visitor, "practice" if is_practice else "dealt", date)


def from_record(record: Json, visitor: str) -> Sitting:
    try:
        game = zashiki.load_game(record)
    except zashiki.RecordError as error:
        raise Refusal("invalid", f"That record cannot be read. {error}") from error
    seats = tuple(Seat(name, visitor=visitor) for name in game.names)
    return Sitting(game, seats, visitor, "upload")


def from_retry(finished: Sitting, retry: Retry, visitor: str) -> Sitting:
    """The visitor keeps one seat, and bots stand in for the other people."""
    if retry.seat >= len(finished.seats) or retry.moves >= len(finished.game.moves):
        raise Refusal("invalid", "The game has no such point to take up again.")
    seats = tuple(
        Seat(seat.name, visitor=visitor) if number == retry.seat else Seat(seat.name, seat.bot or STAND_IN)
        for number, seat in enumerate(finished.seats)
    )
    return Sitting(finished.game.after(retry.moves), seats, visitor, "practice")


def _seats(wanted: Sequence[SeatSetup], visitor: str) -> tuple[Seat, ...]:
    if unknown := [seat.bot for seat in wanted if seat.bot and seat.bot not in LEVELS]:
        raise Refusal("invalid", f"There is no “{unknown[0]}” bot. The levels are {', '.join(LEVELS)}.")
    names = _told_apart([seat.name or _default_name(wanted, number) for number, seat in enumerate(wanted)])
    return tuple(Seat(name, seat.bot, None if seat.bot else visitor) for name, seat in zip(names, wanted, strict=True))


def _default_name(seats: Sequence[SeatSetup], number: int) -> str:
    kinds = [seat.bot for seat in seats]
    level = kinds[number]
    if kinds.count(level) == 1:
        return f"{level.title()} bot" if level else "You"
    # Bots of one level need names that still differ when a phone cuts them short.
    return NICKNAMES[number % len(NICKNAMES)] if level else f"Player {number + 1}"


def _told_apart(names: list[str]) -> list[str]:
    """Number the names that repeat."""
    uses = Counter(names)
    return [f"{name} {names[:index].count(name) + 1}" if uses[name] > 1 else name for index, name in enumerate(names)]
