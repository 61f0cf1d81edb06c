"""The ways a table begins: a setup, an uploaded record, a point in a finished game, or the game before."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import zashiki
from zashiki.service.model.messages import Retry, SeatSetup, Setup
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json, Origin, Sharing, TableSeat, TableState

NOT_OPTIONS = {"game", "players", "pack", "seed", "deal", "names"}
STAND_IN = "club"
YOU = "You"
NICKNAMES = ("Usagi", "Tanuki", "Kitsune", "Saru")  # hare, raccoon dog, fox and monkey


def from_setup(setup: Setup, visitor: str, daily: Json | None = None) -> TableState:
    """`daily` holds the day's options and deal, if the setup asks for it."""
    if reserved := sorted(NOT_OPTIONS & setup.options.keys()):
        raise Refusal("invalid", f"“{reserved[0]}” is not an option that can be chosen.")
    is_chosen = setup.deal is not None or bool(setup.moves)
    origin: Origin = "practice" if is_chosen else "dealt" if setup.pack is None else "custom"
    if setup.shared and is_chosen:
        raise Refusal("invalid", "The server shuffles for an online table, so that nobody knows the deal.")
    if daily and (origin != "dealt" or setup.options or len(setup.seats) > 1 or setup.seats[0].bot):
        raise Refusal("invalid", "The daily deal is for one person, and brings its own options.")
    seats = _seats(setup.seats)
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
    state = TableState(game, seats, visitor, origin, date)
    return _shared(state, setup.shared.hints) if setup.shared else state


def from_record(record: Json, visitor: str) -> TableState:
    try:
        game = zashiki.load_game(record)
    except zashiki.RecordError as error:
        raise Refusal("invalid", f"That record cannot be read. {error}") from error
    seats = tuple(TableSeat(name) for name in game.names)
    return TableState(game, seats, visitor, "upload")


def from_retry(finished: TableState, retry: Retry, visitor: str) -> TableState:
    """The visitor keeps one seat, and bots stand in for the other people."""
    if retry.seat >= len(finished.seats) or retry.moves >= len(finished.game.moves):
        raise Refusal("invalid", "The game has no such point to take up again.")
    seats = tuple(
        TableSeat(seat.name) if number == retry.seat else TableSeat(seat.name, seat.bot or STAND_IN)
        for number, seat in enumerate(finished.seats)
    )
    return TableState(finished.game.after(retry.moves), seats, visitor, "practice")


def successor(finished: TableState, visitor: str) -> TableState:
    """The match's next game or a rematch, for the same people with the same links."""
    game, sharing = finished.game, finished.sharing
    if game.result is None or not (finished.match_goes_on or sharing):
        raise Refusal("illegal", "No further game is due at this table.")
    if sharing and finished.guests.get(visitor) is None:
        raise Refusal("forbidden", "Only a player can start the next game.")
    if finished.match_goes_on:
        game = game.next_game()
    else:
        options, match = game.options.model_dump(exclude_none=True), game.match.games if game.match else False
        game = zashiki.new_game(game.name, game.players, pack=game.view(None).pack, match=match, **options)
    seats = tuple(replace(seat, revision=0, request=None) for seat in finished.seats)
    return TableState(game, seats, visitor, finished.origin, sharing=sharing, guests=finished.guests)


def _shared(state: TableState, hints: bool) -> TableState:
    people = [number for number, seat in enumerate(state.seats) if not seat.bot]
    if not people or len(state.seats) < 2:
        raise Refusal("invalid", "An online table needs two seats or more, and a person in one of them.")
    host, *others = people
    for number in others:
        state = state.with_seat(number, name="")
    if state.seats[host].name == YOU:
        state = state.with_seat(host, name="Host")
    return replace(state, sharing=Sharing(host, hints), guests={state.maker: host})


def _seats(wanted: Sequence[SeatSetup]) -> tuple[TableSeat, ...]:
    names = _told_apart([seat.name or _default_name(wanted, number) for number, seat in enumerate(wanted)])
    return tuple(TableSeat(name, seat.bot) for name, seat in zip(names, wanted, strict=True))


def _default_name(seats: Sequence[SeatSetup], number: int) -> str:
    kinds = [seat.bot for seat in seats]
    level = kinds[number]
    if kinds.count(level) == 1:
        return f"{level.title()} bot" if level else YOU
    # Bots of one level need names that still differ when a phone cuts them short.
    return NICKNAMES[number % len(NICKNAMES)] if level else f"Player {number + 1}"


def _told_apart(names: list[str]) -> list[str]:
    """Number the names that repeat."""
    uses = Counter(names)
    return [f"{name} {names[:index].count(name) + 1}" if uses[name] > 1 else name for index, name in enumerate(names)]
