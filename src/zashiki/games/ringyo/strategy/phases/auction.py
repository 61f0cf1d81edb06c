"""Choosing a diplomat against rivals, by fictitious play. Compiled.

A predictable bid is poor, since rivals can just beat it. So each seat in turn makes its best reply to the others' bids
so far, for a random number of passes, and the bot plays its last reply.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import count, has
from zashiki.base.rng import Rng
from zashiki.games.ringyo.rules.phases.edo import TOP_DIPLOMAT
from zashiki.games.ringyo.strategy.evaluation.units import UNIT, share, zeros
from zashiki.search.shortlist import LOWEST

_MOST_PASSES: Final = 40
_PRIOR: Final = 12
"""The starting assumption that a seat bids at random counts as this many replies."""


@final
class Bidder:
    def __init__(self, playable: i64, value_left: vec[i64]) -> None:
        self.playable = playable
        self.value_left = value_left
        """By bid, the value of the diplomats and rice that the seat would have left."""
        self.at_least = zeros(TOP_DIPLOMAT + 2)
        """By bid, the total weight of the seat's replies so far that were at least as high."""
        for bid in range(1, TOP_DIPLOMAT + 1):
            if has(playable, bid):
                self.record(bid, UNIT * _PRIOR // count(playable))

    def record(self, bid: i64, weight: i64) -> None:
        for lower in range(bid + 1):
            self.at_least[lower] += weight

    def chance_at_least(self, bid: i64) -> i64:
        return UNIT * self.at_least[bid] // self.at_least[0]


def choose_bid(bidders: vec[Bidder], own: i64, places: vec[i64], rng: Rng) -> i64:
    """`bidders` are in turn order, with the bot at index `own`. `places` values each place in the new order."""
    for _ in range(rng.below(_MOST_PASSES)):
        for position in range(len(bidders)):
            bidders[position].record(_best_reply(bidders, position, places), UNIT)
    for position in range(own):
        bidders[position].record(_best_reply(bidders, position, places), UNIT)
    return _best_reply(bidders, own, places)


def _best_reply(bidders: vec[Bidder], position: i64, places: vec[i64]) -> i64:
    best: i64 = 0
    most: i64 = LOWEST
    for bid in range(1, TOP_DIPLOMAT + 1):
        if has(bidders[position].playable, bid):
            value = bidders[position].value_left[bid] + _expected_place(bidders, position, bid, places)
            if value > most:
                best, most = bid, value
    return best


def _expected_place(bidders: vec[Bidder], position: i64, bid: i64, places: vec[i64]) -> i64:
    worth = places[:]  # worth[n] is the expected value if n of the rivals still to be counted go first.
    for rival in range(len(bidders)):
        if rival != position:
            ahead = bidders[rival].chance_at_least(
                bid if rival > position else bid + 1
            )  # A tie goes to whoever was later.
            for place in range(len(worth) - 1):
                worth[place] += share(worth[place + 1] - worth[place], ahead)
    return worth[0]
