"""What a player should hear before a move: that it is final, strands the samurai, or leaves something undone."""

from collections.abc import Iterable, Iterator

from zashiki.base import bits
from zashiki.base.english import counted, listing
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.rules import moves, solo
from zashiki.games.ringyo.rules.decks import GOALS
from zashiki.games.ringyo.rules.phases import demands
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.text import phrases
from zashiki.games.ringyo.text.narration import narrate


def finality(before: Position, move: int, after: Position) -> str:
    """A sentence if the move cannot be undone, now or once the others have moved; otherwise ""."""
    if after.state.stage() != before.state.stage():
        return "This cannot be undone."
    if revealed := narrate(before.names, before.state, before.seat, move, after.state).revealed:
        return f"This reveals {revealed}, so it cannot be undone."
    return "" if after.state.may_move(after.seat) else "Once the others have moved, this cannot be undone."


def stranding(before: Position, after: Position) -> Iterator[str]:
    """Warns if a solo move leaves the samurai with no way, ever, to another goal or demand."""
    was, now = before.state, after.state
    if now.players > 1 or _is_stranded(was):
        return
    if _is_stranded(now):
        yield "This strands your samurai: he could never move again, so no more demands or goals."
    elif now.samurai != was.samurai and now.goals_gone < GOALS and not _reaches_outer(now):
        yield "This leads your samurai into a dead end: he could never reach an outer demand, so no more goals."


def _is_stranded(state: RingyoState) -> bool:
    can_return = state.samurai >= solo.FIRST_OUTER and state.goals_gone < GOALS
    return not can_return and not demands.open_tiles(state, state.seats[0])


def _reaches_outer(state: RingyoState) -> bool:
    """Counts a face-down demand as open, whatever the sampled state has there."""
    if state.samurai >= solo.FIRST_OUTER or state.side.links[state.samurai] & ~state.face_up & ~1:
        return True
    for tile in bits.members(demands.open_tiles(state, state.seats[0])):
        onward = state.copy()
        solo.travel(onward, tile + 1)
        if _reaches_outer(onward):
            return True
    return False


def left_undone(position: Position, claimable: Iterable[str]) -> Iterator[str]:
    """What `done` would pass up. `claimable` names the demands that could be paid for, after any splits and joins."""
    daimyo = position.daimyo
    if position.at_work:
        idle = [
            counted(number, name, name if worker >= moves.YELLOW else "")
            for worker, name in enumerate(phrases.WORKER_NAMES)
            if (number := daimyo.unplaced(worker))
        ]
        if idle:
            yield f"You have not placed {listing(idle)}."
        if daimyo.actions:
            yield f"Your {phrases.WORKER_NAMES[daimyo.worker]} has {counted(daimyo.actions, 'action')} left."
    if names := listing((f"“{name}”" for name in claimable), "or"):
        yield f"You could still fulfil {names}."
    if "goal" in position.view.legal_moves:
        yield "You could still score the goal."
