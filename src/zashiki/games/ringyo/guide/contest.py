"""Which demands each rival could pay for. Stores and claims are public, so this gives nothing away."""

from zashiki.base.memo import Memo
from zashiki.games.ringyo.guide.position import Position, names_of
from zashiki.games.ringyo.rules import sawmill
from zashiki.games.ringyo.rules.components import Goods
from zashiki.games.ringyo.rules.daimyo import Daimyo
from zashiki.games.ringyo.rules.phases import specials
from zashiki.games.ringyo.view.model import RingyoView

_PAYABLE = Memo[tuple[int, ...]](4096)
"""By pack, demands and one seat's stores. Every viewer at a table shares an entry, and most moves change none."""


def rivals_afford(view: RingyoView, position: Position | None = None) -> list[list[int]]:
    """By seat: the demands that it could claim with its stores as they are, after any splits and joins.

    The viewer's list is empty, and so are all once the game is over. Give the view's `position` if it is at hand.
    """
    return [
        [] if seat == view.seat or view.solo or view.result else claimable(view, seat, position)
        for seat in range(view.players)
    ]


def claimable(view: RingyoView, seat: int, position: Position | None = None) -> list[int]:
    stores = view.seats[seat]
    key = names_of(view), view.seen.demands, stores.logs, stores.rice, stores.military, stores.research
    tiles = (
        view.demands[place] for place in _PAYABLE.recall(key, lambda: _payable(position or Position.of(view), seat))
    )
    return [tile.demand for tile in tiles if tile.demand and seat not in tile.claims and tile.spots[len(tile.claims) :]]


def _payable(position: Position, seat: int) -> tuple[int, ...]:
    """The places of the demands whose cost the seat can meet."""
    state = position.state
    daimyo = state.seats[seat]
    return tuple(place for place in range(state.tiles) if any(_meets(daimyo, way) for way in state.demand(place).ways))


def _meets(daimyo: Daimyo, cost: Goods) -> bool:
    if daimyo.military < cost.military or daimyo.research < cost.research:
        return False
    joins = sawmill.joins_needed(daimyo, cost)
    return joins != sawmill.IMPOSSIBLE and daimyo.rice >= cost.rice + joins * specials.JOIN_RICE
