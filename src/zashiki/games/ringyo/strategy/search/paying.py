"""What a seat could pay for, given splits and joins. Compiled."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import lowest
from zashiki.games.ringyo.rules import sawmill
from zashiki.games.ringyo.rules.components import Components, Goods
from zashiki.games.ringyo.rules.daimyo import Daimyo
from zashiki.games.ringyo.rules.moves import BUILD, DEMAND, detail_of, move, target_of, verb_of, way_of
from zashiki.games.ringyo.rules.phases import demands
from zashiki.games.ringyo.rules.table import Tabletop

_UNPAYABLE: Final = -1


def rice_left(daimyo: Daimyo, cost: Goods) -> i64:
    """The seat's rice after paying the cost and the joins that it needs. Negative if it cannot be paid."""
    joins = sawmill.joins_needed(daimyo, cost) if daimyo.has_tokens(cost) else sawmill.IMPOSSIBLE
    return _UNPAYABLE if joins == sawmill.IMPOSSIBLE else daimyo.rice - cost.rice - joins


def ways_to_pay(parts: Components, code: i64) -> vec[Goods]:
    """Each exact cost that pays for a BUILD or a DEMAND move."""
    return parts.structures[detail_of(code)].ways if verb_of(code) == BUILD else parts.demands[target_of(code)].ways


def payable_moves(table: Tabletop, daimyo: Daimyo, code: i64, most: i64) -> vec[i64]:
    """A BUILD or a DEMAND move in each way that the seat can pay for it, up to `most` of them."""
    found, ways = vec[i64](), ways_to_pay(table.parts, code)
    for way in range(len(ways)):
        if len(found) < most and rice_left(daimyo, ways[way]) >= 0:
            found = append(found, move(verb_of(code), target_of(code), detail_of(code), way))
    return found


def preparation(table: Tabletop, seat: i64, code: i64) -> vec[i64]:
    """The splits and joins that a move needs first."""
    if verb_of(code) not in (BUILD, DEMAND):
        return vec[i64]()
    return sawmill.preparation(table.seats[seat], ways_to_pay(table.parts, code)[way_of(code)])


def affordable_tiles(table: Tabletop, daimyo: Daimyo) -> i64:
    tiles = demands.open_tiles(table, daimyo)
    affordable: i64 = 0
    while tiles:
        if len(payable_moves(table, daimyo, move(DEMAND, table.decks.demands[lowest(tiles)]), 1)):
            affordable |= tiles & -tiles
        tiles &= tiles - 1
    return affordable
