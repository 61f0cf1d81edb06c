"""Who may do what to the seats of a shared table. Each function gives a new state, or refuses."""

import datetime
from dataclasses import replace

from zashiki.service.model import limits
from zashiki.service.model.dealing import NICKNAMES, STAND_IN, YOU
from zashiki.service.model.messages import AutoPass, SeatBot, SeatChange, Sit
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import TableState, new_key, same_key

BAD_LINK = "This link opens no table. It may be cut short or replaced by a newer one, or the table may be gone."


def admit(state: TableState, visitor: str, key: str) -> TableState:
    """The invitation lets a visitor in to watch, and a seat's token gives them that seat."""
    seat = next((n for n, seat in enumerate(state.seats) if seat.is_person and same_key(seat.token, key)), None)
    if not state.sharing or (seat is None and not same_key(state.sharing.invitation, key)):
        raise Refusal("missing", BAD_LINK)
    own = state.guests.get(visitor)
    if visitor in state.guests and seat in (None, own):
        return state
    if own is not None:
        raise Refusal("forbidden", f"That link is for another seat, and this browser is {state.seats[own].name}’s.")
    # Onlookers can never keep a player out.
    if sum(held == seat for held in state.guests.values()) >= limits.VISITORS_A_TABLE:
        raise Refusal("too_many", "This table has as many visitors as it can take.")
    admitted = replace(state, guests={**state.guests, visitor: seat})
    # A host who has made a seat's link could use it too, so no device gets a seat unseen.
    return admitted if seat is None else _notice(admitted, f"{state.seats[seat].name}’s seat was opened by its link.")


def change(state: TableState, visitor: str, host: int, number: int, order: SeatChange) -> TableState:
    if not 0 <= number < len(state.seats):
        raise Refusal("missing", "The table has no such seat.")
    seat, actor = state.seats[number], state.guests.get(visitor)
    if isinstance(order, Sit):
        return _sit(state, visitor, number, order.name)
    if isinstance(order, AutoPass):
        if actor != number:
            raise Refusal("forbidden", "Only the player in that seat can choose that.")
        return state.with_seat(number, auto_pass=order.on)
    if actor is None or actor not in (number, host):
        raise Refusal("forbidden", "Only the host, or the player in that seat, can do that.")
    if isinstance(order, SeatBot) and not seat.name:
        return _fill(state, number, order.level)
    if not seat.is_person:
        raise Refusal("illegal", "No person has that seat.")
    if order.type == "reissue":
        return _reissue(state, visitor, actor, number)
    if order.type == "vacate":
        return _vacate(state, actor, number)
    if not state.to_move:
        raise Refusal("illegal", "A bot can stand in only while the game is on.")
    return _stand_in(state, actor, number, order.level if isinstance(order, SeatBot) else None)


def leave(state: TableState, visitor: str) -> TableState | None:
    """The table without the visitor, or None if no player would be left. Their seat's link still brings them back."""
    number = state.guests.get(visitor)
    if number is None:
        return replace(state, guests={other: seat for other, seat in state.guests.items() if other != visitor})
    guests = {other: seat for other, seat in state.guests.items() if seat != number}
    # A player who has yet to open a new link is still a player.
    awaited = any(seat.reissued and not seat.stand_in for n, seat in enumerate(state.seats) if n != number)
    if all(seat is None for seat in guests.values()) and not (awaited and state.to_move):
        return None
    name, state = state.seats[number].name, replace(state, guests=guests)
    if not state.started:
        return _pass_on_host(_empty(_notice(state, f"{name} left."), number), number)
    state = _set_stand_in(state, number, state.seats[number].stand_in or STAND_IN)
    return _pass_on_host(_notice(state, f"{name} left, and a bot has the seat."), number)


def _sit(state: TableState, visitor: str, number: int, name: str) -> TableState:
    if state.guests.get(visitor) is not None:
        raise Refusal("illegal", "You have a seat at this table already.")
    if state.seats[number].name:
        raise Refusal("forbidden", f"{state.seats[number].name} has that seat.")
    if not any(letter.isprintable() and not letter.isspace() for letter in name) or name == YOU:
        raise Refusal("invalid", "Give a name that the others will know you by.")
    if _is_taken(state, name):
        raise Refusal("invalid", f"Someone here is called {name} already. Choose another name.")
    seated = replace(state.with_seat(number, name=name), guests={**state.guests, visitor: number})
    return _notice(seated, f"{name} sat down.")


def _fill(state: TableState, number: int, level: str) -> TableState:
    name = next(name for name in (f"{level.title()} bot", *NICKNAMES) if not _is_taken(state, name))
    return _notice(state.with_seat(number, name=name, bot=level), f"{name} sat down.")


def _is_taken(state: TableState, name: str) -> bool:
    return any(seat.name.casefold() == name.casefold() for seat in state.seats)


def _vacate(state: TableState, actor: int, number: int) -> TableState:
    if state.started:
        raise Refusal("illegal", "The game has begun, so the seat cannot be emptied. A bot can stand in.")
    if actor == number and set(state.guests.values()) <= {number, None}:
        raise Refusal("illegal", "You are the only player here. Leave the table to close it.")
    name = state.seats[number].name
    text = f"{name} stood up." if actor == number else f"{state.seats[actor].name} freed {name}’s seat."
    return _pass_on_host(_empty(_notice(state, text), number), number)


def _empty(state: TableState, number: int) -> TableState:
    """Its token goes too, or whoever sat there could see the next player's hand."""
    guests = {visitor: None if seat == number else seat for visitor, seat in state.guests.items()}
    return replace(state.with_seat(number, name="", token=new_key(), auto_pass=True, reissued=0), guests=guests)


def _reissue(state: TableState, visitor: str, actor: int, number: int) -> TableState:
    """Every other device that had the seat is shut out."""
    seat = state.seats[number]
    guests = {other: held for other, held in state.guests.items() if held != number or other == visitor}
    renewed = replace(state.with_seat(number, token=new_key(), reissued=seat.reissued + 1), guests=guests)
    whose = "their own" if actor == number else f"{seat.name}’s"
    return _notice(renewed, f"{state.seats[actor].name} made a new link to {whose} seat.")


def _stand_in(state: TableState, actor: int, number: int, level: str | None) -> TableState:
    seat, by = state.seats[number], state.seats[actor].name
    if seat.stand_in == level:
        return state
    if level:
        text = f"{by} asked a bot to play for {'them' if actor == number else seat.name}."
    else:
        text = f"{by} took the seat back." if actor == number else f"{by} gave {seat.name} the seat back."
    return _notice(_set_stand_in(state, number, level), text, by=actor)


def _set_stand_in(state: TableState, number: int, level: str | None) -> TableState:
    # The new revision outdates whatever the person or the bot was about to play.
    return state.with_seat(number, stand_in=level, revision=state.seats[number].revision + 1)


def _pass_on_host(state: TableState, leaver: int) -> TableState:
    assert state.sharing
    heir = min((seat for seat in state.guests.values() if seat is not None), default=None)
    if state.sharing.host != leaver or heir is None:
        return state
    state = replace(state, sharing=replace(state.sharing, host=heir))
    return _notice(state, f"{state.seats[heir].name} is the host now.")


def _notice(state: TableState, text: str, by: int | None = None) -> TableState:
    """`by` is a seat that need not be told."""
    assert state.sharing
    earlier = state.sharing.notices
    now = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
    notice = {"number": earlier[-1]["number"] + 1 if earlier else 1, "time": now, "text": text, "by": by}
    return replace(state, sharing=replace(state.sharing, notices=(*earlier, notice)[-limits.NOTICES_KEPT :]))
