"""What a seat could pay for, given splits and joins. Compiled."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.core.bits import lowest
from zashiki.games.ringyo import demands, sawmill
from zashiki.games.ringyo.daimyo import Daimyo
from zashiki.games.ringyo.parts import Goods
from zashiki.games.ringyo.table import Table

UNPAYABLE: Final = -1


def rice_left(daimyo: Daimyo, cost: Goods) -> i64:
    """After the cost and its joins; negative if it cannot be paid."""
    joins = sawmill.joins_needed(daimyo, cost) if daimyo.has_tokens(cost) else sawmill.IMPOSSIBLE
    return UNPAYABLE if joins == sawmill.IMPOSSIBLE else daimyo.rice - cost.rice - joins


def next_way(daimyo: Daimyo, ways: vec[Goods], first: i64 = 0) -> i64:
    """The earliest way from `first` on that the seat can pay in, or UNPAYABLE."""
    for way in range(first, len(ways)):
        if rice_left(daimyo, ways[way]) >= 0:
            return way
    return UNPAYABLE


def affordable_tiles(table: Table, daimyo: Daimyo) -> i64:
    tiles = demands.open_tiles(table, daimyo)
    affordable: i64 = 0
    while tiles:
        if next_way(daimyo, table.demand(lowest(tiles)).ways) != UNPAYABLE:
            affordable |= tiles & -tiles
        tiles &= tiles - 1
    return affordable
