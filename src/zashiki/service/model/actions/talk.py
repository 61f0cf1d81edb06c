"""An online table's chat. Only seats can speak, so a watcher has no way to tip off a player."""

from dataclasses import replace

from zashiki.service.model import limits
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Remark, TableState, stored_time


def say(state: TableState, visitor: str, text: str) -> TableState:
    seat = state.guests.get(visitor)
    if seat is None:
        raise Refusal("forbidden", "Watchers can read the chat, but only players can write in it.")
    if not state.started:
        raise Refusal("illegal", "The chat opens when the game begins.")
    number = state.talk[-1].number + 1 if state.talk else 1
    remark = Remark(number, seat, text, stored_time())
    return replace(state, talk=(*state.talk, remark)[-limits.REMARKS_KEPT :])
