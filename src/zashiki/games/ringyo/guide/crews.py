"""Who could work each area, and from which junction: the proposals that save a player placing workers by hand."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from zashiki.core import bits
from zashiki.games.ringyo import moves, workers
from zashiki.games.ringyo.guide.position import Hand, Position
from zashiki.games.ringyo.guide.undo import since_placement
from zashiki.games.ringyo.notation import WORKERS


@dataclass
class Spot:
    """To stand on `junction`, take back `undo` moves and then play `moves`."""

    junction: str
    moves: tuple[str, ...] = ()
    undo: int = 0


@dataclass
class Crew:
    worker: str
    source: Literal["standing", "shifted", "new"]
    """The last worker placed, where he stands or moved round to reach the area; or another worker."""
    price: int
    spots: tuple[Spot, ...]
    """The best first."""


def knows(worker: str, action: int) -> bool:
    return action <= workers.last_action(WORKERS.index(worker))


def placements(position: Position) -> dict[str, list[Crew]]:
    """By free junction, who could be placed there."""
    waiting = position.hands
    free = [position.names.junctions[junction] for junction in _open(position)] if waiting else []
    return {junction: _newcomers(waiting, junction) for junction in free}


def crews(position: Position) -> dict[str, list[Crew]]:
    """By area, the best first."""
    if not position.at_work:
        return {}
    province, names = position.daimyo.province, position.names
    # A worker with actions to spare should stand beside things to work on, and a villager out of his way.
    busy, sides = province.land & ~province.empty(), province.slope.junctions
    near: dict[str, list[str]] = {area: [] for area in names.names(province.land)}
    for _, index in sorted([(-bits.count(sides[index] & busy), index) for index in _open(position)]):
        for area in names.junctions[index].split("-"):
            near[area].append(names.junctions[index])
    found = {area: _newcomers(position.hands, *junctions) for area, junctions in near.items()}
    for area, crew in _last_placed(position, near):
        found[area] = [crew, *found[area]]
    return found


def _open(position: Position) -> list[int]:
    daimyo = position.daimyo
    return [index for index in range(len(position.names.junctions)) if workers.is_open(daimyo, index)]


@lru_cache(maxsize=4096)
def _newcomers(waiting: tuple[Hand, ...], *near: str) -> list[Crew]:
    return [_newcomer(hand, *near) for hand in waiting if near]


@lru_cache(maxsize=4096)
def _newcomer(hand: Hand, *near: str) -> Crew:
    hire = ("hire",) * bool(hand.price)
    best_first = reversed(near) if hand.worker == WORKERS[moves.VILLAGER] else near
    spots = tuple(Spot(junction, (*hire, f"place {hand.worker} {junction}")) for junction in best_first)
    return Crew(hand.worker, "new", hand.price, spots)


def _last_placed(position: Position, near: dict[str, list[str]]) -> Iterator[tuple[str, Crew]]:
    """His junction need not have been guessed right: he can be placed again on one that serves all his areas."""
    mine = position.view.seats[position.seat]
    if not mine.actions_left:
        return
    worker, junction = mine.placed[-1].worker, mine.placed[-1].junction
    worked, played = set(junction.split("-")) - set(mine.reach), since_placement(position.view)
    others = {other for junctions in near.values() for other in junctions} if played else set()
    others = others.intersection(*(near[area] for area in worked))
    shifts = {other: Spot(other, (f"place {worker} {other}", *played[1:]), len(played)) for other in others}
    for area, junctions in near.items():
        if area in mine.reach:
            yield area, Crew(worker, "standing", 0, (Spot(junction),))
        elif area not in worked and (spots := [shifts[other] for other in junctions if other in shifts]):
            yield area, Crew(worker, "shifted", 0, tuple(spots))
