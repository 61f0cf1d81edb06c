"""What a seat could pay for, given splits and joins. Compiled."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import lowest
from zashiki.games.ringyo.rules import sawmill
from zashiki.games.ringyo.rules.components import Goods
from zashiki.games.ringyo.rules.daimyo import Daimyo
from zashiki.games.ringyo.rules.phases import demands
from zashiki.games.ringyo.rules.table import Tabletop

_UNPAYABLE: Final = -1


def rice_left(daimyo: Daimyo, cost: Goods) -> i64:
    """After the cost and its joins; negative if it cannot be paid."""
    joins = sawmill.joins_needed(daimyo, cost) if daimyo.has_tokens(cost) else sawmill.IMPOSSIBLE
    return _UNPAYABLE if joins == sawmill.IMPOSSIBLE else daimyo.rice - cost.rice - joins


def payable_ways(daimyo: Daimyo, ways: vec[Goods], most: i64) -> vec[i64]:
    """The earliest that the seat can pay in."""
    found = vec[i64]()
    for way in range(len(ways)):
        if rice_left(daimyo, ways[way]) >= 0:
            found = append(found, way)
            if len(found) == most:
                break
    return found


def affordable_tiles(table: Tabletop, daimyo: Daimyo) -> i64:
    tiles = demands.open_tiles(table, daimyo)
    affordable: i64 = 0
    while tiles:
        if len(payable_ways(daimyo, table.demand(lowest(tiles)).ways, 1)):
            affordable |= tiles & -tiles
        tiles &= tiles - 1
    return affordable
