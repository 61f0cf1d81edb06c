import itertools
from collections import Counter

from tests.support.playing import assert_even
from zashiki.base.rng import Rng


def test_it_is_xoshiro128_star_star():
    rng = Rng(0)
    rng.a, rng.b, rng.c, rng.d = 1, 2, 3, 4
    assert [rng.next() for _ in range(6)] == [11520, 0, 5927040, 70819200, 2031721883, 1637235492]


def test_every_order_is_as_likely_as_any_other():
    rng = Rng(1)
    counts = Counter(tuple(rng.shuffled(list("abcd"))) for _ in range(2400))
    assert_even(counts, list(itertools.permutations("abcd")))


def test_numbers_from_one_draw_are_independent():
    rng = Rng(2)
    counts = Counter((rng.below(4), rng.also_below(3), rng.also_below(6)) for _ in range(7200))
    assert_even(counts, list(itertools.product(range(4), range(3), range(6))))
