"""Paying for a structure or a demand: with which wood, after which splits and joins, or why not at all."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from zashiki.base.english import listing
from zashiki.base.memo import Memo
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.rules import moves, sawmill
from zashiki.games.ringyo.rules.components import Goods, length_of, species_of
from zashiki.games.ringyo.rules.phases import specials
from zashiki.games.ringyo.text import phrases

_MOST_SAWN = 16
"""Every way that needs no splits or joins is listed, but only this many that do."""


@dataclass
class Payment:
    logs: str
    """Those that stand for wood of any species, as the move spells them after "with"."""
    moves: tuple[str, ...]
    """The splits and joins that come first."""
    sawing: str
    """A sentence on those."""
    rice_left: int
    """What remains to pay for a structure's row."""


class Way(NamedTuple):
    """One way of paying. The best sorts first: fewest joins, then no splits, then the species with most in store."""

    joins: int
    is_sawn: bool
    scarcity: int
    number: int
    """As a move holds it."""


_WAYS = Memo[list[Way]](512)


class Bill:
    """The cost of a build or a demand, for one seat. `code` is the move, paid in any way."""

    def __init__(self, position: Position, code: int) -> None:
        self.position, self.code = position, code
        parts, pack, verb = position.state.parts, position.view.pack, moves.verb_of(code)
        if verb == moves.BUILD:
            index = moves.detail_of(code)
            self.costs, self.logs = parts.structures[index].ways, pack.structures[index].logs
        else:
            index = moves.target_of(code)
            self.costs, self.logs = parts.demands[index].ways, pack.demands[index].cost.logs
        self.ways = _WAYS.recall((position.stores_key, verb, index), lambda: sorted(self._possible_ways()))
        """Those that there is wood enough for, the best first."""

    def _possible_ways(self) -> Iterator[Way]:
        """Species are sawn apart, and a thousand ways share a few lists of each species' logs, each planned once."""
        daimyo, wood = self.position.daimyo, self.position.wood
        planned: dict[tuple[int, ...], tuple[int, int, int]] = {}

        def plan(logs: tuple[int, ...]) -> tuple[int, int, int]:
            cost = Goods(list(logs))
            joins = sawmill.joins_needed(daimyo, cost)
            steps = joins or len(sawmill.preparation(daimyo, cost))
            return planned.setdefault(logs, (joins, steps, wood[species_of(logs[0])] * len(logs)))

        for number, cost in enumerate(self.costs):
            all_joins = all_steps = all_held = 0
            for _, group in groupby(cost.logs, species_of):
                joins, steps, held = planned.get(logs := tuple(group)) or plan(logs)
                if joins == sawmill.IMPOSSIBLE:
                    break
                all_joins, all_steps, all_held = all_joins + joins, all_steps + steps, all_held + held
            else:
                yield Way(all_joins, all_steps > 0, -all_held, number)

    def sawing(self, way: Way) -> list[int]:
        """The splits and joins that make the exact logs."""
        return list(sawmill.preparation(self.position.daimyo, self.costs[way.number])) if way.is_sawn else []

    def why_not(self, row_rice: int = 0) -> str:
        """Why the seat cannot pay even in the best way, or "" if it can."""
        if not self.ways:
            return f"Too little wood: you need {self._missing_wood()}."
        cost, held = self.costs[0], self.position.daimyo.rice
        extras = {"joining logs": self.ways[0].joins * specials.JOIN_RICE, "building so high up": row_rice}
        rice = cost.rice + sum(extras.values())
        if rice > held and any(extras.values()):
            reasons = listing(f"{price} for {reason}" for reason, price in extras.items() if price)
            return f"That takes {rice} rice ({reasons}), and you have {held or 'none'}."
        return self.position.referee.cost(Goods([], cost.rice, cost.military, cost.research))

    def _missing_wood(self) -> str:
        pack, short = self.position.view.pack, dict[int, int]()
        if len(self.costs) > 1:
            return phrases.logs_phrase(pack, self.logs)
        for kind in self.costs[0].logs:
            species = species_of(kind)
            short[species] = short.get(species, -self.position.wood[species]) + length_of(kind)
        return listing(f"{more} more {pack.species[pack.letters[kind]]}" for kind, more in short.items() if more > 0)

    def payments(self) -> list[Payment]:
        """The ways that the seat can afford, the best first."""
        if self.why_not():
            return []
        position, stand_ins = self.position, self.position.names.ways(self.code)
        rice = position.daimyo.rice - self.costs[0].rice
        sawn = [way for way in self.ways if way.is_sawn and way.joins * specials.JOIN_RICE <= rice]
        found = [Payment("+".join(stand_ins[way.number]), (), "", rice) for way in self.ways if not way.is_sawn]
        for way in sawn[:_MOST_SAWN]:
            sawing, left = self.sawing(way), rice - way.joins * specials.JOIN_RICE
            found.append(
                Payment("+".join(stand_ins[way.number]), position.spell(sawing), sawing_text(position, sawing), left)
            )
        return found


def payments(position: Position) -> dict[str, list[Payment]]:
    """For each cost in reach that takes wood of any species, under "demand 3" or "structure 3"."""
    view, parts, codes = position.view, position.state.parts, {}
    for number in (tile.demand for tile in view.demands if position.to_move):
        if number and len(parts.demands[number - 1].ways) > 1:
            codes[f"demand {number}"] = moves.move(moves.DEMAND, number - 1)
    for number in view.seats[position.seat].unlocked if position.at_work else ():
        if len(parts.structures[number - 1].ways) > 1:
            codes[f"structure {number}"] = moves.move(moves.BUILD, 0, number - 1)
    return {key: Bill(position, code).payments() for key, code in codes.items()}


def sawing_text(position: Position, sawing: Sequence[int]) -> str:
    """As in "First split sugi 4 into 1 + 3 and join matsu 1 + 1, for 1 rice."."""
    pack, steps, price = position.view.pack, [], 0
    for move in sawing:
        species, way = pack.species[position.names.letters[moves.target_of(move)]], moves.detail_of(move)
        parts = " + ".join(map(str, moves.PARTS[way]))
        if moves.verb_of(move) == moves.SPLIT:
            steps.append(f"split {species} {moves.WHOLES[way]} into {parts}")
        else:
            steps.append(f"join {species} {parts}")
            price += specials.JOIN_RICE
    return f"First {listing(steps)}, for {f'{price} rice' if price else 'free'}." if steps else ""
