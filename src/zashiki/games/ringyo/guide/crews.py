"""Who could work each area, and from which junction: the proposals that save a player placing workers by hand.

Any waiting worker can stand on any free junction, so the two are listed apart, and `web/ringyo/crews.js` pairs them.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

from zashiki.base import bits
from zashiki.base.memo import Memo
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.guide.undo import since_placement
from zashiki.games.ringyo.pack.notation import VERBS, WORKERS
from zashiki.games.ringyo.rules import moves
from zashiki.games.ringyo.rules.phases import specials, workers


@dataclass(frozen=True)
class Hand:
    """A worker who could be placed."""

    worker: str
    price: int = 0
    """The rice to hire one, when none is waiting."""


@dataclass
class Spot:
    """To stand on `junction`, take back `undo` moves and then play `moves`."""

    junction: str
    moves: tuple[str, ...] = ()
    undo: int = 0


@dataclass
class Crew:
    worker: str
    source: Literal["standing", "shifted"]
    """The last worker placed, where he stands or moved round to reach the area."""
    spots: tuple[Spot, ...]
    """The best first."""
    price: int = 0


@dataclass(frozen=True)
class Skill:
    workers: tuple[str, ...]
    """All who know the action."""
    why_not: str
    """Why none of them can be placed, or "" if one can."""


_Near = dict[str, list[str]]
_NEAR = Memo[tuple[list[str], _Near]](4096)


def crews(position: Position) -> dict[str, Any]:
    if not position.at_work:
        return {"hands": (), "skills": {}, "junctions": [], "near": {}, "last_placed": {}}
    daimyo, province = position.daimyo, position.daimyo.province
    hiring = "" if daimyo.villagers else position.referee.move(moves.move(moves.HIRE))
    waiting = daimyo.villagers > 0, daimyo.artisans > 0, daimyo.yellow > 0, daimyo.green > 0
    key = province.slope, position.names, province.land, province.empty(), daimyo.taken_low, daimyo.taken_high
    free, near = _NEAR.recall(key, lambda: _free_junctions(position))
    hands, skills = _waiting(waiting, hiring)
    return {"hands": hands, "skills": skills, "junctions": free, "near": near, "last_placed": _last(position, near)}


@lru_cache(maxsize=256)
def _waiting(waiting: tuple[bool, ...], cannot_hire: str) -> tuple[tuple[Hand, ...], dict[str, Skill]]:
    """The least skilled first, to keep the others for work that only they can do. Hiring comes last."""
    hands = tuple(Hand(name) for name, waits in zip(WORKERS, waiting, strict=True) if waits)
    if not waiting[moves.VILLAGER] and not cannot_hire:
        hands += (Hand(WORKERS[moves.VILLAGER], specials.HIRE_RICE),)
    return hands, {VERBS[action]: _skill(action, hands, cannot_hire) for action in range(moves.STUDY + 1)}


def _skill(action: int, hands: tuple[Hand, ...], cannot_hire: str) -> Skill:
    able = tuple(name for worker, name in enumerate(WORKERS) if action <= workers.last_action(worker))
    if any(hand.worker in able for hand in hands):
        return Skill(able, "")
    if action <= moves.HARVEST:
        return Skill(able, f"No worker is left for this. {cannot_hire}")
    who = "a samurai" if action > moves.BUILD else "an artisan or a samurai"
    return Skill(able, f"That takes {who}, and you have none to place.")


def _free_junctions(position: Position) -> tuple[list[str], _Near]:
    """All of them, and by area those beside it. A worker with actions to spare should stand by things to work on."""
    daimyo, province, names = position.daimyo, position.daimyo.province, position.names
    free = [index for index in range(len(names.junctions)) if workers.is_open(daimyo, index)]
    busy, sides = province.land & ~province.empty(), province.slope.junctions
    near: _Near = {area: [] for area in names.names(province.land)}
    for _, index in sorted([(-bits.count(sides[index] & busy), index) for index in free]):
        junction = names.junctions[index]
        for area in junction.split("-"):
            near[area].append(junction)
    return [names.junctions[index] for index in free], near


def _last(position: Position, near: _Near) -> dict[str, Crew]:
    """His junction need not have been guessed right: he can be placed again on one that serves all his areas."""
    mine = position.view.seats[position.seat]
    if not mine.actions_left:
        return {}
    worker, junction = mine.placed[-1].worker, mine.placed[-1].junction
    found = dict.fromkeys(mine.reach, Crew(worker, "standing", (Spot(junction),)))
    worked = [area for area in junction.split("-") if area not in mine.reach]
    if not (played := since_placement(position.view)):
        return found
    others = {other for junctions in near.values() for other in junctions}.intersection(*map(near.__getitem__, worked))
    shifts = {other: Spot(other, (f"place {worker} {other}", *played[1:]), len(played)) for other in others}
    for area, junctions in near.items():
        if area not in junction.split("-") and (spots := [shifts[other] for other in junctions if other in shifts]):
            found[area] = Crew(worker, "shifted", tuple(spots))
    return found
