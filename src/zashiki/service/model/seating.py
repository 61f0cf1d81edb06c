"""Who may do what to the seats of a shared table. Each function gives a new state, or refuses."""

from dataclasses import replace

from zashiki.service.model import limits
from zashiki.service.model.dealing import NICKNAMES, STAND_IN, YOU, bot_name
from zashiki.service.model.messages import SeatBot, SeatChange, SetAutoPass, Sit
from zashiki.service.model.notices import with_notice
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
    # The limit is for each seat, so that onlookers can never keep a player out.
    if sum(held == seat for held in state.guests.values()) >= limits.VISITORS_A_TABLE:
        raise Refusal("too_many", "This table has as many visitors as it can take.")
    admitted = replace(state, guests={**state.guests, visitor: seat})
    # A host who makes a seat's new link could use it themselves, so everyone is told of each use.
    return admitted if seat is None else with_notice(admitted, "{0}’s seat was opened by its link.", seat)


def change(state: TableState, visitor: str, host: int, number: int, order: SeatChange) -> TableState:
    if not 0 <= number < len(state.seats):
        raise Refusal("missing", "The table has no such seat.")
    seat, actor = state.seats[number], state.guests.get(visitor)
    if isinstance(order, Sit):
        return _sit(state, visitor, number, order)
    if isinstance(order, SetAutoPass):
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
        return _reissue(state, visitor, actor, number, new_key())
    if order.type == "vacate":
        return _vacate(state, actor, number)
    if not state.to_move:
        raise Refusal("illegal", "A bot can stand in only while the game is on.")
    if seat.resigned:
        raise Refusal("illegal", f"{seat.name} has resigned, so the bot keeps that seat.")
    return _stand_in(state, actor, number, order.level if isinstance(order, SeatBot) else None)


def follow(finished: TableState, following: TableState, visitor: str) -> TableState:
    """Admits to the next game a visitor who came after it was dealt. A returning player takes over from the bot."""
    assert finished.sharing
    number = finished.guests[visitor]
    if number is None:
        return admit(following, visitor, finished.sharing.invitation)
    if following.guests.get(visitor) is not None:
        return following
    admitted = admit(following, visitor, finished.seats[number].token)
    return admitted if admitted.seats[number].resigned else _stand_in(admitted, number, number, None)


def inherit_link(state: TableState, visitor: str, actor: int, number: int, old: str, new: str) -> TableState:
    """Repeats an earlier table's new link here. A link that was replaced here stays, unless the host is acting."""
    assert state.sharing
    if same_key(state.seats[number].token, old) or state.guests.get(visitor) == state.sharing.host:
        return _reissue(state, visitor, actor, number, new)
    return state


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
    state = replace(state, guests=guests)
    if not state.started:
        return _pass_on_host(_empty(with_notice(state, "{0} left.", number), number), number)
    state = _set_stand_in(state, number, state.seats[number].stand_in or STAND_IN)
    return _pass_on_host(with_notice(state, "{0} left, and a bot has the seat.", number), number)


def _sit(state: TableState, visitor: str, number: int, order: Sit) -> TableState:
    name = order.name
    if state.guests.get(visitor) is not None:
        raise Refusal("illegal", "You have a seat at this table already.")
    if state.seats[number].name and order.or_any:
        if state.started:
            raise Refusal("forbidden", "Someone has just taken the last seat. You can watch the game.")
        number = [seat.name for seat in state.seats].index("")
    if state.seats[number].name:
        raise Refusal("forbidden", f"{state.seats[number].name} has that seat.")
    if not any(letter.isprintable() and not letter.isspace() for letter in name) or name == YOU:
        raise Refusal("invalid", "Give a name that the others will know you by.")
    if _is_taken(state, name):
        raise Refusal("invalid", f"Someone here is called {name} already. Choose another name.")
    seated = replace(state.with_seat(number, name=name), guests={**state.guests, visitor: number})
    return with_notice(seated, "{0} sat down.", number)


def _fill(state: TableState, number: int, level: str) -> TableState:
    name = next(name for name in (bot_name(level), *NICKNAMES) if not _is_taken(state, name))
    return with_notice(state.with_seat(number, name=name, bot=level), "{0} sat down.", number)


def _is_taken(state: TableState, name: str) -> bool:
    return any(seat.name.casefold() == name.casefold() for seat in state.seats)


def _vacate(state: TableState, actor: int, number: int) -> TableState:
    if state.started:
        raise Refusal("illegal", "The game has begun, so the seat cannot be emptied. A bot can stand in.")
    if actor == number and set(state.guests.values()) <= {number, None}:
        raise Refusal("illegal", "You are the only player here. Leave the table to close it.")
    text = "{0} stood up." if actor == number else "{0} freed {1}’s seat."
    return _pass_on_host(_empty(with_notice(state, text, actor, number), number), number)


def _empty(state: TableState, number: int) -> TableState:
    """The seat gets a new token, or whoever sat there could see the next player's hand."""
    guests = {visitor: None if seat == number else seat for visitor, seat in state.guests.items()}
    return replace(state.with_seat(number, name="", token=new_key(), auto_pass=True, reissued=0), guests=guests)


def _reissue(state: TableState, visitor: str, actor: int, number: int, token: str) -> TableState:
    """Every other device that had the seat is shut out."""
    seat = state.seats[number]
    guests = {other: held for other, held in state.guests.items() if held != number or other == visitor}
    renewed = replace(state.with_seat(number, token=token, reissued=seat.reissued + 1), guests=guests)
    text = "{0} made a new link to their own seat." if actor == number else "{0} made a new link to {1}’s seat."
    return with_notice(renewed, text, actor, number)


def _stand_in(state: TableState, actor: int, number: int, level: str | None) -> TableState:
    if state.seats[number].stand_in == level:
        return state
    if level:
        text = "{0} asked a bot to play for them." if actor == number else "{0} asked a bot to play for {1}."
    else:
        text = "{0} took the seat back." if actor == number else "{0} gave {1} the seat back."
    return with_notice(_set_stand_in(state, number, level), text, actor, number, by=actor)


def _set_stand_in(state: TableState, number: int, level: str | None) -> TableState:
    # A new revision makes any move that the person or the bot has in flight stale.
    return state.with_seat(number, stand_in=level, revision=state.seats[number].revision + 1)


def _pass_on_host(state: TableState, leaver: int) -> TableState:
    assert state.sharing
    heir = min((seat for seat in state.guests.values() if seat is not None), default=None)
    if state.sharing.host != leaver or heir is None:
        return state
    state = state.with_sharing(host=heir)
    return with_notice(state, "{0} is the host now.", heir)
