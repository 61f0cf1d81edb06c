"""Who could work each area, and from which junction: the proposals that save a player placing workers by hand."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from zashiki.core import bits
from zashiki.games.ringyo import moves, specials, workers
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.guide.undo import since_placement
from zashiki.games.ringyo.notation import WORKERS


class Hand(NamedTuple):
    """A worker who could be placed."""

    worker: str
    price: int
    """The rice to hire one, when none is waiting."""


@dataclass(frozen=True)
class Spot:
    """To stand on `junction`, take back `undo` moves and then play `moves`."""

    junction: str
    moves: tuple[str, ...] = ()
    undo: int = 0


@dataclass(frozen=True)
class Crew:
    worker: str
    source: Literal["standing", "shifted", "new"]
    """The last worker placed, where he stands or moved round to reach the area; or another worker."""
    price: int
    spots: tuple[Spot, ...]
    """The best first."""


def knows(worker: str, action: int) -> bool:
    return action <= workers.last_action(WORKERS.index(worker))


def hands(position: Position) -> list[Hand]:
    """The least skilled first, to keep the others for work that only they can do. Hiring comes last."""
    if not position.at_work:
        return []
    waiting = [Hand(name, 0) for worker, name in enumerate(WORKERS) if position.daimyo.unplaced(worker)]
    must_hire = not position.daimyo.villagers and "hire" in position.view.legal_moves
    return waiting + [Hand("villager", specials.HIRE_RICE)] * must_hire


def placements(position: Position) -> dict[str, list[Crew]]:
    """By free junction, who could be placed there."""
    waiting = hands(position)
    free = [position.names.junctions[junction] for junction in _open(position)] if waiting else []
    return {junction: [_newcomer(hand, junction) for hand in waiting] for junction in free}


def crews(position: Position) -> dict[str, list[Crew]]:
    """By area, the best first."""
    if not position.at_work:
        return {}
    province, names = position.daimyo.province, position.names
    slope, waiting = province.slope, hands(position)
    # A worker with actions to spare should stand beside things to work on, and a villager out of his way.
    busy = province.land & ~province.empty()
    ranked = sorted(_open(position), key=lambda junction: -bits.count(slope.junctions[junction] & busy))
    beside = [(names.junctions[junction], slope.junctions[junction]) for junction in ranked]
    played, found = since_placement(position.view), {}
    for area in bits.members(province.land):
        near = [junction for junction, areas in beside if areas >> area & 1]
        newcomers = [_newcomer(hand, *near) for hand in waiting if near]
        found[names.areas[area]] = [*_last_placed(position, names.areas[area], near, played), *newcomers]
    return found


def _open(position: Position) -> list[int]:
    return [index for index in range(len(position.names.junctions)) if workers.is_open(position.daimyo, index)]


@lru_cache(maxsize=4096)
def _newcomer(hand: Hand, *near: str) -> Crew:
    hire = ("hire",) * bool(hand.price)
    best_first = reversed(near) if hand.worker == WORKERS[moves.VILLAGER] else near
    spots = tuple(Spot(junction, (*hire, f"place {hand.worker} {junction}")) for junction in best_first)
    return Crew(hand.worker, "new", hand.price, spots)


def _last_placed(position: Position, area: str, near: list[str], played: list[str]) -> Iterator[Crew]:
    """His junction need not have been guessed right: he can be placed again on one that serves all his areas."""
    mine = position.view.seats[position.seat]
    if not mine.actions_left:
        return
    worker, junction = mine.placed[-1].worker, mine.placed[-1].junction
    worked = set(junction.split("-")) - set(mine.reach)
    if area in mine.reach:
        yield Crew(worker, "standing", 0, (Spot(junction),))
    elif area not in worked and played:
        spots = tuple(
            Spot(other, (f"place {worker} {other}", *played[1:]), undo=len(played))
            for other in near
            if worked <= set(other.split("-"))
        )
        if spots:
            yield Crew(worker, "shifted", 0, spots)
