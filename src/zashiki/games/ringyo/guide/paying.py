"""Paying for a structure or a demand: with which wood, after what sawing, or why not at all."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from zashiki.base.english import listing
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.rules import moves, sawmill
from zashiki.games.ringyo.rules.components import Goods, length_of, species_of
from zashiki.games.ringyo.rules.phases import specials
from zashiki.games.ringyo.text import phrases

_MOST_SAWN = 16
"""Every way that needs no sawing is listed, but only this many that do."""


@dataclass(frozen=True)
class Payment:
    logs: str
    """Those that stand for wood of any species, as the move spells them after "with"."""
    moves: tuple[str, ...]
    """The sawing."""
    text: str


class Bill:
    """The cost of a build or a demand, given as a move in its first way."""

    def __init__(self, position: Position, code: int, row_rice: int = 0) -> None:
        self.position, self.code, self.row_rice = position, code, row_rice
        parts, pack = position.state.parts, position.view.pack
        if moves.verb_of(code) == moves.BUILD:
            index = moves.detail_of(code)
            self.costs, self.logs = parts.structures[index].ways, pack.structures[index].logs
        else:
            index = moves.target_of(code)
            self.costs, self.logs = parts.demands[index].ways, pack.demands[index].cost.logs
        joins = (sawmill.joins_needed(position.daimyo, cost) for cost in self.costs)
        self._joins = {way: number for way, number in enumerate(joins) if number != sawmill.IMPOSSIBLE}
        self.ways = sorted(self._joins, key=self._rank)
        """Those that there is wood enough for, the best first."""

    def _rank(self, way: int) -> tuple[int, bool, int]:
        """The fewest joins, then no splits, then the species of which most is in store."""
        cost, held = self.costs[way], self.position.wood
        return self._joins[way], self.is_sawn(way), -sum(held[species_of(kind)] for kind in cost.logs)

    def is_sawn(self, way: int) -> bool:
        return len(self.sawing(way)) > 0

    def sawing(self, way: int) -> list[int]:
        return list(sawmill.preparation(self.position.daimyo, self.costs[way]))

    def why_not(self, way: int | None = None) -> str:
        """Why no sawing would let the seat pay in that way, or else in the best; "" if some would."""
        if not self.ways:
            return f"Too little wood: you need {self._lacking()}."
        way = self.ways[0] if way is None else way
        cost, held = self.costs[way], self.position.daimyo.rice
        extras = {"joining logs": self._joins[way] * specials.JOIN_RICE, "building so high up": self.row_rice}
        rice = cost.rice + sum(extras.values())
        if rice > held and any(extras.values()):
            reasons = listing(f"{price} for {reason}" for reason, price in extras.items() if price)
            return f"That takes {rice} rice ({reasons}), and you have {held or 'none'}."
        return self.position.referee.cost(Goods([], cost.rice, cost.military, cost.research))

    def _lacking(self) -> str:
        pack, short = self.position.view.pack, dict[int, int]()
        if len(self.costs) > 1:
            return phrases.logs_phrase(pack, self.logs)
        for kind in self.costs[0].logs:
            species = species_of(kind)
            short[species] = short.get(species, -self.position.wood[species]) + length_of(kind)
        return listing(f"{more} more {pack.species[pack.letters[kind]]}" for kind, more in short.items() if more > 0)

    def text(self, way: int) -> str:
        """The wood chosen, where there is a choice, and the sawing."""
        chosen = phrases.logs_phrase(self.position.view.pack, self.position.names.ways(self.code)[way])
        return f"{f'Pay with {chosen}.' if chosen else ''} {_sawing_text(self.position, self.sawing(way))}".strip()

    def payments(self) -> list[Payment]:
        possible = [way for way in self.ways if not self.why_not(way)]
        hidden = set([way for way in possible if self.is_sawn(way)][_MOST_SAWN:])
        stand_ins = self.position.names.ways(self.code)
        return [
            Payment("+".join(stand_ins[way]), self.position.spell(self.sawing(way)), self.text(way))
            for way in possible
            if way not in hidden
        ]


def payments(position: Position) -> dict[str, list[Payment]]:
    """For each cost that takes wood of any species, the best first.

    Under "demand 3", or "structure 3 1" for building in a row that costs 1 rice.
    """
    return {key: Bill(position, code, rice).payments() for key, code, rice in _open_costs(position)}


def _open_costs(position: Position) -> Iterator[tuple[str, int, int]]:
    view, parts = position.view, position.state.parts
    for number in (tile.demand for tile in view.demands if position.to_move):
        if number and len(parts.demands[number - 1].ways) > 1:
            yield f"demand {number}", moves.move(moves.DEMAND, number - 1), 0
    mine = view.seats[position.seat]
    for number in mine.unlocked if position.at_work else ():
        if len(parts.structures[number - 1].ways) > 1:
            for rice in sorted({area.row_cost for area in mine.areas}):
                yield f"structure {number} {rice}", moves.move(moves.BUILD, 0, number - 1), rice


def _sawing_text(position: Position, sawing: Sequence[int]) -> str:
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
