"""What each demand is worth, given what rivals can be seen to want. Compiled."""

from typing import Final, final

from mypy_extensions import i64

from zashiki.base.bits import has, lowest
from zashiki.games.ringyo.rules.daimyo import Daimyo
from zashiki.games.ringyo.rules.phases import demands
from zashiki.games.ringyo.rules.table import DEMANDS, PROVINCE, Tabletop
from zashiki.games.ringyo.strategy.bills import Stock
from zashiki.games.ringyo.strategy.outlook import Outlook
from zashiki.games.ringyo.strategy.units import UNIT, between, share, zeros

# Even wood that is ready may be meant for something else.
_READY: Final = 850


def actions_in_hand(daimyo: Daimyo) -> i64:
    return daimyo.actions + daimyo.villagers + 2 * (daimyo.artisans + daimyo.yellow) + 3 * daimyo.green


@final
class Race:
    """By tile, the HP to expect from going for it this round, and in a later one."""

    def __init__(self, root: Tabletop, outlook: Outlook) -> None:
        self.soon = zeros(root.tiles)
        self.late = zeros(root.tiles)
        weights = outlook.weights
        first, wanted = zeros(root.tiles), zeros(root.tiles)
        is_ahead = True
        for rival in root.order:
            if rival == outlook.seat:
                is_ahead = False
                continue
            stock = _stock_of(root.seats[rival], outlook)
            for tile in range(root.tiles):
                threat = _threat(root, rival, stock.work(outlook.tiles[tile]), tile)
                first[tile] += share(threat, weights.rival_ahead if is_ahead else weights.rival_behind)
                wanted[tile] += threat
        for tile in range(root.tiles):
            spots = root.demand(tile).spots[root.spots_taken(tile) : root.spots_in_play(tile)]
            # HP taken from the only rival count as much as one's own; from one of three, far less.
            spite = UNIT + share(weights.deny, wanted[tile]) // max((root.players - 1) ** 2, 1)
            self.soon[tile] = share(share(between(spots, first[tile]), weights.claim_now), spite)
            if outlook.rounds_left:
                gone = share(wanted[tile], weights.rival_ahead) + (root.players - 1) * weights.rival_later
                self.late[tile] = between(spots, gone)


def _stock_of(daimyo: Daimyo, outlook: Outlook) -> Stock:
    stock = Stock(outlook.parts.species, UNIT)
    stock.refill(daimyo)
    province = daimyo.province
    trees = province.trees
    while trees:
        stock.standing[province.species(lowest(trees))] += UNIT * province.height(lowest(trees))
        trees &= trees - 1
    return stock


def _threat(root: Tabletop, rival: i64, work: i64, tile: i64) -> i64:
    """The chance that the rival goes for the tile this round."""
    daimyo = root.seats[rival]
    if not has(demands.open_tiles(root, daimyo), tile):
        return 0
    if work == 0:
        return _READY
    if root.phase == DEMANDS or (root.phase == PROVINCE and has(root.finished, rival)):
        return 0
    actions = UNIT * (actions_in_hand(daimyo) + daimyo.rice // 2 + 1)
    return _READY * max(actions - work, 0) // actions * 2 // 3
