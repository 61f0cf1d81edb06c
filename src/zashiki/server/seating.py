"""Who may do what to the seats of a shared table. Each function gives a new sitting, or refuses."""

import datetime
from dataclasses import replace

from zashiki.server import limits
from zashiki.server.dealing import NICKNAMES, STAND_IN, YOU
from zashiki.server.messages import AutoPass, SeatBot, SeatChange, Sit
from zashiki.server.model import Sitting, new_key, same_key
from zashiki.server.refusal import Refusal

BAD_LINK = "This link opens no table. It may be cut short or replaced by a newer one, or the table may be gone."


def admit(sitting: Sitting, visitor: str, key: str) -> Sitting:
    """The invitation lets a visitor in to watch, and a seat's token gives them that seat."""
    seat = next((n for n, seat in enumerate(sitting.seats) if seat.is_person and same_key(seat.token, key)), None)
    if not sitting.sharing or (seat is None and not same_key(sitting.sharing.invitation, key)):
        raise Refusal("missing", BAD_LINK)
    own = sitting.guests.get(visitor)
    if visitor in sitting.guests and seat in (None, own):
        return sitting
    if own is not None:
        raise Refusal("forbidden", f"That link is for another seat, and this browser is {sitting.seats[own].name}’s.")
    # Onlookers can never keep a player out.
    if sum(held == seat for held in sitting.guests.values()) >= limits.VISITORS_A_TABLE:
        raise Refusal("too_many", "This table has as many visitors as it can take.")
    admitted = replace(sitting, guests={**sitting.guests, visitor: seat})
    # A host who has made a seat's link could use it too, so no device gets a seat unseen.
    return admitted if seat is None else _notice(admitted, f"{sitting.seats[seat].name}’s seat was opened by its link.")


def change(sitting: Sitting, visitor: str, host: int, number: int, order: SeatChange) -> Sitting:
    if not 0 <= number < len(sitting.seats):
        raise Refusal("missing", "The table has no such seat.")
    seat, actor = sitting.seats[number], sitting.guests.get(visitor)
    if isinstance(order, Sit):
        return _sit(sitting, visitor, number, order.name)
    if isinstance(order, AutoPass):
        if actor != number:
            raise Refusal("forbidden", "Only the player in that seat can choose that.")
        return sitting.with_seat(number, auto_pass=order.on)
    if actor is None or actor not in (number, host):
        raise Refusal("forbidden", "Only the host, or the player in that seat, can do that.")
    if isinstance(order, SeatBot) and not seat.name:
        return _fill(sitting, number, order.level)
    if not seat.is_person:
        raise Refusal("illegal", "No person has that seat.")
    if order.type == "reissue":
        return _reissue(sitting, visitor, actor, number)
    if order.type == "vacate":
        return _vacate(sitting, actor, number)
    if not sitting.to_move:
        raise Refusal("illegal", "A bot can stand in only while the game is on.")
    return _stand_in(sitting, actor, number, order.level if isinstance(order, SeatBot) else None)


def leave(sitting: Sitting, visitor: str) -> Sitting | None:
    """The table without the visitor, or None if no player would be left. Their seat's link still brings them back."""
    number = sitting.guests.get(visitor)
    if number is None:
        return replace(sitting, guests={other: seat for other, seat in sitting.guests.items() if other != visitor})
    guests = {other: seat for other, seat in sitting.guests.items() if seat != number}
    # A player who has yet to open a new link is still a player.
    awaited = any(seat.reissued and not seat.stand_in for n, seat in enumerate(sitting.seats) if n != number)
    if all(seat is None for seat in guests.values()) and not (awaited and sitting.to_move):
        return None
    name, sitting = sitting.seats[number].name, replace(sitting, guests=guests)
    if not sitting.started:
        return _pass_on_host(_empty(_notice(sitting, f"{name} left."), number), number)
    sitting = _set_stand_in(sitting, number, sitting.seats[number].stand_in or STAND_IN)
    return _pass_on_host(_notice(sitting, f"{name} left, and a bot has the seat."), number)


def _sit(sitting: Sitting, visitor: str, number: int, name: str) -> Sitting:
    if sitting.guests.get(visitor) is not None:
        raise Refusal("illegal", "You have a seat at this table already.")
    if sitting.seats[number].name:
        raise Refusal("forbidden", f"{sitting.seats[number].name} has that seat.")
    if not any(letter.isprintable() and not letter.isspace() for letter in name) or name == YOU:
        raise Refusal("invalid", "Give a name that the others will know you by.")
    if _is_taken(sitting, name):
        raise Refusal("invalid", f"Someone here is called {name} already. Choose another name.")
    seated = replace(sitting.with_seat(number, name=name), guests={**sitting.guests, visitor: number})
    return _notice(seated, f"{name} sat down.")


def _fill(sitting: Sitting, number: int, level: str) -> Sitting:
    name = next(name for name in (f"{level.title()} bot", *NICKNAMES) if not _is_taken(sitting, name))
    return _notice(sitting.with_seat(number, name=name, bot=level), f"{name} sat down.")


def _is_taken(sitting: Sitting, name: str) -> bool:
    return any(seat.name.casefold() == name.casefold() for seat in sitting.seats)


def _vacate(sitting: Sitting, actor: int, number: int) -> Sitting:
    if sitting.started:
        raise Refusal("illegal", "The game has begun, so the seat cannot be emptied. A bot can stand in.")
    if actor == number and set(sitting.guests.values()) <= {number, None}:
        raise Refusal("illegal", "You are the only player here. Leave the table to close it.")
    name = sitting.seats[number].name
    text = f"{name} stood up." if actor == number else f"{sitting.seats[actor].name} freed {name}’s seat."
    return _pass_on_host(_empty(_notice(sitting, text), number), number)


def _empty(sitting: Sitting, number: int) -> Sitting:
    """Its token goes too, or whoever sat there could see the next player's hand."""
    guests = {visitor: None if seat == number else seat for visitor, seat in sitting.guests.items()}
    return replace(sitting.with_seat(number, name="", token=new_key(), auto_pass=True, reissued=0), guests=guests)


def _reissue(sitting: Sitting, visitor: str, actor: int, number: int) -> Sitting:
    """Every other device that had the seat is shut out."""
    seat = sitting.seats[number]
    guests = {other: held for other, held in sitting.guests.items() if held != number or other == visitor}
    renewed = replace(sitting.with_seat(number, token=new_key(), reissued=seat.reissued + 1), guests=guests)
    whose = "their own" if actor == number else f"{seat.name}’s"
    return _notice(renewed, f"{sitting.seats[actor].name} made a new link to {whose} seat.")


def _stand_in(sitting: Sitting, actor: int, number: int, level: str | None) -> Sitting:
    seat, by = sitting.seats[number], sitting.seats[actor].name
    if seat.stand_in == level:
        return sitting
    if level:
        text = f"{by} asked a bot to play for {'them' if actor == number else seat.name}."
    else:
        text = f"{by} took the seat back." if actor == number else f"{by} gave {seat.name} the seat back."
    return _notice(_set_stand_in(sitting, number, level), text, by=actor)


def _set_stand_in(sitting: Sitting, number: int, level: str | None) -> Sitting:
    # The new revision outdates whatever the person or the bot was about to play.
    return sitting.with_seat(number, stand_in=level, revision=sitting.seats[number].revision + 1)


def _pass_on_host(sitting: Sitting, leaver: int) -> Sitting:
    assert sitting.sharing
    heir = min((seat for seat in sitting.guests.values() if seat is not None), default=None)
    if sitting.sharing.host != leaver or heir is None:
        return sitting
    sitting = replace(sitting, sharing=replace(sitting.sharing, host=heir))
    return _notice(sitting, f"{sitting.seats[heir].name} is the host now.")


def _notice(sitting: Sitting, text: str, by: int | None = None) -> Sitting:
    """`by` is a seat that need not be told."""
    assert sitting.sharing
    earlier = sitting.sharing.notices
    now = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
    notice = {"number": earlier[-1]["number"] + 1 if earlier else 1, "time": now, "text": text, "by": by}
    return replace(sitting, sharing=replace(sitting.sharing, notices=(*earlier, notice)[-limits.NOTICES_KEPT :]))
