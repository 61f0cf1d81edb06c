"""The ways a table begins: a setup, an uploaded record, a point in a finished game, or the game before."""

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import replace

import zashiki
from zashiki.bots import LEVELS
from zashiki.core.game import Game
from zashiki.core.pack import Pack
from zashiki.games import built_in, registry
from zashiki.service.model.messages import PERSON, Retry, Setup, Shared
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json, Origin, Pace, Rating, Sharing, TableSeat, TableState

NOT_OPTIONS = {"game", "players", "pack", "seed", "deal", "names"}
STAND_IN = "club"  # the level of a bot that takes over from a person
YOU = "You"
NICKNAMES = ("Usagi", "Tanuki", "Kitsune", "Saru")  # hare, raccoon dog, fox and monkey


def from_setup(setup: Setup, visitor: str, daily: Json | None = None) -> TableState:
    """`daily` holds the day's options and deal, if the setup asks for it."""
    if reserved := sorted(NOT_OPTIONS & setup.options.keys()):
        raise Refusal("invalid", f"“{reserved[0]}” is not an option that can be chosen.")
    is_chosen = setup.deal is not None or bool(setup.moves)
    pack = _pack(setup)
    origin: Origin = "practice" if is_chosen else "dealt" if pack is None else "custom"
    if setup.shared and is_chosen:
        raise Refusal("invalid", "The server shuffles for an online table, so that nobody knows the deal.")
    if daily and (origin != "dealt" or setup.options or len(setup.seats) > 1 or setup.seats[0].bot):
        raise Refusal("invalid", "The daily deal is for one person, and brings its own options.")
    seats = _named([seat.name for seat in setup.seats], [seat.bot for seat in setup.seats])
    try:
        game = zashiki.new_game(
            setup.game,
            players=len(seats),
            pack=pack,
            deal=daily["deal"] if daily else setup.deal,
            names=[seat.name for seat in seats],
            **(daily["options"] if daily else setup.options),
        )
        for seat, move in setup.moves:
            game.play(seat, move)
    except ValueError as error:
        raise Refusal("invalid", str(error)) from error
    date = setup.daily.isoformat() if setup.daily else None
    state = TableState(game, seats, visitor, origin, date, rating="rated" if setup.rated else None)
    if setup.rated:
        _require_ratable(setup, state)
    return _shared(state, setup.shared) if setup.shared else state


def _require_ratable(setup: Setup, state: TableState) -> None:
    bots = [seat.bot for seat in setup.seats if seat.bot]
    if setup.shared or not bots or len(bots) != len(setup.seats) - 1 or any(bot not in LEVELS for bot in bots):
        raise Refusal("invalid", "A rated game is for one person against the built-in bots, on one device.")
    if state.origin == "practice":
        raise Refusal("invalid", "A rated game needs a deal that Zashiki shuffles.")
    # The bots' own ratings were measured with this pack.
    suited = (entry for entry in built_in.entries(state.game.name) if len(state.seats) in entry.listed.best_for)
    if (measured := next(suited, None)) is None:
        raise Refusal("invalid", "This game has no ratings for that many players.")
    if state.built_in_pack != measured:
        raise Refusal("invalid", f"A rated game for {len(state.seats)} is played with the pack “{measured.title}”.")


def _pack(setup: Setup) -> Pack | Json | None:
    """None for the standard pack. A visitor's text is only ever a name, and never a path."""
    if setup.pack is None or isinstance(setup.pack, dict):
        return setup.pack
    if not isinstance(setup.pack, str):
        raise Refusal("invalid", "pack: should be a pack’s data, or the name of a built-in pack.")
    try:
        game, entry = registry.get(setup.game), built_in.required(setup.pack, setup.game)
    except ValueError as error:
        raise Refusal("invalid", f"pack: {error}") from error
    return None if entry.is_standard and entry.game == game.name else entry.pack


def load_record(record: object) -> Game:
    if not isinstance(record, dict):
        raise Refusal("invalid", "That is not a game record. A record is a file that Zashiki saved or downloaded.")
    try:
        return zashiki.load_game(record)
    except zashiki.RecordError as error:
        raise Refusal("invalid", f"That record cannot be read. {error}") from error


def likely_level(name: str) -> str | None:
    """A record does not say which seats were bots, but the names that bots are given suggest it."""
    named = (level for level in LEVELS if name.rstrip("0123456789 ") == bot_name(level))
    return next(named, STAND_IN if name in NICKNAMES else None)


def from_record(record: object, players: Sequence[str] | None, visitor: str) -> TableState:
    """`players` holds "person" or a bot's level for each seat."""
    game = load_record(record)
    if players is None:
        return TableState(game, tuple(TableSeat(name) for name in game.names), visitor, "upload")
    if len(players) != game.players:
        raise Refusal("invalid", f"The record has {game.players} seats, and a player is needed for each.")
    bots = [None if player == PERSON else player for player in players]
    # A name is kept only if it still fits whoever plays the seat.
    names = [name if likely_level(name) == bot else "" for name, bot in zip(game.names, bots, strict=True)]
    return TableState(game, _named(names, bots), visitor, "upload")


def from_retry(finished: TableState, retry: Retry, visitor: str, own_bots: Container[str]) -> TableState:
    """The visitor takes one seat, and bots play the rest. A seat that changes hands changes its name too."""
    # A game that was conceded can be taken up from its last position too.
    if retry.seat >= len(finished.seats) or retry.moves >= len(finished.game.moves) + finished.is_conceded:
        raise Refusal("invalid", "The game has no such point to take up again.")
    names = [seat.name if seat.bot else "" for seat in finished.seats]
    bots: list[str | None] = [seat.bot or STAND_IN for seat in finished.seats]
    for seat in finished.absent_bots(own_bots):
        names[seat], bots[seat] = "", STAND_IN
    names[retry.seat] = finished.seats[retry.seat].name if finished.holds(visitor, retry.seat) else ""
    bots[retry.seat] = None
    return TableState(finished.game.after(retry.moves), _named(names, bots), visitor, "practice", finished.daily)


def successor(finished: TableState, visitor: str) -> TableState:
    """The match's next game or a rematch, for the same people with the same links."""
    game, sharing = finished.game, finished.sharing
    if finished.result is None or not (finished.match_goes_on or sharing):
        raise Refusal("illegal", "No further game is due at this table.")
    if sharing and finished.guests.get(visitor) is None:
        raise Refusal("forbidden", "Only a player can start the next game.")
    if finished.match_goes_on:
        game = game.next_game()
    else:
        options, match = game.options.model_dump(exclude_none=True), game.match.games if game.match else False
        game = zashiki.new_game(game.name, game.players, pack=game.pack, match=match, **options)
    seats = tuple(_seated_again(finished, number) for number in range(game.players))
    rating: Rating | None = "rated" if finished.rating else None
    return TableState(
        game,
        seats,
        visitor,
        finished.origin,
        sharing=sharing,
        guests=finished.guests,
        rating=rating,
        talk=finished.talk,
    )


def _seated_again(finished: TableState, number: int) -> TableSeat:
    """A bot stands in for one game only, unless its player has left the table or resigned the match."""
    seat = finished.seats[number]
    resigned = bool(seat.resigned and finished.match_goes_on)
    is_back = number in finished.guests.values() and not resigned
    stand_in = None if is_back else seat.stand_in
    return TableSeat(
        seat.name,
        seat.bot,
        seat.token,
        stand_in=stand_in,
        auto_pass=seat.auto_pass,
        reissued=seat.reissued,
        resigned=resigned,
    )


def _shared(state: TableState, shared: Shared) -> TableState:
    people = [number for number, seat in enumerate(state.seats) if not seat.bot]
    if not people or len(state.seats) < 2:
        raise Refusal("invalid", "An online table needs two seats or more, and a person in one of them.")
    host, *others = people
    for number in others:
        state = state.with_seat(number, name="")
    if state.seats[host].name == YOU:
        state = state.with_seat(host, name="Host")
    pace = Pace(shared.pace.seconds, shared.pace.increment) if shared.pace else None
    return replace(state, sharing=Sharing(host, shared.hints, pace=pace), guests={state.maker: host})


def bot_name(level: str) -> str:
    return f"{level[0].upper()}{level[1:]} bot"


def _named(names: Sequence[str], bots: Sequence[str | None]) -> tuple[TableSeat, ...]:
    """Seats for these players. An empty name is replaced by a default."""
    filled = list(names)
    for number, bot in enumerate(bots):
        if filled[number]:
            continue
        if bots.count(bot) == 1:
            filled[number] = bot_name(bot) if bot else YOU
        elif bot:
            # Bots of one level need names that still differ when a phone cuts them short.
            nicknames = (*NICKNAMES[number:], *NICKNAMES)
            filled[number] = next((name for name in nicknames if name not in filled), bot_name(bot))
        else:
            filled[number] = f"Player {number + 1}"
    return tuple(TableSeat(name, bot) for name, bot in zip(_told_apart(filled), bots, strict=True))


def _told_apart(names: list[str]) -> list[str]:
    """Number the names that repeat."""
    uses = Counter(names)
    return [f"{name} {names[:index].count(name) + 1}" if uses[name] > 1 else name for index, name in enumerate(names)]
