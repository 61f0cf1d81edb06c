"""Bidding for turn order among rivals who think too. Compiled.

A bid that everyone would make is a poor one: most lose the tie, and spend the diplomat for nothing. So each seat's best
reply to the others' bids so far is found again and again (fictitious play), and one of the seat's own is drawn.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import count, has
from zashiki.base.rng import Rng
from zashiki.games.ringyo.rules.phases.edo import TOP_DIPLOMAT
from zashiki.games.ringyo.strategy.units import UNIT, share, zeros
from zashiki.search.shortlist import LOWEST

_REPLIES: Final = 40
_HUNCH: Final = 12
"""The weight, in replies, of the first guess: that a seat bids at random."""


@final
class Bidder:
    def __init__(self, playable: i64, keeps: vec[i64]) -> None:
        self.playable = playable
        self.keeps = keeps
        """By bid, the worth of the diplomats and rice that it leaves."""
        self.at_least = zeros(TOP_DIPLOMAT + 2)
        """By bid, the weight of the seat's bids so far that were as high."""
        for bid in range(1, TOP_DIPLOMAT + 1):
            if has(playable, bid):
                self.note(bid, UNIT * _HUNCH // count(playable))

    def note(self, bid: i64, weight: i64) -> None:
        for lower in range(bid + 1):
            self.at_least[lower] += weight

    def reaches(self, bid: i64) -> i64:
        return UNIT * self.at_least[bid] // self.at_least[0]


def choose_bid(bidders: vec[Bidder], own: i64, places: vec[i64], rng: Rng) -> i64:
    """The bidders stand in turn order, and `places` is what each place in the new order is worth."""
    for _ in range(rng.below(_REPLIES)):
        for position in range(len(bidders)):
            bidders[position].note(_best_reply(bidders, position, places), UNIT)
    for position in range(own):
        bidders[position].note(_best_reply(bidders, position, places), UNIT)
    return _best_reply(bidders, own, places)


def _best_reply(bidders: vec[Bidder], position: i64, places: vec[i64]) -> i64:
    best: i64 = 0
    most: i64 = LOWEST
    for bid in range(1, TOP_DIPLOMAT + 1):
        if has(bidders[position].playable, bid):
            value = bidders[position].keeps[bid] + _expected_place(bidders, position, bid, places)
            if value > most:
                best, most = bid, value
    return best


def _expected_place(bidders: vec[Bidder], position: i64, bid: i64, places: vec[i64]) -> i64:
    worth = places[:]  # By how many of the rivals not yet counted go first.
    for rival in range(len(bidders)):
        if rival != position:
            ahead = bidders[rival].reaches(bid if rival > position else bid + 1)  # A tie goes to whoever was later.
            for place in range(len(worth) - 1):
                worth[place] += share(worth[place + 1] - worth[place], ahead)
    return worth[0]
