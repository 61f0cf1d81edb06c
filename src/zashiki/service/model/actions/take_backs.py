"""Taking back moves that `Game.undo` would not: freely against bots and in solo, and online if the others agree."""

from dataclasses import replace

from zashiki import IllegalMove
from zashiki.core.game import Game
from zashiki.service.model import auto_pass
from zashiki.service.model.notices import with_notice
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json, TableState


def ask(state: TableState, seat: int, keep: int) -> TableState:
    """Takes back all but the seat's first `keep` moves, or asks the others. Asking twice is the same as once."""
    state.require_in_play()
    if not state.allows_take_backs:
        raise Refusal("forbidden", _why_not(state))
    if state.seats[seat].stand_in:
        raise Refusal("illegal", "A bot is playing for you, so you cannot take a move back.")
    if keep >= len(_places(state.game, seat)):
        return state
    if not state.sharing:
        return _take_back(state, seat, keep)
    if asked := state.sharing.take_back:
        if asked["seat"] == seat:
            return state
        raise Refusal("illegal", f"{state.seats[asked['seat']].name} has asked for a take-back. Answer that first.")
    if state.seats[seat].refused == (moves := len(_places(state.game, seat))):
        raise Refusal("illegal", "The others have said no to taking back that move.")
    return state.with_sharing(take_back={"seat": seat, "keep": keep, "moves": moves, "agreed": []})


def answer(state: TableState, seat: int, agrees: bool) -> TableState:
    """One no ends the request. From the seat that asked, a no withdraws it."""
    asked = state.sharing and state.sharing.take_back
    if not asked:
        raise Refusal("stale", "Nobody is asking for a take-back now.")
    if seat == asked["seat"]:
        return state if agrees else state.with_sharing(take_back=None)
    if seat not in awaited(state, asked):
        return state
    if agrees:
        return state.with_sharing(take_back=asked | {"agreed": [*asked["agreed"], seat]})
    state = state.with_sharing(take_back=None).with_seat(asked["seat"], refused=asked["moves"])
    return with_notice(state, "{0} said no to {1}’s take-back.", seat, asked["seat"], by=seat)


def settle(state: TableState) -> TableState:
    """After any change: carries out a request that waits for nobody, and drops one that its seat has played on from."""
    asked = state.sharing and state.sharing.take_back
    if not asked:
        return state
    seat = asked["seat"]
    if state.result or state.seats[seat].stand_in or len(_places(state.game, seat)) != asked["moves"]:
        return state.with_sharing(take_back=None)
    if awaited(state, asked):
        return state
    return with_notice(
        _take_back(state.with_sharing(take_back=None), seat, asked["keep"]), "{0} took back a move.", seat
    )


def awaited(state: TableState, asked: Json) -> list[int]:
    """The people who have yet to agree. One whose seat a bot is minding still has a say, unless they have gone."""
    present = {seat for seat in state.guests.values() if seat is not None and not state.seats[seat].resigned}
    relinked = {number for number, seat in enumerate(state.seats) if seat.is_person and not seat.stand_in}
    return sorted((present | relinked) - {asked["seat"], *asked["agreed"]})


def _why_not(state: TableState) -> str:
    if state.rating == "rated":
        return "A rated game has no take-backs."
    return "With several people on one device, a move cannot be taken back once it has been answered."


def _take_back(state: TableState, seat: int, keep: int) -> TableState:
    seats = tuple(replace(each, revision=each.revision + 1, refused=None) for each in state.seats)
    after = replace(state, game=_rewound(state.game, seat, keep), seats=seats)
    # An automatic pass would be played again at once, so the choice before it is the one to go back to.
    while keep and auto_pass.due(after, seat):
        keep -= 1
        after = replace(after, game=_rewound(state.game, seat, keep))
    could_undo = len(_places(state.game, seat)) - keep <= state.game.view(seat).undoable
    return after if could_undo else after.with_hint(seat)


def _places(game: Game, seat: int) -> list[int]:
    """Where the seat's moves are among all the moves."""
    return [index for index, (mover, _) in enumerate(game.moves) if mover == seat]


def _rewound(game: Game, seat: int, keep: int) -> Game:
    """Rivals' moves stand as far as they were simultaneous with the first move that is taken back."""
    first = _places(game, seat)[keep]
    earlier = game.after(first)
    for mover, move in game.moves[first:]:
        if mover != seat:
            try:
                earlier.play(mover, move)
            except IllegalMove:
                break
    return earlier
