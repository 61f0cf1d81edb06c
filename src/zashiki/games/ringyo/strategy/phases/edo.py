"""Choosing a diplomat and a gift, by planning the round that each gift would give. Compiled."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, has, lowest
from zashiki.games.ringyo.rules.moves import DIPLOMAT, GIFT, move
from zashiki.games.ringyo.rules.phases import edo
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.strategy.evaluation.evaluator import WORKING
from zashiki.games.ringyo.strategy.evaluation.prices import RoundPrices
from zashiki.games.ringyo.strategy.evaluation.units import UNIT, share, zeros
from zashiki.games.ringyo.strategy.phases.auction import Bidder, choose_bid
from zashiki.games.ringyo.strategy.search.planner import Planner
from zashiki.search.budget import Budget
from zashiki.search.shortlist import LOWEST

# The best of one, two or three gifts beats an average gift by this many thousandths of a mean deviation.
_BEST_OF: Final = vec[i64]([0, 700, 1050])
# With rivals, each point of a diplomat gains this many thousandths of a mean deviation for each player.
_OUTBIDDING: Final = 110


def choose_gift(planner: Planner, budget: Budget) -> i64:
    state = planner.state
    first = edo.first_slot(state.players, state.seats[planner.seat].bid)
    offered = (bit(state.gifts_on_offer) - bit(first)) & ~state.gifts_taken
    if count(offered) == 1:
        return move(GIFT, state.gift(lowest(offered)))
    return move(GIFT, state.gift(_best(gift_values(planner, offered, budget), offered)))


def gift_values(planner: Planner, slots: i64, budget: Budget) -> vec[i64]:
    """Each gift's value, by slot. All are planned at one width, since a wider beam would favour its gift."""
    state = planner.state
    values = zeros(state.gifts_on_offer)
    prices = planner.evaluator.prices
    for slot in range(len(values)):  # A first guess, in case there is no time for more.
        if planner.evaluator.working is None:
            gift = state.parts.gifts[state.gift(slot)]
            values[slot] = prices.worth(prices.reward_actions(gift, prices.rounds_left + 1))
        else:
            values[slot] = planner.evaluator.value(_with_gift(planner, slot), WORKING)
    width: i64 = 1
    while True:
        planned = zeros(len(values))
        for slot in range(len(values)):
            if has(slots, slot):
                line = planner.line(_with_gift(planner, slot), planner.evaluator, budget, width)
                if not line.complete:
                    return values
                planned[slot] = line.value
        values = planned
        width *= 4
        if width > planner.skill.widest or 5 * budget.used() > UNIT:
            return values


def _with_gift(planner: Planner, slot: i64) -> RingyoState:
    gifted = planner.state.fork(planner.seat)
    gifted.seats[planner.seat].gain(gifted.parts.gifts[gifted.gift(slot)])
    return gifted


def choose_diplomat(planner: Planner, budget: Budget) -> i64:
    state = planner.state
    gifts = gift_values(planner, bit(state.gifts_on_offer) - 1, budget)
    return move(DIPLOMAT, _solo_bid(planner, gifts) if state.players == 1 else _table_bid(planner, gifts))


def _solo_bid(planner: Planner, gifts: vec[i64]) -> i64:
    bidder = _bidder(planner, planner.seat)
    values = bidder.value_left[:]
    for bid in range(1, edo.TOP_DIPLOMAT + 1):
        values[bid] += gifts[_best(gifts, bit(len(gifts)) - bit(edo.first_slot(1, bid)))]
    return _best(values, bidder.playable)


def _table_bid(planner: Planner, gifts: vec[i64]) -> i64:
    """Assumes that rivals value the gifts as this seat does."""
    state, prices = planner.state, planner.evaluator.prices
    ranked, order = sorted(gifts, reverse=True), prices.worth(prices.weights.order)
    places = vec[i64]([ranked[place] - place * order for place in range(state.players)])
    bidders = vec[Bidder]([_bidder(planner, seat) for seat in state.order])
    return choose_bid(bidders, list(state.order).index(planner.seat), places, planner.rng)


def _bidder(planner: Planner, seat: i64) -> Bidder:
    daimyo, prices = planner.state.seats[seat], planner.evaluator.prices
    playable, spread = edo.affordable(daimyo.diplomats, daimyo.rice), _spread(prices)
    value_left = zeros(edo.TOP_DIPLOMAT + 1)
    for bid in range(1, edo.TOP_DIPLOMAT + 1):
        if has(playable, bid):
            value_left[bid] = _value_in_later_rounds(planner, daimyo.diplomats & ~bit(bid), spread) - _fee(prices, bid)
    return Bidder(playable, value_left)


def _best(values: vec[i64], among: i64) -> i64:
    best = lowest(among)
    for index in range(len(values)):
        if has(among, index) and values[index] > values[best]:
            best = index
    return best


def _fee(prices: RoundPrices, bid: i64) -> i64:
    return prices.worth(prices.weights.fee) if bid == edo.TOP_DIPLOMAT else 0


def _spread(prices: RoundPrices) -> i64:
    """How much the gifts of later rounds differ in worth: their mean deviation."""
    gifts = prices.parts.gifts
    deviation: i64 = 0
    for gift in gifts:
        deviation += abs(int(prices.reward_actions(gift, (prices.rounds_left + 1) // 2) - prices.gift_actions))
    return share(prices.worth(deviation // len(gifts) + UNIT // 2), prices.weights.choice)


def _value_in_later_rounds(planner: Planner, diplomats: i64, spread: i64) -> i64:
    """What these diplomats will gain, given that the one least worth sending is never sent."""
    state, prices = planner.state, planner.evaluator.prices
    total: i64 = 0
    unsent: i64 = LOWEST
    for value in range(1, edo.TOP_DIPLOMAT + 1):
        if has(diplomats, value):
            reach = _BEST_OF[(value - 1) // 2] if state.players == 1 else (value - 1) * state.players * _OUTBIDDING
            use = share(spread, reach) - _fee(prices, value)
            total += use
            unsent = max(unsent, -use - (UNIT * state.side.diplomat_penalty * value if state.players == 1 else 0))
    return total + unsent
