import math
import random
from collections import Counter
from itertools import permutations

import pytest

from zashiki.lab.stats.ratings import Ratings


def fitted(bots, deals):
    ratings = Ratings(bots)
    for wins in deals:
        ratings.add(wins)
    return ratings.fit()


def test_two_bots_are_as_far_apart_as_their_odds():
    (first, second), gaps = fitted(2, [{(0, 1): 2}] * 7 + [{(1, 0): 2}] * 2)
    assert gaps[0, 1].value == pytest.approx(400 * math.log10(7.5 / 2.5))
    assert gaps[0, 1].error == pytest.approx(400 / math.log(10) * math.sqrt(1 / 7.5 + 1 / 2.5))
    assert first.value == -second.value == pytest.approx(gaps[0, 1].value / 2)


def test_games_on_one_deal_count_as_one_observation():
    once, echoed = (fitted(2, [{(0, 1): games}] * 7 + [{(1, 0): games}] * 2)[1][0, 1] for games in (1, 6))
    assert echoed.interval == pytest.approx(once.interval)


@pytest.mark.parametrize(("bots", "deals"), [(2, 50), (12, 10), (12, 5000)])
def test_a_ladder_of_clean_sweeps_is_finite_in_order_and_uncertain(bots, deals):
    own, _ = fitted(bots, [{(a, b): 2 for a, b in permutations(range(bots), 2) if a < b}] * deals)
    values = [rating.value for rating in own]
    assert values == sorted(set(values), reverse=True)
    assert sum(values) == pytest.approx(0, abs=1e-3)
    assert all(10 < rating.error < 2000 for rating in own)


@pytest.mark.parametrize("truth", [(0, 0), (150, -150), (300, 50, -100, -250)])
def test_intervals_hold_the_true_rating_about_95_times_in_100(truth):
    rng, held, misses = random.Random(1), [], []

    def deal():
        luck = rng.random()  # Most games of a deal share its luck.
        wins = Counter()
        for a, b in permutations(range(len(truth)), 2):
            a, b = sorted((a, b))
            draw = luck if rng.random() < 0.7 else rng.random()
            wins[(a, b) if draw < 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400)) else (b, a)] += 1
        return wins

    for _ in range(100):
        own, _ = fitted(len(truth), [deal() for _ in range(25)])
        held += [rating.interval[0] < true < rating.interval[1] for rating, true in zip(own, truth, strict=True)]
        misses += [(rating.value - true) / rating.error for rating, true in zip(own, truth, strict=True)]
    assert sum(held) / len(held) >= 0.9
    assert 0.8 < math.hypot(*misses) / math.sqrt(len(misses)) < 1.2  # Nor are they wider than they need be.
