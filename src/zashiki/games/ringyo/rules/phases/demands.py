"""The Shogun's demands, at a table or on the solo board. Compiled."""

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import bit, has, lowest
from zashiki.games.ringyo.rules import solo
from zashiki.games.ringyo.rules.daimyo import Daimyo
from zashiki.games.ringyo.rules.moves import DEMAND, move
from zashiki.games.ringyo.rules.table import Tabletop


def open_tiles(table: Tabletop, daimyo: Daimyo) -> i64:
    """The tiles on which the seat could take a spot, if it could pay."""
    tiles = solo.within_reach(table) >> 1 if table.players == 1 else ~daimyo.claimed
    found: i64 = 0
    for tile in range(table.tiles):
        if has(tiles, tile) and table.spots_taken(tile) < table.spots_in_play(tile):
            found |= bit(tile)
    return found


def list_demands(moves: vec[i64], table: Tabletop, daimyo: Daimyo) -> vec[i64]:
    tiles = open_tiles(table, daimyo)
    while tiles:
        demand = table.decks.demands[lowest(tiles)]
        ways = table.parts.demands[demand].ways
        for way in range(len(ways)):
            if daimyo.can_pay(ways[way]):
                moves = append(moves, move(DEMAND, demand, 0, way))
        tiles &= tiles - 1
    return moves


def tile_of(table: Tabletop, demand: i64) -> i64:
    """The tile of a demand, which must be on the table."""
    tile: i64 = 0
    while table.decks.demands[tile] != demand:
        tile += 1
    return tile


def claimants(table: Tabletop, tile: i64) -> tuple[int, ...]:
    """The seats on a tile's spots, in order."""
    seats = [0] * table.spots_taken(tile)
    for seat in range(1, table.players):
        if has(table.seats[seat].claimed, tile):
            seats[(table.seats[seat].spots >> (4 * tile)) & 15] = seat
    return tuple(seats)


def claim(table: Tabletop, daimyo: Daimyo, tile: i64, way: i64 = 0) -> None:
    demand = table.demand(tile)
    daimyo.pay(demand.ways[way])
    daimyo.demand_hp += demand.spots[table.spots_taken(tile)]
    daimyo.claimed |= bit(tile)
    daimyo.spots |= table.spots_taken(tile) << (4 * tile)
    table.claims += bit(4 * tile)
    if table.players == 1:
        solo.travel(table, tile + 1)
