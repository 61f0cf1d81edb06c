"""Choosing a diplomat and a gift, by planning the round that each gift would give. Compiled."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, has, lowest
from zashiki.games.ringyo.rules.moves import DIPLOMAT, GIFT, move
from zashiki.games.ringyo.rules.phases import edo
from zashiki.games.ringyo.strategy.auction import Bidder, choose_bid
from zashiki.games.ringyo.strategy.outlook import Outlook
from zashiki.games.ringyo.strategy.planner import Planner
from zashiki.games.ringyo.strategy.units import UNIT, share, zeros
from zashiki.search.budget import Budget
from zashiki.search.shortlist import LOWEST

# The best of one, two and three gifts beats an average one by this many mean deviations.
_CHOICE: Final = vec[i64]([0, 700, 1050])
# At a table, each point of a diplomat gains this much of one for each player.
_OUTBIDDING: Final = 110


def choose_gift(planner: Planner, budget: Budget) -> i64:
    state = planner.state
    first = edo.first_slot(state.players, state.seats[planner.seat].bid)
    offered = (bit(state.gifts_on_offer) - bit(first)) & ~state.gifts_taken
    if count(offered) == 1:
        return move(GIFT, state.gift(lowest(offered)))
    return move(GIFT, state.gift(_best(gift_values(planner, offered, budget), offered)))


def gift_values(planner: Planner, slots: i64, budget: Budget) -> vec[i64]:
    """By slot. Every gift is planned at the same width, since a wider search finds more in any of them."""
    state, seat = planner.state, planner.seat
    values = zeros(state.gifts_on_offer)
    outlook = planner.judge.outlook
    for slot in range(len(values)):  # A first guess, in case there is no time for more.
        values[slot] = outlook.worth(
            outlook.reward_actions(state.parts.gifts[state.gift(slot)], outlook.rounds_left + 1)
        )
    width: i64 = 1
    while True:
        planned = zeros(len(values))
        for slot in range(len(values)):
            if has(slots, slot):
                gifted = state.fork(seat)
                gifted.seats[seat].gain(state.parts.gifts[state.gift(slot)])
                line = planner.line(gifted, planner.judge, budget, width)
                if not line.complete:
                    return values
                planned[slot] = line.value
        values = planned
        width *= 4
        if width > planner.skill.widest or 5 * budget.used() > UNIT:
            return values


def choose_diplomat(planner: Planner, budget: Budget) -> i64:
    state = planner.state
    gifts = gift_values(planner, bit(state.gifts_on_offer) - 1, budget)
    return move(DIPLOMAT, _solo_bid(planner, gifts) if state.players == 1 else _table_bid(planner, gifts))


def _solo_bid(planner: Planner, gifts: vec[i64]) -> i64:
    bidder = _bidder(planner, planner.seat)
    values = bidder.keeps[:]
    for bid in range(1, edo.TOP_DIPLOMAT + 1):
        values[bid] += gifts[_best(gifts, bit(len(gifts)) - bit(edo.first_slot(1, bid)))]
    return _best(values, bidder.playable)


def _table_bid(planner: Planner, gifts: vec[i64]) -> i64:
    """As if rivals liked the same gifts."""
    state, outlook = planner.state, planner.judge.outlook
    ranked, order = sorted(gifts, reverse=True), outlook.worth(outlook.weights.order)
    places = vec[i64]([ranked[place] - place * order for place in range(state.players)])
    bidders = vec[Bidder]([_bidder(planner, seat) for seat in state.order])
    return choose_bid(bidders, list(state.order).index(planner.seat), places, planner.rng)


def _bidder(planner: Planner, seat: i64) -> Bidder:
    daimyo, outlook = planner.state.seats[seat], planner.judge.outlook
    playable, spread = edo.affordable(daimyo.diplomats, daimyo.rice), _spread(outlook)
    keeps = zeros(edo.TOP_DIPLOMAT + 1)
    for bid in range(1, edo.TOP_DIPLOMAT + 1):
        if has(playable, bid):
            keeps[bid] = _kept(planner, daimyo.diplomats & ~bit(bid), spread) - _fee(outlook, bid)
    return Bidder(playable, keeps)


def _best(values: vec[i64], among: i64) -> i64:
    best = lowest(among)
    for index in range(len(values)):
        if has(among, index) and values[index] > values[best]:
            best = index
    return best


def _fee(outlook: Outlook, bid: i64) -> i64:
    return outlook.worth(outlook.weights.fee) if bid == edo.TOP_DIPLOMAT else 0


def _spread(outlook: Outlook) -> i64:
    """How much the gifts of later rounds differ in worth: their mean deviation."""
    gifts = outlook.parts.gifts
    deviation: i64 = 0
    for gift in gifts:
        deviation += abs(int(outlook.reward_actions(gift, (outlook.rounds_left + 1) // 2) - outlook.gift_actions))
    return share(outlook.worth(deviation // len(gifts) + UNIT // 2), outlook.weights.choice)


def _kept(planner: Planner, diplomats: i64, spread: i64) -> i64:
    """What these diplomats will win in later rounds, with the best one to leave unused left so."""
    state, outlook = planner.state, planner.judge.outlook
    total: i64 = 0
    spared: i64 = LOWEST
    for value in range(1, edo.TOP_DIPLOMAT + 1):
        if has(diplomats, value):
            reach = _CHOICE[(value - 1) // 2] if state.players == 1 else (value - 1) * state.players * _OUTBIDDING
            use = share(spread, reach) - _fee(outlook, value)
            total += use
            spared = max(spared, -use - (UNIT * state.side.diplomat_penalty * value if state.players == 1 else 0))
    return total + spared
