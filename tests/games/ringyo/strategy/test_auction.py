from collections import Counter

import pytest
from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.rng import Rng
from zashiki.games.ringyo.rules.daimyo import ALL_DIPLOMATS
from zashiki.games.ringyo.strategy.phases.auction import Bidder, choose_bid


def bids(own, places, hands=(ALL_DIPLOMATS,) * 4):
    """In 60 auctions, where each point of a diplomat costs 1,000."""
    keeps = vec[i64]([-1000 * bid for bid in range(7)])
    return Counter(
        choose_bid(vec[Bidder]([Bidder(hand, keeps) for hand in hands]), own, vec[i64](places), Rng(seed))
        for seed in range(60)
    )


def test_nothing_is_spent_when_all_places_are_alike():
    assert set(bids(0, [0, 0, 0, 0])) == {1}


def test_a_prize_worth_more_than_any_diplomat_draws_the_highest():
    assert set(bids(3, [100_000, 0, 0, 0])) == {6}


def test_a_prize_worth_about_a_diplomat_is_bid_for_unpredictably():
    made = bids(1, [6000, 3000, 1000, 0])
    assert len(made) >= 3
    assert max(made.values()) < 45


@pytest.mark.parametrize(("own", "enough"), [(0, 4), (1, 3)])
def test_the_later_seat_need_only_match_a_known_bid(own, enough):
    hands = [1 << 3] * 2
    hands[own] = ALL_DIPLOMATS
    assert set(bids(own, [10_000, 0], hands)) == {enough}
