"""Who could work each area, and from which junction, so that a player need not place workers by hand.

Any unplaced worker can stand on any free junction, so the two are listed apart. `web/ringyo/move/staffing.js` pairs
them.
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
from zashiki.games.ringyo.text import phrases


@dataclass(frozen=True)
class Newcomer:
    """A worker who could be placed."""

    worker: str
    phrase: str
    """As a sentence names him: "an artisan"."""
    hired: bool = False


@dataclass
class Stand:
    """To stand on `junction`, take back `undo` moves and then play `moves`."""

    junction: str
    moves: tuple[str, ...] = ()
    undo: int = 0


@dataclass
class Assignment:
    """The last worker placed, as one who could work an area."""

    worker: str
    phrase: str
    source: Literal["standing", "moved"]
    """Whether he reaches it from where he stands, or must be placed again."""
    stands: tuple[Stand, ...]
    """The best first."""


@dataclass(frozen=True)
class Skill:
    workers: tuple[str, ...]
    """All who know the action."""
    why_not: str
    """Why none of them can be placed, or "" if one can."""


_JunctionsByArea = dict[str, list[str]]
_FREE_JUNCTIONS = Memo[tuple[list[str], _JunctionsByArea]](4096)


def staffing(position: Position, played: list[str]) -> dict[str, Any]:
    """`played` are the moves that can be taken back."""
    if not position.at_work:
        return {"newcomers": (), "skills": {}, "junctions": [], "near": {}, "last_placed": {}}
    daimyo, province = position.daimyo, position.daimyo.province
    cannot_hire = "" if daimyo.villagers else position.referee.move(moves.move(moves.HIRE))
    unplaced = daimyo.villagers > 0, daimyo.artisans > 0, daimyo.yellow > 0, daimyo.green > 0
    newcomers, skills = _newcomers(unplaced, cannot_hire)
    key = province.slope, position.names, province.land, province.empty(), daimyo.taken_low, daimyo.taken_high
    free, near = _FREE_JUNCTIONS.recall(key, lambda: _free_junctions(position))
    last_placed = _last_placed(position, near, since_placement(played))
    return {"newcomers": newcomers, "skills": skills, "junctions": free, "near": near, "last_placed": last_placed}


@lru_cache(maxsize=256)
def _newcomers(unplaced: tuple[bool, ...], cannot_hire: str) -> tuple[list[Newcomer], dict[str, Skill]]:
    """The least skilled first, to keep the others for work that only they can do. Hiring comes last."""
    found = [
        Newcomer(WORKERS[kind], phrases.a(name)) for kind, name in enumerate(phrases.WORKER_NAMES) if unplaced[kind]
    ]
    if not unplaced[moves.VILLAGER] and not cannot_hire:
        found.append(Newcomer(WORKERS[moves.VILLAGER], f"a villager hired for {specials.HIRE_RICE} rice", hired=True))
    return found, {VERBS[action]: _skill(action, found, cannot_hire) for action in range(moves.STUDY + 1)}


def _skill(action: int, newcomers: list[Newcomer], cannot_hire: str) -> Skill:
    able = tuple(name for worker, name in enumerate(WORKERS) if action <= workers.last_action(worker))
    if any(newcomer.worker in able for newcomer in newcomers):
        return Skill(able, "")
    if action <= moves.HARVEST:
        return Skill(able, f"No worker is left for this. {cannot_hire}")
    who = "a samurai" if action > moves.BUILD else "an artisan or a samurai"
    return Skill(able, f"That takes {who}, and you have none to place.")


def _free_junctions(position: Position) -> tuple[list[str], _JunctionsByArea]:
    """All free junctions, and those beside each area. Those with the most to work on around them come first."""
    daimyo, province, names = position.daimyo, position.daimyo.province, position.names
    free = [index for index in range(len(names.junctions)) if workers.is_open(daimyo, index)]
    occupied, sides = province.land & ~province.empty(), province.slope.junctions
    near: _JunctionsByArea = {area: [] for area in names.names(province.land)}
    for index in sorted(free, key=lambda index: -bits.count(sides[index] & occupied)):
        for area in names.junctions[index].split("-"):
            near[area].append(names.junctions[index])
    return [names.junctions[index] for index in free], near


def _last_placed(position: Position, near: _JunctionsByArea, played: list[str]) -> dict[str, Assignment]:
    """By each area that he could still work, if need be from another junction that also touches those he has worked."""
    mine = position.view.seats[position.seat]
    if not mine.actions_left:
        return {}
    worker, junction = mine.placed[-1].worker, mine.placed[-1].junction
    same = f"the same {phrases.WORKER_NAMES[position.daimyo.worker]}"
    found = dict.fromkeys(mine.reach, Assignment(worker, same, "standing", (Stand(junction),)))
    worked = [area for area in junction.split("-") if area not in mine.reach]
    if not played:
        return found
    others = {other for junctions in near.values() for other in junctions}.intersection(*map(near.__getitem__, worked))
    moved = {other: Stand(other, (f"place {worker} {other}", *played[1:]), len(played)) for other in others}
    for area, junctions in near.items():
        if area not in junction.split("-") and (stands := [moved[other] for other in junctions if other in moved]):
            found[area] = Assignment(worker, f"{same}, moved over", "moved", tuple(stands))
    return found
