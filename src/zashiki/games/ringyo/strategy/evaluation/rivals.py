"""What each demand is worth, given how near the rivals are to paying for it. Compiled."""

from typing import Final, final

from mypy_extensions import i64

from zashiki.base.bits import has, lowest
from zashiki.games.ringyo.rules.daimyo import Daimyo
from zashiki.games.ringyo.rules.phases import demands
from zashiki.games.ringyo.rules.table import DEMANDS, PROVINCE, Tabletop
from zashiki.games.ringyo.strategy.evaluation.prices import RoundPrices
from zashiki.games.ringyo.strategy.evaluation.requirements import Stock
from zashiki.games.ringyo.strategy.evaluation.units import UNIT, interpolate, share, zeros

# The chance that a rival who can pay for a demand does: its wood may be meant for something else.
_READY: Final = 850


def actions_left(daimyo: Daimyo) -> i64:
    return daimyo.actions + daimyo.villagers + 2 * (daimyo.artisans + daimyo.yellow) + 3 * daimyo.green


@final
class DemandValues:
    """By tile, the HP to expect from going for it this round, and in a later one."""

    def __init__(self, root: Tabletop, prices: RoundPrices) -> None:
        self.soon = zeros(root.tiles)
        self.late = zeros(root.tiles)
        weights = prices.weights
        first, wanted = zeros(root.tiles), zeros(root.tiles)
        is_ahead = True
        for rival in root.order:
            if rival == prices.seat:
                is_ahead = False
                continue
            stock = _stock_of(root.seats[rival], prices)
            for tile in range(root.tiles):
                chance = _claim_chance(root, rival, stock.work(prices.tiles[tile]), tile)
                first[tile] += share(chance, weights.rival_ahead if is_ahead else weights.rival_behind)
                wanted[tile] += chance
        for tile in range(root.tiles):
            spots = root.demand(tile).spots[root.spots_taken(tile) : root.spots_in_play(tile)]
            # HP taken from the only rival count as much as one's own; from one of three, far less.
            denial = UNIT + share(weights.deny, wanted[tile]) // max((root.players - 1) ** 2, 1)
            self.soon[tile] = share(share(interpolate(spots, first[tile]), weights.claim_now), denial)
            if prices.rounds_left:
                gone = share(wanted[tile], weights.rival_ahead) + (root.players - 1) * weights.rival_later
                self.late[tile] = interpolate(spots, gone)


def _stock_of(daimyo: Daimyo, prices: RoundPrices) -> Stock:
    stock = Stock(prices.parts.species, UNIT)
    stock.refill(daimyo)
    province = daimyo.province
    trees = province.trees
    while trees:
        stock.standing[province.species(lowest(trees))] += UNIT * province.height(lowest(trees))
        trees &= trees - 1
    return stock


def _claim_chance(root: Tabletop, rival: i64, work: i64, tile: i64) -> i64:
    """The chance that the rival goes for the tile this round."""
    daimyo = root.seats[rival]
    if not has(demands.open_tiles(root, daimyo), tile):
        return 0
    if work == 0:
        return _READY
    if root.phase == DEMANDS or (root.phase == PROVINCE and has(root.finished, rival)):
        return 0
    actions = UNIT * (actions_left(daimyo) + daimyo.rice // 2 + 1)
    return _READY * max(actions - work, 0) // actions * 2 // 3
