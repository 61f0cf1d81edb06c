"""The clocks of an online table with a pace. Times are the server's uptime, so downtime costs nobody anything.

Nothing happens when a clock runs out. The pages count down by themselves, and the others may then `decide`.
"""

from dataclasses import replace

from zashiki.service.model.dealing import STAND_IN
from zashiki.service.model.notices import with_notice
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json, Pace, TableSeat, TableState

LEAST_WAIT = 60
LONGEST_WAIT = 86_400


def run(before: TableState | None, after: TableState, now: float) -> TableState:
    """Stops and starts the clocks for a change. `before` is None for a new table."""
    pace = after.pace
    if pace is None:
        return after
    seats = list(after.seats)
    for number, seat in enumerate(seats):
        was_running, runs = seat.running_since is not None, number in after.to_move and not seat.level
        # Taking a seat back from a bot counts as a new turn, or its player could be out of time again at once.
        gains = runs and before is not None and (after.begins_turn(number, before) or bool(before.seats[number].level))
        if gains or runs != was_running:
            left = min(time_left(seat, pace, now) + gains * pace.increment, pace.seconds)
            seats[number] = replace(seat, time_left=left, running_since=now if runs else None)
    return after if seats == list(after.seats) else replace(after, seats=tuple(seats))


def time_left(seat: TableSeat, pace: Pace, now: float) -> float:
    banked = pace.seconds if seat.time_left is None else seat.time_left
    return banked if seat.running_since is None else max(banked - (now - seat.running_since), 0)


def wait_seconds(pace: Pace) -> int:
    """How much longer a player gets when the others choose to wait."""
    return min(max(pace.increment, LEAST_WAIT), LONGEST_WAIT)


def decide(state: TableState, actor: int, number: int, waits: bool, now: float) -> TableState:
    """Any other player may give a seat that is out of time some more, or let a bot stand in."""
    pace = state.pace
    if pace is None or not 0 <= number < len(state.seats):
        raise Refusal("missing", "The table has no such clock.")
    if actor == number or state.seats[actor].resigned:
        raise Refusal("forbidden", "That is for the other players to decide.")
    seat = state.seats[number]
    if seat.running_since is None or time_left(seat, pace, now) > 0:
        raise Refusal("stale", f"{seat.name} is not out of time now.")
    if waits:
        state = state.with_seat(number, time_left=wait_seconds(pace), running_since=now)
        return with_notice(state, "{0} gave {1} more time.", actor, number, by=actor)
    state = state.with_seat(number, stand_in=STAND_IN, revision=seat.revision + 1)
    return with_notice(state, "{1} ran out of time, and {0} let a bot stand in.", actor, number, by=actor)


def message(state: TableState, pace: Pace, now: float) -> Json:
    """By seat, the seconds `left` (null for a bot) and whether they are `running`. `wait` is what waiting gives."""
    return {
        "type": "clocks",
        "left": [None if seat.level else round(time_left(seat, pace, now), 2) for seat in state.seats],
        "running": [seat.running_since is not None for seat in state.seats],
        "wait": wait_seconds(pace),
    }
