"""An offer: one thing a player might want to do, with the moves that do it or the reason it cannot be done."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from zashiki.core.words import listing
from zashiki.games.ringyo import moves, sawmill, specials
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.parts import Goods, length_of, species_of


@dataclass(frozen=True)
class Offer:
    text: str
    moves: tuple[str, ...] = ()
    why_not: str = ""
    sawing: str = ""
    """The splits and joins that `moves` begin with, and their price."""
    final: str = ""
    """Says so if the moves cannot be undone."""
    warnings: tuple[str, ...] = ()
    """What the player may regret."""


@dataclass(frozen=True)
class Act:
    action: str
    structure: int | None
    offer: Offer
    """Its moves follow those of a crew's spot."""
    crews: tuple[int, ...] = ()
    """Which of the area's crews could do it."""


def shortfall(position: Position, cost: Goods, row_rice: int = 0) -> str:
    """Why no sawing would let the seat pay a cost, or "" if some would."""
    daimyo, pack = position.daimyo, position.view.pack
    joins = sawmill.joins_needed(daimyo, cost)
    if joins == sawmill.IMPOSSIBLE:
        wanted, held = Counter[int](), Counter[int]()
        for kind in cost.logs:
            wanted[species_of(kind)] += length_of(kind)
        for kind, number in enumerate(daimyo.logs):
            held[species_of(kind)] += number * length_of(kind)
        lacking = (f"{more} more {pack.species[pack.letters[species]]}" for species, more in (wanted - held).items())
        return f"Too little wood: you need {listing(lacking)}."
    extras = {"joining logs": joins * specials.JOIN_RICE, "building so high up": row_rice}
    rice = cost.rice + sum(extras.values())
    if rice > daimyo.rice and any(extras.values()):
        reasons = listing(f"{price} for {reason}" for reason, price in extras.items() if price)
        return f"That takes {rice} rice ({reasons}), and you have {daimyo.rice or 'none'}."
    return position.referee.cost(Goods([], cost.rice, cost.military, cost.research))


def sawing_text(position: Position, sawing: Sequence[int]) -> str:
    """As in "First split sugi 4 into 1 + 3 and join matsu 1 + 1, for 1 rice."."""
    pack, steps, price = position.view.pack, [], 0
    for move in sawing:
        species, way = pack.species[pack.letters[moves.target_of(move)]], moves.detail_of(move)
        parts = " + ".join(str(length) for length in moves.PARTS[way])
        if moves.verb_of(move) == moves.SPLIT:
            steps.append(f"split {species} {moves.WHOLES[way]} into {parts}")
        else:
            steps.append(f"join {species} {parts}")
            price += specials.JOIN_RICE
    return f"First {listing(steps)}, for {f'{price} rice' if price else 'free'}." if steps else ""
