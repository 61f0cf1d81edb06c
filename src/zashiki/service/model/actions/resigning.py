"""Resigning. The rules never learn of it: the game either stops where it is, or a bot plays on."""

from dataclasses import replace

from zashiki.service.model.dealing import STAND_IN
from zashiki.service.model.notices import with_notice
from zashiki.service.model.table_state import TableState


def resign(state: TableState, number: int) -> TableState:
    """In a match, this gives up all of it."""
    seat = state.seats[number]
    if seat.resigned:
        return state
    state.require_in_play()
    state = state.with_seat(number, resigned=True, revision=seat.revision + 1)
    if state.result is None:
        state = state.with_seat(number, stand_in=seat.stand_in or STAND_IN)
    else:
        # New revisions stop the plans and hints that are under way.
        state = replace(state, seats=tuple(replace(each, revision=each.revision + 1) for each in state.seats))
    if not state.sharing:
        return state
    text = "{0} resigned." if state.result else "{0} resigned, and a bot plays on."
    return with_notice(state.with_sharing(take_back=None), text, number, by=number)


def forfeit(state: TableState) -> TableState:
    """What deleting a table does first: a rated game that is under way is lost."""
    if state.rating != "rated" or state.result:
        return state
    return resign(state, [seat.is_person for seat in state.seats].index(True))
